#include <memory>
#include <tuple>

#include "maximin/cards/catalog.hpp"
#include "promises.hpp"
#include "targets.hpp"

namespace maximin::fuzz {

void packed_cards(std::string_view bytes) {
  const auto cards = accepted([&] { return std::make_shared<cards::PackedCards>(std::string(bytes)); });
  if (!cards) return;
  cards::Catalog& catalog = **cards;
  const std::string packed = catalog.packed();
  require(cards::PackedCards(packed).packed() == packed, "packed cards read back the same", packed);
  for (const std::string& name : catalog.complete("f", 4)) std::ignore = catalog.find(name);
  std::ignore = catalog.find_by_arena_id(7001);
  std::ignore = catalog.tricks_of_set("fen");
}

}  // namespace maximin::fuzz
