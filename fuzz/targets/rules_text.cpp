#include <algorithm>

#include "maximin/cards/face.hpp"
#include "promises.hpp"
#include "targets.hpp"

namespace maximin::fuzz {

void rules_text(std::string_view bytes) {
  cards::Face face;
  for (std::string* field : {&face.name, &face.type_line, &face.power, &face.toughness}) {
    *field = bytes.substr(0, bytes.find('\n'));
    bytes.remove_prefix(std::min(field->size() + 1, bytes.size()));
  }
  face.text = bytes;

  static_cast<void>(is_creature(face));
  const combat::Card card = read_card(face);
  for (const combat::Ability& ability : card.creature.abilities) {
    const std::string words = to_string(ability);
    require(accepted([&] { return combat::parse_ability(words); }) == ability, "a request can name the ability", words);
  }
  for (const combat::Effect& effect : card.effects) require(!effect.text.empty(), "an effect quotes its line");
  for (const cards::LineReading& line : describe(face)) {
    const bool says_unread = line.meaning.find("[unread]") != std::string::npos;
    require(line.understanding != cards::Understanding::read || !says_unread, "what is read has no gap", line.printed);
  }
}

}  // namespace maximin::fuzz
