#pragma once

#include <string>
#include <utility>
#include <vector>

#include "maximin/cards/face.hpp"

namespace maximin::cards {

/// A line, and what is expected of it.
using Cases = std::vector<std::pair<std::string, std::string>>;

inline Face made_up(const std::string& text, const std::string& type_line = "Legendary Creature — Elf Scout") {
  return {
      .name = "Moss Warden", .type_line = type_line, .power = "2", .toughness = "3", .text = text, .mana_cost = "{G}"};
}

/// The meanings of all lines, with a line break between them.
inline std::string meaning_of(const Face& face) {
  std::string meaning;
  for (const LineReading& line : describe(face)) meaning += (meaning.empty() ? "" : "\n") + line.meaning;
  return meaning;
}

}  // namespace maximin::cards
