#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "maximin/byte_source.hpp"
#include "maximin/cards/face.hpp"

/// Filling the store. This is the library maximin::card_import; programs that only look cards up need not link it.
namespace maximin::cards {

/// One face of one printing of a card.
struct Printing {
  Face face;
  /// The codes of its sets, in lower case.
  std::vector<std::string> sets{};
  /// MTG Arena's number for the card, on its front; 0 if there is none.
  int arena_id = 0;

  friend bool operator==(const Printing&, const Printing&) = default;
};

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
/// file is malformed, cut short, or neither a set nor with a card. O(file) time, and a few megabytes whatever its size.
FileSummary read_card_file(ByteSource& file, const std::function<void(const Printing&)>& take);

/// How many names a store holds.
struct StoreSize {
  std::int64_t creatures = 0;
  std::int64_t others = 0;
};

/// One addition to a store, all or nothing. Any number of imports and look-ups may run beside it. Failures are
/// `InputError`s.
class Import {
 public:
  /// Refuses at once a store that it could not add to.
  explicit Import(const std::filesystem::path& store);
  ~Import();

  /// Sets `printing` aside in a temporary file. What it says replaces what was known of the same card; what it leaves
  /// out stays as it was. O(face).
  void add(const Printing& printing);

  /// Adds all that was set aside, which must be something, and records `source` as its origin. A store of an earlier
  /// schema is migrated in the same step. Call it once. O(stored + added x log stored).
  void commit(std::string_view source);

  /// When cards were last committed from `source` under the current schema. O(imports).
  [[nodiscard]] std::optional<std::chrono::sys_seconds> last_from(std::string_view source);

  /// O(cards).
  [[nodiscard]] StoreSize size();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace maximin::cards
