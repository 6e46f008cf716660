#include "print/labels.hpp"

#include <fmt/core.h>

#include <map>
#include <set>

#include "maximin/combat/notation.hpp"
#include "print/piece_text.hpp"
#include "scan/characters.hpp"

namespace maximin::combat {
namespace {

using notation::size_text;

/// Each of 10,000 creatures may bear the label, so its length must not follow the input's.
std::string shortened(std::string label) {
  std::size_t end = 200;
  if (label.size() <= end) return label;
  while ((label[end] & 0xC0) == 0x80) --end;
  return label.substr(0, end).append("...");
}

/// What each entry is called before equal labels are numbered.
std::vector<std::string> plain_labels(const std::vector<Creature>& side) {
  std::map<std::string, std::set<std::string>> abilities_by_size;
  for (const Creature& entry : side) {
    if (entry.name.empty()) abilities_by_size[size_text(entry)].insert(notation::abilities_text(entry.abilities));
  }
  std::vector<std::string> names;
  for (const Creature& entry : side) {
    std::string name = entry.name.empty() ? size_text(entry) : notation::printable(entry.name);
    if (entry.name.empty() && abilities_by_size[name].size() > 1) name += notation::abilities_text(entry.abilities);
    names.push_back(shortened(std::move(name)));
  }
  return names;
}

}  // namespace

std::vector<Creature> notation::bodies(const std::vector<Piece>& pieces) {
  std::vector<Creature> creatures;
  creatures.reserve(pieces.size());
  for (const Piece& piece : pieces) {
    creatures.push_back(piece.face_down
                            ? Creature{.power = 2, .toughness = 2, .count = piece.body.count, .name = "morph"}
                            : piece.body);
  }
  return creatures;
}

std::vector<std::string> labels(const std::vector<Piece>& pieces) { return labels(notation::bodies(pieces)); }

std::vector<std::string> labels(const std::vector<Creature>& side) {
  const std::vector<std::string> names = plain_labels(side);
  struct Use {
    std::int64_t creatures = 0;
    int last_number = 0;
  };
  std::map<std::string, Use> uses;
  for (std::size_t i = 0; i < side.size(); ++i) uses[names[i]].creatures += side[i].count;

  std::vector<std::string> result;
  for (std::size_t i = 0; i < side.size(); ++i) {
    Use& use = uses[names[i]];
    for (int copy = 0; copy < side[i].count; ++copy) {
      std::string label = names[i];
      // Another creature may really be named "Bear #1".
      while (use.creatures > 1 && uses.contains(label)) label = fmt::format("{} #{}", names[i], ++use.last_number);
      result.push_back(std::move(label));
    }
  }
  return result;
}

}  // namespace maximin::combat
