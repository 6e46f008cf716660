#include "maximin/questions/board.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "maximin/combat/notation.hpp"
#include "maximin/path_error.hpp"

namespace maximin::questions {
namespace {

using combat::Piece;

/// The pieces from index `first` on went from `before` to `after`.
struct Resize {
  int first = 0;
  int before = 0;
  int after = 0;

  [[nodiscard]] std::optional<int> moved(int index) const {
    if (index >= first + before) return index + after - before;
    return index < first + after ? std::optional(index) : std::nullopt;
  }

  void renumber(std::vector<int>& indices) const {
    std::erase_if(indices, [&](int index) { return !moved(index); });
    for (int& index : indices) index = moved(index).value_or(index);
  }
};

Resize replace(const Edit& edit, int index, std::vector<Piece>& list) {
  if (index < 0 || index >= std::ssize(list)) {
    throw PathError("edit.entry", fmt::format("there is no entry {}; the {} entries count from 0", index, list.size()));
  }
  auto entry = list.begin() + index;
  const int copies = edit.copies.value_or(entry->body.count);
  if (copies < 0 || copies > entry->body.count) {
    throw PathError("edit.copies", fmt::format("the entry has {}, not {}", entry->body.count, copies));
  }
  entry->body.count -= copies;
  const int first =
      std::accumulate(list.begin(), entry + 1, 0, [](int sum, const Piece& piece) { return sum + piece.body.count; });
  entry = entry->body.count == 0 ? list.erase(entry) : entry + 1;
  if (edit.piece) list.insert(entry, *edit.piece);
  return {first, copies, edit.piece ? edit.piece->body.count : 0};
}

}  // namespace

StatedMove read_board(std::string_view text, combat::CardSource* cards, combat::Side asker, CombatQuestions& asked) {
  combat::ParsedTable parsed = combat::parse_table(text, cards, asker);
  asked.table = std::move(parsed.table);
  for (const std::string& code : parsed.may_have_sets) asked.sets.push_back(trick_set(code, cards));
  return {std::move(parsed.block), std::move(parsed.attack), parsed.me};
}

void add_may_have(std::string_view text, combat::CardSource* cards, CombatQuestions& asked) {
  const combat::MayHave some = combat::parse_may_have(text, cards);
  std::vector<Piece>& pieces = asked.table.seat(opponent_at(asked.table.moment)).may_have;
  pieces.insert(pieces.end(), some.cards.begin(), some.cards.end());
  for (const std::string& code : some.sets) asked.sets.push_back(trick_set(code, cards));
}

std::optional<combat::Bonus> printed_numbers(const Piece& piece) {
  const bool shown = piece.power_shown || piece.toughness_shown;
  if (!has_numbers(piece) || piece.face_down || piece.variable_power || piece.variable_toughness) return std::nullopt;
  if (shown && !piece.card) return std::nullopt;
  const combat::Creature& printed = shown ? piece.card->creature : piece.body;
  return combat::Bonus{printed.power, printed.toughness};
}

bool has_choices(const combat::Seat& seat) {
  const auto has_effects = [](const Piece& piece) {
    return !piece.attached.empty() || (piece.card && !piece.card->effects.empty());
  };
  return !seat.hand.empty() || std::ranges::any_of(seat.creatures, has_effects) ||
         std::ranges::any_of(seat.permanents, has_effects);
}

std::string board_text(const CombatQuestions& questions) {
  combat::Table table = questions.table;
  // Where nothing changes a creature's numbers, the present ones are the printed ones, which are shorter to write.
  const auto is_bare = [](const Piece& piece) {
    return !piece.card && piece.counters.empty() && piece.attached.empty() && !piece.face_down &&
           !piece.variable_power && !piece.variable_toughness;
  };
  const auto has_only_bare = [&](const combat::Seat& seat) {
    return std::ranges::all_of(seat.creatures, is_bare) && seat.permanents.empty() && seat.graveyard.empty();
  };
  if (has_only_bare(table.attacker) && has_only_bare(table.defender) &&
      table.moment != combat::Moment::after_attack_triggers) {
    for (combat::Seat* seat : {&table.attacker, &table.defender}) {
      for (Piece& piece : seat->creatures) piece.power_shown = piece.toughness_shown = false;
    }
  }
  std::string text = to_string(table);
  for (const TrickSet& set : questions.sets) {
    text += fmt::format("; the {} may have set:{}", asks_attack(questions.table.moment) ? "defender" : "attacker",
                        set.code);
  }
  return text;
}

std::string refusal_of(const std::vector<combat::CardNote>& lines, std::string_view lenient) {
  constexpr std::size_t most_quoted = 3;
  std::string message;
  for (std::size_t index = 0; index < std::min(lines.size(), most_quoted); ++index) {
    const combat::CardNote& line = lines[index];
    message += fmt::format("{} has text that can matter here and is not understood: \"{}\"{} ",
                           line.card.empty() ? "A card" : line.card, line.text,
                           !line.hint.empty()         ? " (" + line.hint + ")."
                           : line.text.ends_with('.') ? ""
                                                      : ".");
  }
  if (lines.size() > most_quoted) message += fmt::format("So are {} more lines. ", lines.size() - most_quoted);
  return message + fmt::format(
                       "Give its numbers and keywords in place of the card, or use {} for the answer if that "
                       "text does nothing",
                       lenient);
}

void apply(const Edit& edit, combat::Table& table) {
  std::vector<Piece>& list = table.seat(edit.side).*edit.list;
  if (!edit.entry) {
    if (!edit.piece) throw PathError("edit", R"(give an "entry" to change or remove, or one to add as "with")");
    list.push_back(*edit.piece);
    return;
  }
  const Resize resize = replace(edit, *edit.entry, list);
  for (Piece& other : table.seat(other_side(edit.side)).creatures) {
    if (edit.list == &combat::Seat::creatures) {
      if (other.body.can_block) resize.renumber(*other.body.can_block);
      resize.renumber(other.body.must_block);
    } else if (edit.list == &combat::Seat::permanents && other.attacks) {
      other.attacks = resize.moved(*other.attacks);
    }
  }
}

}  // namespace maximin::questions
