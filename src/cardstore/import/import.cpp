#include "maximin/cards/import.hpp"

#include <fmt/core.h>

#include <tuple>
#include <unordered_map>

#include "maximin/error.hpp"
#include "store/database.hpp"
#include "store/names.hpp"
#include "store/schema.hpp"

namespace maximin::cards {
namespace {

// The cache bounds the memory of the sort and the merge. The open transaction touches only the temporary table.
constexpr const char* begin_staging = R"(
PRAGMA cache_size = -24000;
PRAGMA temp_store = FILE;
CREATE TEMP TABLE staged (key, identity, name, card_name, type_line, power, toughness, text, colors, kind, creature);
BEGIN;
)";

// In the order of the key, each page of the store is written once. Of equal faces the file's last one stays, though a
// card that was once reprinted in a joke set stays a card.
constexpr const char* merge_staged = R"(
INSERT INTO faces SELECT *, (SELECT max(id) FROM imports) FROM staged WHERE true ORDER BY key, identity, rowid
ON CONFLICT (key, identity) DO UPDATE SET
  (name, type_line, power, toughness, text, creature, import) =
    (excluded.name, excluded.type_line, excluded.power, excluded.toughness, excluded.text, excluded.creature,
     excluded.import),
  kind = min(excluded.kind, kind),
  card_name = iif(excluded.card_name = '', card_name, excluded.card_name),
  colors = iif(excluded.colors = '?', colors, excluded.colors)
)";

std::string identity_of(const Face& face, std::string_view colors) {
  if (face.kind != Kind::token) return face.oracle_id.empty() ? face.name : face.oracle_id;
  // The two sides of one token may have one name and one Oracle ID.
  return fmt::format("{}/{} {} {}", face.power, face.toughness, colors,
                     face.oracle_id.empty() ? face.text : face.oracle_id);
}

Database open_for_import(const std::filesystem::path& store) {
  if (store.empty()) throw InputError("there is no place for the card store; set XDG_DATA_HOME or HOME");
  Database database(store, Database::Access::write);
  std::ignore = has_schema(database);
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
  explicit State(const std::filesystem::path& store)
      : database(open_for_import(store)),
        stage(database, "INSERT INTO staged VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)") {}

  Database database;
  Statement stage;
  RecentFaces recent;
};

Import::Import(const std::filesystem::path& store) : state_(std::make_unique<State>(store)) {}
Import::~Import() = default;

void Import::add(const Face& face) {
  const std::string key = name_key(face.name);
  // A name without a letter or a digit, such as "_____", would answer to any stray punctuation.
  if (key.empty()) return;
  const std::string colors = color_letters(face.colors);
  const std::string identity = identity_of(face, colors);
  if (state_->recent.repeats(std::string(key).append(" ").append(identity), face)) return;
  state_->stage
      .with(key, identity, face.name, face.card_name, face.type_line, face.power, face.toughness, face.text, colors,
            static_cast<std::int64_t>(face.kind), std::int64_t{is_creature(face)})
      .step();
}

void Import::commit(std::string_view source) {
  Database& database = state_->database;
  database.execute("COMMIT; BEGIN IMMEDIATE");
  if (!has_schema(database)) create_schema(database);
  const auto now = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
  Statement(database, "INSERT INTO imports (source, time) VALUES (?, ?)")
      .with(source, std::int64_t{now.time_since_epoch().count()})
      .step();
  database.execute(merge_staged);
  database.execute("COMMIT");
}

// These two read through a connection of their own: in the staging transaction a read would keep its lock.

std::optional<std::chrono::sys_seconds> Import::last_from(std::string_view source) {
  Database database(state_->database.file(), Database::Access::read);
  if (!has_schema(database)) return std::nullopt;
  Statement latest(database, "SELECT time FROM imports WHERE source = ? ORDER BY id DESC");
  if (!latest.with(source).step()) return std::nullopt;
  return std::chrono::sys_seconds(std::chrono::seconds(latest.integer(0)));
}

std::int64_t Import::creature_names() {
  Database database(state_->database.file(), Database::Access::read);
  if (!has_schema(database)) return 0;
  Statement count(database, "SELECT count(*) FROM (SELECT DISTINCT key FROM faces WHERE creature = 1)");
  return count.step() ? count.integer(0) : 0;
}

}  // namespace maximin::cards
