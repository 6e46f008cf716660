#pragma once

#include <string>
#include <string_view>

#include "maximin/combat/card_source.hpp"

/// Effects in plain words, from the data alone. The words follow the data and not the card, so that they show what is
/// played: pronouns are resolved, and targets numbered. Each function is linear in its value.
namespace maximin::cards {

inline constexpr std::string_view unread_mark = "[unread]";

[[nodiscard]] std::string paraphrase(const combat::Filter& filter);
[[nodiscard]] std::string paraphrase(const combat::Amount& amount);
[[nodiscard]] std::string paraphrase(const combat::Condition& condition);
[[nodiscard]] std::string paraphrase(const combat::Modification& modification);
[[nodiscard]] std::string paraphrase(const combat::Cost& cost);
[[nodiscard]] std::string paraphrase(const combat::Script& script);
[[nodiscard]] std::string paraphrase(const combat::Effect& effect);
[[nodiscard]] std::string paraphrase(combat::Colors colors, std::string_view joint);

/// `first strike` for `first_strike`.
[[nodiscard]] std::string with_spaces(std::string_view name);

/// The paraphrase of each of `items`, with `joint` between them.
template <class Item>
[[nodiscard]] std::string paraphrase_all(const std::vector<Item>& items, std::string_view joint) {
  std::string words;
  for (const Item& item : items) words.append(words.empty() ? "" : joint) += paraphrase(item);
  return words;
}

}  // namespace maximin::cards
