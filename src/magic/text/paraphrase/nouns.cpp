#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "meaning/names.hpp"
#include "paraphrase/paraphrase.hpp"

namespace maximin::cards {

using combat::Amount;
using combat::Condition;
using combat::Filter;

namespace {

std::string_view sign_of(combat::Comparison comparison) {
  constexpr std::array<std::string_view, 5> signs = {"<", "<=", "=", ">=", ">"};
  return signs[static_cast<std::size_t>(comparison)];
}

std::string ref_words(const Filter& filter) {
  using enum combat::Ref;
  switch (filter.ref) {
    case self:
      return "this";
    case host:
      return "its host";
    case target:
      return fmt::format("target {}", filter.index + 1);
    case subject:
      return "the event's subject";
    case other:
      return "the event's object";
    case affected:
      return "the last affected";
    case each:
      return "that one";
    case you:
      return "you";
    default:
      return "the " + with_spaces(name_of(filter.ref));
  }
}

std::string test_words(const Filter& filter) {
  using enum Filter::Kind;
  const std::string name = with_spaces(name_of(filter.kind));
  switch (filter.kind) {
    case all_of:
      return filter.parts.empty() ? "anything" : '(' + paraphrase_all(filter.parts, ", ") + ')';
    case any_of:
      return '(' + paraphrase_all(filter.parts, " or ") + ')';
    case is:
      return ref_words(filter);
    case type:
      return filter.word;
    case in_zone:
      return "in " + std::string(name_of(filter.zone));
    case color:
      return paraphrase(filter.colors, " or ");
    case keyword:
      return "with " + to_string(combat::Ability{filter.keyword});
    case named:
      return "named " + (filter.word.empty() ? "as this" : filter.word);
    case has_counter:
      return fmt::format("marked {}", filter.word.empty() ? "by any counter" : filter.word);
    case power:
    case toughness:
    case mana_value:
      return fmt::format("{} {} {}", name, sign_of(filter.comparison), paraphrase(filter.amount[0]));
    default:
      return filter.parts.empty() ? name : name + ' ' + paraphrase(filter.parts[0]);
  }
}

}  // namespace

std::string with_spaces(std::string_view name) {
  std::string words(name);
  std::ranges::replace(words, '_', ' ');
  for (const std::string_view verb : {"cant ", "doesnt "}) {
    if (const std::size_t at = words.find(verb); at != std::string::npos) words.insert(at + verb.size() - 2, "'");
  }
  return words;
}

std::string paraphrase(combat::Colors colors, std::string_view joint) {
  std::string words;
  for (std::size_t bit = 0; bit < color_names.size(); ++bit) {
    if (share_a_color(colors, combat::Colors(1U << bit))) words.append(words.empty() ? "" : joint) += color_names[bit];
  }
  return words.empty() ? "colorless" : words;
}

std::string paraphrase(const Filter& filter) {
  if (filter.kind == Filter::Kind::player && filter.negated) return "permanent";
  return (filter.negated ? "not " : "") + test_words(filter);
}

std::string paraphrase(const Amount& amount) {
  using enum Amount::Kind;
  const std::string name = with_spaces(name_of(amount.kind));
  switch (amount.kind) {
    case number:
      return std::to_string(amount.number);
    case x:
      return "X";
    case phase:
      return "the phase";
    case of_event:
    case of_last_action:
      return "the amount " + name;
    case sum:
    case product:
      return '(' + paraphrase_all(amount.parts, amount.kind == sum ? " + " : " * ") + ')';
    case counters:
      return fmt::format("[{} counters on {}]", amount.word.empty() ? "all" : amount.word, paraphrase(amount.objects));
    case this_turn:
      return fmt::format("[{} this turn by {}]", with_spaces(name_of(amount.tally)), paraphrase(amount.objects));
    case devotion:
      return fmt::format("[devotion to {}]", paraphrase(amount.colors, " and "));
    default:
      return fmt::format("[{} of {}]", name,
                         amount.parts.empty() ? paraphrase(amount.objects) : paraphrase_all(amount.parts, ", "));
  }
}

std::string paraphrase(const Condition& condition) {
  using enum Condition::Kind;
  std::string words = condition.negated ? "not: " : "";
  switch (condition.kind) {
    case all_of:
    case any_of:
      if (condition.parts.empty()) return condition.negated == (condition.kind == all_of) ? "never" : "always";
      return words + '(' + paraphrase_all(condition.parts, condition.kind == all_of ? " and " : " or ") + ')';
    case exists:
      return words + "there is " + paraphrase(condition.objects);
    case compare:
      if (condition.amounts[0].kind == Amount::Kind::phase) {
        const auto phase = static_cast<combat::Phase>(condition.amounts[1].number);
        return words + fmt::format("the phase {} {}", sign_of(condition.comparison), with_spaces(name_of(phase)));
      }
      return words + fmt::format("{} {} {}", paraphrase(condition.amounts[0]), sign_of(condition.comparison),
                                 paraphrase(condition.amounts[1]));
    case your_turn:
      return words + "it is your turn";
    case done:
      return words + "that was done";
    case unseen:
      return words + "an unseen card fits";
  }
  return words;
}

}  // namespace maximin::cards
