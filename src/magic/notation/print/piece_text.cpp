#include "print/piece_text.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "maximin/combat/notation.hpp"
#include "maximin/error.hpp"
#include "scan/characters.hpp"
#include "vocabulary/abilities.hpp"
#include "vocabulary/stock_cards.hpp"
#include "vocabulary/words.hpp"

namespace maximin::combat {
namespace notation {
namespace {

bool reads_back(const std::string& words, const Ability& ability) {
  try {
    Scanner in(words);
    return read_abilities(in) == std::vector{ability} && in.is(TokenKind::end);
  } catch (const InputError&) {
    return false;
  }
}

std::string index_list(const std::vector<int>& indices) {
  std::string list;
  for (const int index : indices) append(list, " ", std::to_string(index));
  return "[" + list + "]";
}

template <class T>
bool starts_with(const std::vector<T>& whole, const std::vector<T>& start) {
  return whole.size() >= start.size() && std::equal(start.begin(), start.end(), whole.begin());
}

/// Whether `body` is the card's creature and something more, so that the card need not be overruled.
bool adds_to(const Creature& body, const Creature& printed) {
  if (!starts_with(body.abilities, printed.abilities) || !starts_with(body.types, printed.types)) return false;
  const auto is_printed = [&](const std::string& type) { return std::ranges::count(printed.types, type) > 0; };
  return std::none_of(body.types.begin() + std::ssize(printed.types), body.types.end(), is_printed) &&
         (body.colors | printed.colors) == body.colors && (!body.name.empty() || printed.name.empty()) &&
         (body.value || !printed.value) && (body.max_blockers || !printed.max_blockers) &&
         (body.min_blockers != 1 || printed.min_blockers == 1) &&
         (body.hit_value != Points() || printed.hit_value == Points()) &&
         (body.block_bonus != Bonus() || printed.block_bonus == Bonus());
}

std::string card_text(const Card& card) {
  return card.spelling.empty() ? "[[" + printable(card.creature.name) + "]]" : card.spelling;
}

/// Empty where the card says it all: for a `*` that is still to be worked out, and for what is no creature.
std::string numbers_text(const Piece& piece) {
  const Creature& body = piece.body;
  const Card* card = piece.card.get();
  const bool shown = piece.power_shown && piece.toughness_shown;
  const std::string now = shown ? "now " + size_text(body) : "";
  bool needs_base = piece.face_down && !shown && size_text(body) != "2/2";
  if (card != nullptr) {
    needs_base = piece.variable_power != card->variable_power || piece.variable_toughness != card->variable_toughness ||
                 (!piece.power_shown && body.power != card->creature.power) ||
                 (!piece.toughness_shown && body.toughness != card->creature.toughness) ||
                 (!card->is_creature && (piece.animated ? !has_type(*card, "vehicle") && !shown : shown));
  }
  if (needs_base || (body.toughness < 0 && !shown && card == nullptr)) {
    return fmt::format("base {}/{}{}{}", piece.variable_power ? "*" : std::to_string(body.power),
                       piece.variable_toughness ? "*" : std::to_string(body.toughness), shown ? " " : "", now);
  }
  const bool plain = card == nullptr || (card->is_creature && !card->variable_power && !card->variable_toughness &&
                                         !piece.power_shown && !piece.toughness_shown);
  return plain && !shown ? size_text(body) : now;
}

/// What stands in an entry's brackets.
class FieldList {
 public:
  void add(std::string_view field) { append(text_, ", ", field); }
  [[nodiscard]] std::string in_brackets() const { return text_.empty() ? text_ : "(" + text_ + ")"; }

  /// The colours and types that `printed` lacks.
  void add_kind(const Creature& creature, const Creature& printed) {
    std::string colors;
    for (const auto& [name, color] : color_names) {
      if (share_a_color(creature.colors, color) && !share_a_color(printed.colors, color)) append(colors, "/", name);
    }
    if (!colors.empty()) add(colors);
    if (creature.types.size() == printed.types.size()) return;
    add("type " + word_list({creature.types.begin() + std::ssize(printed.types), creature.types.end()}));
  }

  void add_state(const Creature& creature) {
    if (creature.tapped) add("tapped");
    if (creature.summoning_sick) add("summoning sick");
    if (creature.damage != 0) add(fmt::format("damage {}", creature.damage));
    if (creature.value) add("value " + to_string(*creature.value));
    if (creature.target == Target::planeswalker) add("attacking a planeswalker");
    if (creature.commander_damage) add(fmt::format("commander damage {}", *creature.commander_damage));
    if (creature.min_blockers != 1) add(fmt::format("min blockers {}", creature.min_blockers));
    if (creature.max_blockers) add(fmt::format("max blockers {}", *creature.max_blockers));
    if (creature.hit_value != Points()) add("hit value " + to_string(creature.hit_value));
    if (creature.can_block) add("can block " + index_list(*creature.can_block));
    if (!creature.must_block.empty()) add("must block " + index_list(creature.must_block));
    if (const Bonus bonus = creature.block_bonus; bonus != Bonus()) {
      add(fmt::format("block bonus +{}/+{}", bonus.power, bonus.toughness));
    }
  }

  void add_rest(const Piece& piece) {
    if (piece.power_shown && !piece.toughness_shown) add(fmt::format("power now {}", piece.body.power));
    if (piece.toughness_shown && !piece.power_shown) add(fmt::format("toughness now {}", piece.body.toughness));
    if (piece.token != (piece.card && piece.card->token)) add(piece.token ? "token" : "nontoken");
    if (!piece.colors_known || (piece.card && !piece.card->colors_known)) {
      const bool as_printed =
          piece.card && !piece.card->colors_known && !piece.colors_known && piece.body.colors == Colors::none;
      if (!as_printed) add(piece.colors_known ? "colors known" : "colors unknown");
    }
    if (piece.face_down) add("face down");
    if (piece.animated) add("animated");
    if (piece.opponents) add("controlled by the opponent");
    if (piece.attacks) add(fmt::format("attacking permanent {}", *piece.attacks));
    if (piece.band) add(fmt::format("band {}", *piece.band));
    if (piece.fading.power != 0 || piece.fading.toughness != 0) {
      add(fmt::format("including {:+}/{:+} until end of turn", piece.fading.power, piece.fading.toughness));
    }
    for (const Ability& ability : piece.fading.abilities)
      add("including" + abilities_text({ability}) + " until end of turn");
    for (const Counters& counters : piece.counters) add(counters_text(counters));
    for (const Piece& attachment : piece.attached) {
      const bool plain = attachment.card && is_attachment(*attachment.card) && attachment == piece_of(attachment.card);
      add(plain ? "with " + card_text(*attachment.card) : "attached {" + to_string(attachment) + "}");
    }
  }

 private:
  std::string text_;
};

}  // namespace

void append(std::string& list, std::string_view separator, std::string_view item) {
  if (!list.empty() && !item.empty()) list += separator;
  list += item;
}

std::string size_text(const Creature& creature) { return fmt::format("{}/{}", creature.power, creature.toughness); }

std::string abilities_text(const std::vector<Ability>& abilities) {
  std::string text;
  for (const Ability& ability : abilities) {
    const std::string words = to_string(ability);
    text += ability.quality.empty() || reads_back(words, ability) ? " " + words : " keyword " + in_quotes(words);
  }
  return text;
}

std::string word_list(const std::vector<std::string>& words) {
  std::string list;
  for (const std::string& word : words) {
    const bool plain = land_type(word) == word || creature_type(word) == word ||
                       is_one_of(word, "artifact|enchantment|legendary|snow|land|basic");
    append(list, "/", plain ? word : in_quotes(word));
  }
  return list;
}

std::string counters_text(const Counters& counters) {
  const bool plain = is_one_of(counters.name, "+1/+1|-1/-1|loyalty|defense|shield|stun");
  return fmt::format("{} {} counter{}", counters.count, plain ? counters.name : in_quotes(counters.name),
                     counters.count == 1 ? "" : "s");
}

}  // namespace notation

std::string to_string(const Piece& piece) {
  using notation::append;
  static const Creature blank;
  const Creature& body = piece.body;
  const bool overrules = piece.card && !notation::adds_to(body, piece.card->creature);
  const Creature& printed = piece.card && !overrules ? piece.card->creature : blank;

  std::string text = body.count != 1 ? fmt::format("{}x", body.count) : "";
  if (piece.card) append(text, " ", notation::card_text(*piece.card));
  if (body.name != printed.name) append(text, " ", notation::in_quotes(body.name));
  append(text, " ", notation::numbers_text(piece));
  text += notation::abilities_text(body.abilities);
  notation::FieldList fields;
  if (overrules) fields.add("as typed");
  fields.add_kind(body, printed);
  fields.add_state(body);
  fields.add_rest(piece);
  append(text, " ", fields.in_brackets());
  return text;
}

std::string to_string(const Creature& creature) { return to_string(Piece{.body = creature}); }

}  // namespace maximin::combat
