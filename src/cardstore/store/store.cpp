#include "maximin/cards/store.hpp"

#include <sys/stat.h>

#include <cerrno>
#include <cstdlib>
#include <tuple>

#include "maximin/internal/face_index.hpp"
#include "maximin/internal/phrases.hpp"
#include "store/database.hpp"
#include "store/schema.hpp"

namespace maximin::cards {
namespace {

/// Changes when the file is replaced or written to. An open file keeps its inode from being used again.
using FileVersion = std::tuple<ino_t, off_t, time_t>;

constexpr const char* select_by_key = R"(
SELECT name, type_line, power, toughness, text, colors, kind, card_name, mana_cost, loyalty, import, identity = name,
  (SELECT group_concat(DISTINCT nullif(arena_id, 0)) FROM printings p WHERE (p.key, p.identity) = (f.key, f.identity)),
  (SELECT group_concat(DISTINCT set_code) FROM printings p WHERE (p.key, p.identity) = (f.key, f.identity))
FROM faces f WHERE key = ? ORDER BY name, identity
)";

Entry entry_of(const Statement& row) {
  const auto text = [&](int column) { return std::string(row.text(column)); };
  const std::vector<std::string_view> sets = split_at(row.text(13), ",");
  return {.face = {.name = text(0),
                   .type_line = text(1),
                   .power = text(2),
                   .toughness = text(3),
                   .text = text(4),
                   .colors = colors_from_letters(row.text(5)),
                   .kind = static_cast<Kind>(row.integer(6)),
                   .card_name = text(7),
                   .mana_cost = row.text(8) == "?" ? std::nullopt : std::optional(text(8)),
                   .loyalty = text(9)},
          .import = row.integer(10),
          .known_by_name = row.integer(11) != 0,
          .arena_ids = ids_in(row.text(12)),
          .sets = {sets.begin(), sets.end()}};
}

}  // namespace

class Store::OpenFile final : public FaceIndex {
 public:
  OpenFile(Database database, FileVersion version)
      : database_(std::move(database)), version_(version), by_key_(database_, select_by_key) {}

  [[nodiscard]] const FileVersion& version() const { return version_; }

  std::vector<Entry> entries(const std::string& key) override {
    std::vector<Entry> found;
    for (by_key_.with(key); by_key_.step();) found.push_back(entry_of(by_key_));
    return found;
  }

  void visit_names(const std::string& first, const NameVisitor& visit) override {
    Statement names(database_, "SELECT DISTINCT key, name FROM faces WHERE key >= ? ORDER BY key, name");
    names.with(first);
    while (names.step() && visit(names.text(0), names.text(1))) {
    }
  }

  std::string key_of_arena_id(int id) override {
    Statement key(database_, "SELECT min(key) FROM printings WHERE arena_id = ? AND arena_id > 0");
    return key.with(std::int64_t{id}).step() ? std::string(key.text(0)) : "";
  }

  std::vector<std::string> keys_in_set(const std::string& code) override {
    Statement members(database_,
                      "SELECT DISTINCT key FROM printings WHERE set_code = ? AND set_code > '' ORDER BY key");
    std::vector<std::string> keys;
    for (members.with(code); members.step();) keys.emplace_back(members.text(0));
    return keys;
  }

 private:
  Database database_;
  FileVersion version_;
  Statement by_key_;
};

std::filesystem::path default_store_path() {
  // The XDG specification has a relative path ignored.
  const char* data = std::getenv("XDG_DATA_HOME");
  if (data != nullptr && data[0] == '/') return std::filesystem::path(data) / "maximin/cards.sqlite";
  const char* home = std::getenv("HOME");
  if (home != nullptr && home[0] != '\0') return std::filesystem::path(home) / ".local/share/maximin/cards.sqlite";
  return {};
}

Store::Store(std::filesystem::path file) : file_(std::move(file)) {}
Store::~Store() = default;

std::shared_ptr<FaceIndex> Store::index() {
  struct stat status {};
  const int error = ::stat(file_.c_str(), &status) == 0 ? 0 : errno;
  const FileVersion version{status.st_ino, status.st_size, status.st_mtime};
  if (open_ && error == 0 && open_->version() == version) return open_;
  open_.reset();
  if (error == ENOENT || error == ENOTDIR) return nullptr;
  Database database(file_);
  const int schema = schema_of(database);
  if (schema == no_schema) return nullptr;
  view_as_current(database, schema);
  open_ = std::make_shared<OpenFile>(std::move(database), version);
  return open_;
}

}  // namespace maximin::cards
