#include "maximin/cards/store.hpp"

#include <fmt/core.h>
#include <sys/stat.h>

#include <cerrno>
#include <cstdlib>
#include <mutex>
#include <type_traits>

#include "maximin/error.hpp"
#include "maximin/internal/spelling.hpp"
#include "store/lookup.hpp"
#include "store/schema.hpp"

namespace maximin::cards {
namespace {

/// The face as a user can type it: `3/3 flying`.
std::string as_numbers(const Face& face) {
  std::string text = fmt::format("{}/{}", face.power, face.toughness);
  const combat::Card card = read_card(face);
  for (const combat::Ability& ability : card.creature.abilities) text.append(" ").append(to_string(ability));
  return quoted_excerpt(text);
}

std::string why_not_one_creature(const std::vector<Face>& faces) {
  const Face& first = faces[0];
  const std::string name = quoted_excerpt(first.name);
  if (is_creature(first)) {
    return fmt::format("{} different {} are named {}; write its numbers instead, such as {}", faces.size(),
                       first.kind == Kind::token ? "tokens" : "cards", name, as_numbers(first));
  }
  return fmt::format("{} is not a creature (its type is {}){}", name, quoted_excerpt(first.type_line),
                     first.power.empty() ? "" : "; if it has become one, write " + as_numbers(first));
}

}  // namespace

class Store::Connection {
 public:
  explicit Connection(std::filesystem::path file) : file_(std::move(file)) {}

  /// What `question` makes of the store, or an empty answer while there is no store.
  template <class Question>
  std::invoke_result_t<Question, Lookup&> ask(Question question) {
    const std::scoped_lock lock(mutex_);
    if (!open()) return {};
    return question(*lookup_);
  }

 private:
  /// Follows the file if it was deleted or replaced since the last question.
  bool open() {
    struct stat status {};
    const int error = ::stat(file_.c_str(), &status) == 0 ? 0 : errno;
    if (lookup_ && error == 0 && status.st_ino == inode_) return true;
    lookup_.reset();
    database_.reset();
    if (error == ENOENT || error == ENOTDIR) return false;
    inode_ = status.st_ino;
    database_.emplace(file_, Database::Access::read);
    if (has_schema(*database_)) lookup_.emplace(*database_);
    return lookup_.has_value();
  }

  std::filesystem::path file_;
  std::mutex mutex_;
  ino_t inode_ = 0;
  std::optional<Database> database_;
  std::optional<Lookup> lookup_;
};

std::filesystem::path default_store_path() {
  // The XDG specification has a relative path ignored.
  const char* data = std::getenv("XDG_DATA_HOME");
  if (data != nullptr && data[0] == '/') return std::filesystem::path(data) / "maximin/cards.sqlite";
  const char* home = std::getenv("HOME");
  if (home != nullptr && home[0] != '\0') return std::filesystem::path(home) / ".local/share/maximin/cards.sqlite";
  return {};
}

Store::Store(std::filesystem::path file) : connection_(std::make_unique<Connection>(std::move(file))) {}
Store::~Store() = default;

std::vector<Face> Store::faces(std::string_view name) {
  return connection_->ask([&](Lookup& lookup) { return lookup.faces(name); });
}

std::shared_ptr<const combat::Card> Store::find(std::string_view name) {
  const std::vector<Face> found = faces(name);
  if (found.size() != 1) return nullptr;
  combat::Card card = read_card(found[0]);
  card.is_creature = is_creature(found[0]);
  return std::make_shared<const combat::Card>(std::move(card));
}

std::vector<std::string> Store::suggest(std::string_view name) {
  return connection_->ask([&](Lookup& lookup) { return lookup.suggest(name); });
}

std::vector<std::string> Store::complete(std::string_view prefix, std::size_t limit) {
  return connection_->ask([&](Lookup& lookup) { return lookup.complete(prefix, limit); });
}

std::optional<std::string> Store::why_missing(std::string_view name) {
  // An import of no cards is refused, so a store that exists holds some.
  if (!connection_->ask([](Lookup&) { return true; })) {
    return fmt::format("cannot look up {}: no cards are imported; run maximin cards update", quoted_excerpt(name));
  }
  const std::vector<Face> found = faces(name);
  if (found.empty() || (found.size() == 1 && is_creature(found[0]))) return std::nullopt;
  return why_not_one_creature(found);
}

}  // namespace maximin::cards
