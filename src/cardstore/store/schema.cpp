#include "store/schema.hpp"

#include <fmt/core.h>

#include "maximin/error.hpp"

namespace maximin::cards {
namespace {

constexpr std::int64_t schema_version = 1;
constexpr std::int64_t application_id = 0x4D584D4E;  // "MXMN"

constexpr const char* tables = R"(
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

/// In the order of the bits of `Colors`.
constexpr std::string_view all_letters = "WUBRG";

std::int64_t single_integer(Database& database, const char* sql) {
  Statement query(database, sql);
  return query.step() ? query.integer(0) : 0;
}

}  // namespace

bool has_schema(Database& database) {
  // Tables are asked for first: they appear in one commit with the two numbers, and never go.
  if (single_integer(database, "SELECT count(*) FROM sqlite_master") == 0) return false;
  const std::string file = database.file().string();
  if (single_integer(database, "PRAGMA application_id") != application_id) {
    throw InputError(fmt::format("{} is not a card store; move it away and import the cards again", file));
  }
  if (const std::int64_t version = single_integer(database, "PRAGMA user_version"); version != schema_version) {
    throw InputError(fmt::format("the card store {} has schema {} and this maximin reads schema {}; use a newer one",
                                 file, version, schema_version));
  }
  return true;
}

void create_schema(Database& database) {
  database.execute(tables);
  database.execute(
      fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", application_id, schema_version).c_str());
}

std::string color_letters(std::optional<combat::Colors> colors) {
  if (!colors) return "?";
  std::string letters;
  for (std::size_t bit = 0; bit < all_letters.size(); ++bit) {
    if (combat::share_a_color(*colors, combat::Colors(1 << bit))) letters += all_letters[bit];
  }
  return letters;
}

std::optional<combat::Colors> colors_from_letters(std::string_view letters) {
  if (letters == "?") return std::nullopt;
  combat::Colors colors = combat::Colors::none;
  for (const char letter : letters) {
    const std::size_t bit = all_letters.find(letter);
    if (bit != std::string_view::npos) colors = colors | combat::Colors(1 << bit);
  }
  return colors;
}

}  // namespace maximin::cards
