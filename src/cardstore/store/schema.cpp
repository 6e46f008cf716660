#include "store/schema.hpp"

#include <fmt/core.h>

#include "maximin/error.hpp"

namespace maximin::cards {
namespace {

constexpr std::int64_t application_id = 0x4D584D4E;  // "MXMN"

constexpr const char* schema_1 = R"(
CREATE TABLE imports (
  id INTEGER PRIMARY KEY,
  source TEXT NOT NULL,     -- a file's name or an address
  time INTEGER NOT NULL     -- seconds since 1970
);
CREATE TABLE faces (
  key TEXT NOT NULL,        -- the name's letters and digits, in lower case and without accents
  identity TEXT NOT NULL,   -- the Oracle ID, or else what tells the face from others of its key
  name TEXT NOT NULL,
  card_name TEXT NOT NULL,  -- 'Front // Back', or ''
  type_line TEXT NOT NULL,
  power TEXT NOT NULL,
  toughness TEXT NOT NULL,
  text TEXT NOT NULL,
  colors TEXT NOT NULL,     -- letters of WUBRG, or '?'
  kind INTEGER NOT NULL,    -- 0 card, 1 joke or playtest card, 2 token
  creature INTEGER NOT NULL,
  import INTEGER NOT NULL REFERENCES imports,
  PRIMARY KEY (key, identity)
) WITHOUT ROWID;
CREATE INDEX creature_names ON faces (creature, key, name) WHERE creature = 1;
)";

constexpr const char* schema_2_from_1 = R"(
ALTER TABLE imports ADD COLUMN schema INTEGER NOT NULL DEFAULT 1;
ALTER TABLE faces ADD COLUMN mana_cost TEXT NOT NULL DEFAULT '?';
ALTER TABLE faces ADD COLUMN loyalty TEXT NOT NULL DEFAULT '';
DROP INDEX creature_names;
CREATE INDEX names ON faces (key, name, creature);
CREATE TABLE printings (
  key TEXT NOT NULL,
  identity TEXT NOT NULL,
  set_code TEXT NOT NULL,   -- in lower case, or ''
  arena_id INTEGER NOT NULL,  -- or 0
  PRIMARY KEY (key, identity, set_code, arena_id)
) WITHOUT ROWID;
CREATE INDEX arena_ids ON printings (arena_id) WHERE arena_id > 0;
)";

// A temporary view hides the table of its name.
constexpr const char* schema_1_as_2 = R"(
PRAGMA temp_store = MEMORY;
CREATE TEMP VIEW faces AS SELECT *, '?' AS mana_cost, '' AS loyalty FROM main.faces;
CREATE TEMP VIEW printings AS SELECT '' AS key, '' AS identity, '' AS set_code, 0 AS arena_id WHERE false;
)";

std::int64_t single_integer(Database& database, const char* sql) {
  Statement query(database, sql);
  return query.step() ? query.integer(0) : 0;
}

}  // namespace

int schema_of(Database& database) {
  if (single_integer(database, "SELECT count(*) FROM sqlite_master") == 0) return no_schema;
  const std::string file = database.file().string();
  const std::int64_t schema = single_integer(database, "PRAGMA user_version");
  if (single_integer(database, "PRAGMA application_id") != application_id || schema < 1) {
    throw InputError(fmt::format("{} is not a card store; move it away and import the cards again", file));
  }
  if (schema > current_schema) {
    throw InputError(fmt::format("the card store {} has schema {} and this maximin reads schema {}; use a newer one",
                                 file, schema, current_schema));
  }
  return static_cast<int>(schema);
}

void migrate(Database& database, int schema) {
  if (schema < 1) database.execute(schema_1);
  if (schema < 2) database.execute(schema_2_from_1);
  database.execute(
      fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", application_id, current_schema).c_str());
}

void view_as_current(Database& database, int schema) {
  if (schema == 1) database.execute(schema_1_as_2);
}

}  // namespace maximin::cards
