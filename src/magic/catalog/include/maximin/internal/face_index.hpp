#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "maximin/cards/face.hpp"

namespace maximin::cards {

/// A face as it is kept. Its `oracle_id` is not filled in.
struct Entry {
  Face face;
  /// Later imports have larger numbers.
  std::int64_t import = 0;
  /// Its file had no Oracle ID, so an entry of the same name that has one is the same card.
  bool known_by_name = false;
  std::vector<int> arena_ids{};
  /// Codes in lower case.
  std::vector<std::string> sets{};
};

/// Where a `Catalog` keeps its faces, under their `name_key`. For one thread at a time.
class FaceIndex {
 public:
  /// Takes a key and a printed name, and returns whether to go on.
  using NameVisitor = std::function<bool(std::string_view, std::string_view)>;

  virtual ~FaceIndex() = default;

  [[nodiscard]] virtual std::vector<Entry> entries(const std::string& key) = 0;
  /// Each name once, in the order of the keys, from the key `first` on.
  virtual void visit_names(const std::string& first, const NameVisitor& visit) = 0;
  /// Empty if no entry has the id.
  [[nodiscard]] virtual std::string key_of_arena_id(int id) = 0;
  /// In order, each once.
  [[nodiscard]] virtual std::vector<std::string> keys_in_set(const std::string& code) = 0;
};

/// Letters of `WUBRG`, or `?` where the colours are not known.
[[nodiscard]] std::string color_letters(std::optional<combat::Colors> colors);

/// The reverse. Other letters, such as the `C` of colourless, add no colour.
[[nodiscard]] std::optional<combat::Colors> colors_from_letters(std::string_view letters);

/// The whole numbers in a list that commas separate. O(list).
[[nodiscard]] std::vector<int> ids_in(std::string_view list);

}  // namespace maximin::cards
