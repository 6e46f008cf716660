#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>

#include "maximin/byte_source.hpp"
#include "maximin/cards/face.hpp"

/// Filling the store. This is the library maximin::card_import; programs that only look cards up need not link it.
namespace maximin::cards {

/// What a card file held, counting every printing.
struct FileSummary {
  std::int64_t faces = 0;
  std::int64_t creatures = 0;
  /// Creatures whose colours the file does not give.
  std::int64_t without_colors = 0;
  /// It is one page of a longer Scryfall list.
  bool more_pages = false;
};

/// Hands each face in a Scryfall or MTGJSON file of any shape, gzipped or not, to `take`. Throws `InputError` if the
/// file is malformed, cut short or without a card. O(file) time, and a few megabytes whatever its size.
FileSummary read_card_file(ByteSource& file, const std::function<void(const Face&)>& take);

/// One addition to a store, all or nothing. Until `commit` the store is neither changed nor locked, so any number of
/// imports and look-ups may run beside it. Failures are `InputError`s.
class Import {
 public:
  /// Refuses at once a store that it could not add to.
  explicit Import(const std::filesystem::path& store);
  ~Import();

  /// Sets `face` aside in a temporary file. It replaces an earlier face of the same card. O(face).
  void add(const Face& face);

  /// Adds all that was set aside, which must be something, and records `source` as its origin. Call it once.
  /// O(added x log stored).
  void commit(std::string_view source);

  /// When cards were last committed from `source`. O(imports).
  [[nodiscard]] std::optional<std::chrono::sys_seconds> last_from(std::string_view source);

  /// How many names of creatures the store holds. O(cards).
  [[nodiscard]] std::int64_t creature_names();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace maximin::cards
