#include "maximin/cards/import.hpp"

#include <fmt/core.h>

#include <tuple>
#include <unordered_map>

#include "import/replacement.hpp"
#include "maximin/error.hpp"
#include "maximin/internal/card_names.hpp"
#include "maximin/internal/face_index.hpp"
#include "store/database.hpp"
#include "store/schema.hpp"

namespace maximin::cards {
namespace {

// The cache bounds the memory of the sort and the merge.
constexpr const char* begin_staging = R"(
PRAGMA cache_size = -24000;
PRAGMA temp_store = FILE;
CREATE TEMP TABLE staged (
  key, identity, name, card_name, type_line, power, toughness, text, colors, kind, creature, mana_cost, loyalty);
CREATE TEMP TABLE staged_printings (key, identity, set_code, arena_id);
BEGIN;
)";

// In the order of the key, each page of the store is written once. Of equal faces the file's last one stays, though a
// card that was once reprinted in a joke set stays a card. An Arena id belongs to the card that last had it.
constexpr const char* merge_staged = R"(
INSERT INTO faces (key, identity, name, card_name, type_line, power, toughness, text, colors, kind, creature,
                   mana_cost, loyalty, import)
SELECT *, (SELECT max(id) FROM imports) FROM staged WHERE true ORDER BY key, identity, rowid
ON CONFLICT (key, identity) DO UPDATE SET
  name = excluded.name,
  import = excluded.import,
  kind = min(excluded.kind, kind),
  creature = iif(excluded.type_line = '', creature, excluded.creature),
  type_line = iif(excluded.type_line = '', type_line, excluded.type_line),
  power = iif(excluded.power = '', power, excluded.power),
  toughness = iif(excluded.toughness = '', toughness, excluded.toughness),
  text = iif(excluded.text = '', text, excluded.text),
  loyalty = iif(excluded.loyalty = '', loyalty, excluded.loyalty),
  card_name = iif(excluded.card_name = '', card_name, excluded.card_name),
  colors = iif(excluded.colors = '?', colors, excluded.colors),
  mana_cost = iif(excluded.mana_cost IN ('?', '') AND mana_cost != '?', mana_cost, excluded.mana_cost);
UPDATE OR REPLACE printings SET arena_id = 0
WHERE arena_id > 0 AND arena_id IN (SELECT arena_id FROM staged_printings);
INSERT OR IGNORE INTO printings SELECT * FROM staged_printings ORDER BY key, identity;
)";

std::string identity_of(const Face& face, std::string_view colors) {
  if (face.kind != Kind::token) return face.oracle_id.empty() ? face.name : face.oracle_id;
  // The two sides of one token may have one name and one Oracle ID.
  return fmt::format("{}/{} {} {}", face.power, face.toughness, colors,
                     face.oracle_id.empty() ? face.text : face.oracle_id);
}

/// The store, if it has the current schema. Throws for a file that is no store of this or an earlier one.
std::optional<Database> open_if_current(const std::filesystem::path& store) {
  if (std::error_code unseen; !std::filesystem::exists(store, unseen)) return std::nullopt;
  Database database(store);
  return schema_of(database) == current_schema ? std::optional(std::move(database)) : std::nullopt;
}

Database staging_for(const std::filesystem::path& store) {
  if (store.empty()) throw InputError("there is no place for the card store; set XDG_DATA_HOME or HOME");
  require_replaceable(store);
  std::ignore = open_if_current(store);
  Database database("");
  database.execute(begin_staging);
  return database;
}

}  // namespace

/// The face last staged for each row. Files of all printings repeat most faces, and a repeat need not be staged.
class RecentFaces {
 public:
  /// Whether `face` is the latest of `row` already; from now on it is. Forgets all when it holds too much.
  bool repeats(std::string row, const Face& face) {
    constexpr std::size_t most_bytes = std::size_t{32} << 20;
    if (bytes_ > most_bytes) *this = {};
    Face& latest = faces_[std::move(row)];
    if (latest == face) return true;
    latest = face;
    bytes_ += 2 * (sizeof(Face) + face.name.size() + face.text.size()) + face.type_line.size();
    return false;
  }

 private:
  std::unordered_map<std::string, Face> faces_;
  std::size_t bytes_ = 0;
};

struct Import::State {
  explicit State(std::filesystem::path file)
      : store(std::move(file)),
        staging(staging_for(store)),
        stage(staging, "INSERT INTO staged VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"),
        stage_printing(staging, "INSERT INTO staged_printings VALUES (?, ?, ?, ?)") {}

  std::filesystem::path store;
  Database staging;
  Statement stage;
  Statement stage_printing;
  RecentFaces recent;
  bool has_cards = false;
};

Import::Import(const std::filesystem::path& store) : state_(std::make_unique<State>(store)) {}
Import::~Import() = default;

void Import::add(const Printing& printing) {
  const Face& face = printing.face;
  const std::string key = name_key(face.name);
  // A name without a letter or a digit, such as "_____", would answer to any stray punctuation.
  if (key.empty()) return;
  state_->has_cards = true;
  const std::string colors = color_letters(face.colors);
  const std::string identity = identity_of(face, colors);
  const std::int64_t arena_id = printing.arena_id;
  for (const std::string& set : printing.sets) state_->stage_printing.with(key, identity, set, arena_id).step();
  if (printing.sets.empty() && arena_id > 0) state_->stage_printing.with(key, identity, "", arena_id).step();
  if (state_->recent.repeats(std::string(key).append(" ").append(identity), face)) return;
  state_->stage
      .with(key, identity, face.name, face.card_name, face.type_line, face.power, face.toughness, face.text, colors,
            static_cast<std::int64_t>(face.kind), std::int64_t{is_creature(face)}, face.mana_cost.value_or("?"),
            face.loyalty)
      .step();
}

void Import::commit(std::string_view source) {
  if (!state_->has_cards) throw InputError("there is no card to import");
  // Opening it undoes what a killed writer left in a journal, which a copy would miss.
  std::ignore = open_if_current(state_->store);
  Replacement replacement(state_->store);
  {
    Database next(replacement.file());
    next.execute("BEGIN");
    migrate(next, schema_of(next));
    const auto now = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
    Statement(next, "INSERT INTO imports (source, time, schema) VALUES (?, ?, ?)")
        .with(source, std::int64_t{now.time_since_epoch().count()}, std::int64_t{current_schema})
        .step();
    next.execute("COMMIT");
  }
  Database& staging = state_->staging;
  staging.execute("COMMIT");
  Statement(staging, "ATTACH ? AS next").with(replacement.file().native()).step();
  // A copy that fails is thrown away, so it needs no journal.
  staging.execute("PRAGMA next.journal_mode = OFF; PRAGMA next.cache_size = -24000; BEGIN");
  staging.execute(merge_staged);
  staging.execute("COMMIT; DETACH next");
  replacement.put_in_place();
}

std::optional<std::chrono::sys_seconds> Import::last_from(std::string_view source) {
  std::optional<Database> database = open_if_current(state_->store);
  if (!database) return std::nullopt;
  Statement latest(*database, "SELECT time FROM imports WHERE source = ? AND schema = ? ORDER BY id DESC");
  if (!latest.with(source, std::int64_t{current_schema}).step()) return std::nullopt;
  return std::chrono::sys_seconds(std::chrono::seconds(latest.integer(0)));
}

StoreSize Import::size() {
  std::optional<Database> database = open_if_current(state_->store);
  if (!database) return {};
  Statement count(*database, "SELECT sum(c), sum(NOT c) FROM (SELECT max(creature) AS c FROM faces GROUP BY key)");
  return count.step() ? StoreSize{count.integer(0), count.integer(1)} : StoreSize{};
}

}  // namespace maximin::cards
