#include "lookup.hpp"

#include <algorithm>
#include <tuple>

#include "maximin/internal/card_names.hpp"
#include "maximin/internal/phrases.hpp"

namespace maximin::cards {
namespace {

/// Of the faces that share a key, those that come first by this are meant. A later import replaces a card, but adds to
/// the tokens, since different tokens do share a name.
auto precedence(const Entry& entry, std::string_view typed, Wanted wanted) {
  const Face& face = entry.face;
  return std::tuple(wanted == Wanted::creature && !is_creature(face), face.kind, !is_creature(face),
                    face.kind == Kind::token ? 0 : -entry.import, face.name != typed);
}

/// A card is kept twice if it came from files with and without Oracle IDs. What one file lacks takes nothing away.
Face with_gaps_filled(const Entry& entry, const std::vector<Entry>& namesakes) {
  Face face = entry.face;
  for (const Entry& other : namesakes) {
    if (face.kind == Kind::token || face.kind != other.face.kind) continue;
    if (!entry.known_by_name && !other.known_by_name) continue;
    if (!face.type_line.empty() && is_creature(face) != is_creature(other.face)) continue;
    if (!face.colors) face.colors = other.face.colors;
    if (face.mana_cost.value_or("").empty() && other.face.mana_cost) face.mana_cost = other.face.mana_cost;
    for (const auto field :
         {&Face::type_line, &Face::power, &Face::toughness, &Face::text, &Face::card_name, &Face::loyalty}) {
      if ((face.*field).empty()) face.*field = other.face.*field;
    }
  }
  return face;
}

/// Printings of one token differ in their reminder text and in the age of their wording.
bool are_interchangeable(const Face& a, const Face& b) {
  if (a.power != b.power || a.toughness != b.toughness || a.loyalty != b.loyalty) return false;
  const auto reading = [](const Face& face) {
    combat::Card card = read_card(face);
    for (combat::Effect& effect : card.effects) effect.text.clear();
    return std::pair(std::move(card.creature), std::move(card.effects));
  };
  return reading(a) == reading(b);
}

std::vector<Face> faces_meant(std::vector<Entry> entries, std::string_view typed, Wanted wanted) {
  const auto rank = [&](const Entry& entry) { return precedence(entry, typed, wanted); };
  std::ranges::stable_sort(entries, {}, rank);
  std::vector<Face> faces;
  for (const Entry& candidate : entries) {
    if (rank(candidate) != rank(entries[0])) break;
    Face face = with_gaps_filled(candidate, entries);
    const auto repeats = [&](const Face& kept) { return are_interchangeable(kept, face); };
    if (std::ranges::none_of(faces, repeats)) faces.push_back(std::move(face));
  }
  return faces;
}

/// The face `part` of the card `Front // Back`, though another card has that name too.
std::vector<Face> face_of_card(FaceIndex& index, std::string_view part, std::string_view card_name) {
  const std::string card_key = name_key(card_name);
  std::vector<Entry> entries = index.entries(name_key(part));
  const auto belongs = [&](const Entry& entry) { return name_key(entry.face.card_name) == card_key; };
  if (std::ranges::none_of(entries, belongs)) return {};
  std::erase_if(entries, [&](const Entry& entry) { return !belongs(entry) && !entry.face.card_name.empty(); });
  return faces_meant(std::move(entries), part, Wanted::any_card);
}

/// The front of `Front // Back`, or its first creature if one is wanted. Nothing unless they make up one card.
std::vector<Face> faces_of_card(FaceIndex& index, std::string_view card_name, Wanted wanted) {
  std::vector<Face> chosen;
  for (const std::string_view part : split_at(card_name, "/")) {
    std::vector<Face> faces = face_of_card(index, part, card_name);
    if (faces.empty()) continue;
    if (wanted == Wanted::any_card || is_creature(faces[0])) return faces;
    if (chosen.empty()) chosen = std::move(faces);
  }
  return chosen;
}

bool is_short_for(std::string_view short_key, std::string_view name) {
  return std::ranges::any_of(std::initializer_list<std::string_view>{",", " the ", " of "}, [&](std::string_view end) {
    const std::size_t at = name.find(end);
    return at != std::string_view::npos && name_key(name.substr(0, at)) == short_key;
  });
}

}  // namespace

bool has_type(const Face& face, std::string_view type) {
  const std::vector<std::string_view> words = split_at(face.type_line, " ");
  return std::ranges::find(words, type) != words.end();
}

std::vector<Face> faces_named(FaceIndex& index, std::string_view name, Wanted wanted) {
  std::vector<Face> found = faces_meant(index.entries(name_key(name)), name, wanted);
  // The other face of a creature, such as its Adventure, names the creature.
  if (wanted == Wanted::creature && found.size() == 1 && !is_creature(found[0])) {
    std::vector<Face> other = faces_of_card(index, found[0].card_name, wanted);
    if (!other.empty() && is_creature(other[0])) return other;
  }
  if (found.empty() && name.find('/') != std::string_view::npos) found = faces_of_card(index, name, wanted);
  if (!found.empty()) return found;
  for (const std::string& key : singular_keys(name)) {
    if (found = faces_meant(index.entries(key), {}, wanted); !found.empty()) break;
  }
  return found;
}

std::vector<Face> legends_called(FaceIndex& index, std::string_view short_name) {
  const std::string typed = name_key(short_name);
  if (typed.empty()) return {};
  std::vector<std::string> names;
  index.visit_names(typed, [&](std::string_view key, std::string_view name) {
    if (is_short_for(typed, name)) names.emplace_back(name);
    return key.starts_with(typed);
  });
  std::vector<Face> legends;
  for (const std::string& name : names) {
    for (Face& face : faces_named(index, name, Wanted::any_card)) {
      if (has_type(face, "Legendary") && std::ranges::find(legends, face) == legends.end()) {
        legends.push_back(std::move(face));
      }
    }
  }
  return legends;
}

std::vector<Face> faces_with_arena_id(FaceIndex& index, int id) {
  std::vector<Entry> entries = index.entries(index.key_of_arena_id(id));
  const auto has_id = [&](const Entry& entry) { return std::ranges::count(entry.arena_ids, id) > 0; };
  const auto found = std::ranges::find_if(entries, has_id);
  if (found == entries.end()) return {};
  // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the entries are moved about below.
  const Entry printed = *found;
  if (printed.face.kind == Kind::token) return {printed.face};
  // A later wording of the card may have come from a file without ids.
  std::erase_if(entries, [&](const Entry& entry) {
    const bool same_card = entry.face.kind == printed.face.kind && (entry.known_by_name || printed.known_by_name);
    return !has_id(entry) && !same_card;
  });
  return faces_meant(std::move(entries), printed.face.name, Wanted::any_card);
}

std::vector<Face> back_of(FaceIndex& index, const Face& front) {
  const std::vector<std::string_view> parts = split_at(front.card_name, "/");
  if (parts.size() != 2 || parts[0] != front.name || parts[1] == front.name) return {};
  return face_of_card(index, parts[1], front.card_name);
}

std::vector<std::string> names_near(FaceIndex& index, std::string_view name) {
  constexpr std::size_t most = 3;
  const std::string typed = name_key(name);
  std::vector<std::tuple<std::size_t, std::size_t, std::string>> near;
  index.visit_names("", [&](std::string_view key, std::string_view printed) {
    if (const auto rank = remoteness(typed, key, printed)) near.emplace_back(*rank, printed.size(), printed);
    return true;
  });
  std::ranges::sort(near);
  std::vector<std::string> suggestions;
  for (auto& [rank, length, printed] : near) {
    if (suggestions.size() == most || rank > std::get<0>(near[0]) + 1) break;
    suggestions.push_back(std::move(printed));
  }
  return suggestions;
}

std::vector<std::string> names_starting(FaceIndex& index, std::string_view prefix, std::size_t limit) {
  const std::string typed = name_key(prefix);
  std::vector<std::string> found;
  if (typed.empty()) return found;
  index.visit_names(typed, [&](std::string_view key, std::string_view name) {
    if (found.size() == limit || !key.starts_with(typed)) return false;
    found.emplace_back(name);
    return true;
  });
  index.visit_names("", [&](std::string_view key, std::string_view name) {
    if (found.size() == limit) return false;
    const bool within = !key.starts_with(typed) && key.find(typed) != std::string_view::npos;
    if (within && has_word_starting(name, typed)) found.emplace_back(name);
    return true;
  });
  return found;
}

}  // namespace maximin::cards
