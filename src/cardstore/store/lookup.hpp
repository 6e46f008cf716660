#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "maximin/cards/face.hpp"
#include "store/database.hpp"

namespace maximin::cards {

/// The questions that `Store` asks of an open database, which has the schema and must outlive this. For one thread.
class Lookup {
 public:
  explicit Lookup(Database& database);

  /// As `Store::faces`.
  [[nodiscard]] std::vector<Face> faces(std::string_view name);
  /// As `Store::suggest`.
  [[nodiscard]] std::vector<std::string> suggest(std::string_view name);
  /// As `Store::complete`.
  [[nodiscard]] std::vector<std::string> complete(std::string_view prefix, std::size_t limit);

 private:
  std::vector<Face> faces_with_key(const std::string& key, std::string_view typed = {});
  std::vector<Face> creature_of_card(std::string_view card_name);

  Database* database_;
  Statement by_key_;
};

}  // namespace maximin::cards
