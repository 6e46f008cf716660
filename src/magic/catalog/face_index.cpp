#include "maximin/internal/face_index.hpp"

#include <charconv>

#include "maximin/internal/phrases.hpp"

namespace maximin::cards {
namespace {

/// In the order of the bits of `Colors`.
constexpr std::string_view all_letters = "WUBRG";

}  // namespace

std::vector<int> ids_in(std::string_view list) {
  std::vector<int> ids;
  for (const std::string_view item : split_at(list, ",")) {
    int id = 0;
    if (std::from_chars(item.data(), item.data() + item.size(), id).ec == std::errc()) ids.push_back(id);
  }
  return ids;
}

std::string color_letters(std::optional<combat::Colors> colors) {
  if (!colors) return "?";
  std::string letters;
  for (std::size_t bit = 0; bit < all_letters.size(); ++bit) {
    if (combat::share_a_color(*colors, combat::Colors(1 << bit))) letters += all_letters[bit];
  }
  return letters;
}

std::optional<combat::Colors> colors_from_letters(std::string_view letters) {
  if (letters == "?") return std::nullopt;
  combat::Colors colors = combat::Colors::none;
  for (const char letter : letters) {
    const std::size_t bit = all_letters.find(letter);
    if (bit != std::string_view::npos) colors = colors | combat::Colors(1 << bit);
  }
  return colors;
}

}  // namespace maximin::cards
