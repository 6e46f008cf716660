#include "store/lookup.hpp"

#include <algorithm>
#include <tuple>

#include "maximin/internal/phrases.hpp"
#include "store/names.hpp"
#include "store/schema.hpp"

namespace maximin::cards {
namespace {

struct StoredFace {
  Face face;
  std::int64_t import = 0;
};

constexpr const char* select_by_key =
    "SELECT name, type_line, power, toughness, text, colors, kind, card_name, import FROM faces WHERE key = ?";
constexpr const char* select_names_from =
    "SELECT DISTINCT key, name FROM faces INDEXED BY creature_names WHERE creature = 1 AND key >= ? ORDER BY key, name";

StoredFace stored_face(const Statement& row) {
  return {{.name = std::string(row.text(0)),
           .type_line = std::string(row.text(1)),
           .power = std::string(row.text(2)),
           .toughness = std::string(row.text(3)),
           .text = std::string(row.text(4)),
           .colors = colors_from_letters(row.text(5)),
           .kind = static_cast<Kind>(row.integer(6)),
           .card_name = std::string(row.text(7))},
          row.integer(8)};
}

/// Of the faces that share a key, those that come first by this are meant. A later import replaces a card, but adds to
/// the tokens, since different tokens do share a name.
auto precedence(const StoredFace& stored, std::string_view typed) {
  const Face& face = stored.face;
  return std::tuple(!is_creature(face), face.kind, face.kind == Kind::token ? 0 : -stored.import, face.name != typed);
}

/// A card may be stored twice, from files with and without Oracle IDs. What one file lacks takes nothing away.
void fill_gaps(Face& face, const Face& other) {
  if (face.kind == Kind::token || face.kind != other.kind || is_creature(face) != is_creature(other)) return;
  if (!face.colors) face.colors = other.colors;
  if (face.card_name.empty() && is_creature(face)) face.card_name = other.card_name;
}

bool are_interchangeable(const Face& a, const Face& b) {
  if (!is_creature(a)) return a.card_name == b.card_name;
  return a.power == b.power && a.toughness == b.toughness && read_card(a).creature == read_card(b).creature;
}

}  // namespace

Lookup::Lookup(Database& database) : database_(&database), by_key_(database, select_by_key) {}

std::vector<Face> Lookup::faces_with_key(const std::string& key, std::string_view typed) {
  std::vector<StoredFace> stored;
  for (by_key_.with(key); by_key_.step();) stored.push_back(stored_face(by_key_));
  const auto rank = [&](const StoredFace& one) { return precedence(one, typed); };
  std::ranges::sort(stored, {}, rank);
  std::vector<Face> faces;
  for (const StoredFace& candidate : stored) {
    if (rank(candidate) != rank(stored[0])) break;
    Face face = candidate.face;
    for (const StoredFace& other : stored) fill_gaps(face, other.face);
    const auto repeats = [&](const Face& kept) { return are_interchangeable(kept, face); };
    if (std::ranges::none_of(faces, repeats)) faces.push_back(std::move(face));
  }
  return faces;
}

/// The first creature among the faces in `Front // Back`, or else its front. Nothing unless they make up one card.
std::vector<Face> Lookup::creature_of_card(std::string_view card_name) {
  const std::string card_key = name_key(card_name);
  std::vector<Face> chosen;
  for (const std::string_view part : split_at(card_name, "/")) {
    std::vector<Face> faces = faces_with_key(name_key(part), part);
    if (faces.empty() || (is_creature(faces[0]) && name_key(faces[0].card_name) != card_key)) continue;
    if (chosen.empty() || (!is_creature(chosen[0]) && is_creature(faces[0]))) chosen = std::move(faces);
  }
  if (!chosen.empty() && name_key(chosen[0].card_name) != card_key) chosen.clear();
  return chosen;
}

std::vector<Face> Lookup::faces(std::string_view name) {
  std::vector<Face> found = faces_with_key(name_key(name), name);
  // The other face of a creature, such as its Adventure, names the creature.
  if (found.size() == 1 && !is_creature(found[0]) && !found[0].card_name.empty()) {
    std::vector<Face> other = creature_of_card(found[0].card_name);
    if (!other.empty() && is_creature(other[0])) return other;
  }
  if (found.empty() && name.find('/') != std::string_view::npos) found = creature_of_card(name);
  if (!found.empty()) return found;
  for (const std::string& key : singular_keys(name)) {
    if (found = faces_with_key(key); !found.empty()) break;
  }
  return found;
}

std::vector<std::string> Lookup::suggest(std::string_view name) {
  constexpr std::size_t most = 3;
  const std::string typed = name_key(name);
  std::vector<std::tuple<std::size_t, std::size_t, std::string>> near;
  Statement names(*database_, select_names_from);
  for (names.with(""); names.step();) {
    const std::string_view printed = names.text(1);
    if (const auto rank = remoteness(typed, names.text(0), printed)) near.emplace_back(*rank, printed.size(), printed);
  }
  std::ranges::sort(near);
  std::vector<std::string> suggestions;
  for (auto& [rank, length, printed] : near) {
    if (suggestions.size() == most || rank > std::get<0>(near[0]) + 1) break;
    suggestions.push_back(std::move(printed));
  }
  return suggestions;
}

std::vector<std::string> Lookup::complete(std::string_view prefix, std::size_t limit) {
  const std::string typed = name_key(prefix);
  std::vector<std::string> found;
  if (typed.empty()) return found;
  Statement names(*database_, select_names_from);
  for (names.with(typed); found.size() < limit && names.step() && names.text(0).starts_with(typed);) {
    found.emplace_back(names.text(1));
  }
  for (names.with(""); found.size() < limit && names.step();) {
    const std::string_view key = names.text(0);
    if (key.starts_with(typed) || key.find(typed) == std::string_view::npos) continue;
    if (has_word_starting(names.text(1), typed)) found.emplace_back(names.text(1));
  }
  return found;
}

}  // namespace maximin::cards
