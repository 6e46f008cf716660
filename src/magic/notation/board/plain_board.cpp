#include "board/plain_board.hpp"

#include <array>
#include <utility>
#include <vector>

namespace maximin::combat::notation {
namespace {

constexpr auto plain_keywords = std::to_array<std::pair<std::string_view, Keyword>>({
    {" flying", Keyword::flying},
    {" trample", Keyword::trample},
    {" vigilance", Keyword::vigilance},
    {" haste", Keyword::haste},
    {" reach", Keyword::reach},
    {" menace", Keyword::menace},
    {" deathtouch", Keyword::deathtouch},
    {" lifelink", Keyword::lifelink},
    {" first strike", Keyword::first_strike},
    {" double strike", Keyword::double_strike},
    {" indestructible", Keyword::indestructible},
});

/// Whatever it stops at, such as a third digit or the rest of a longer word, is no separator, so the board is given up.
class PlainReader {
 public:
  explicit PlainReader(std::string_view text) : rest_(text) {}

  bool read(Board& board) {
    return read_side(board.attackers) && accept(" vs ") && read_side(board.defenders) && rest_.empty();
  }

 private:
  bool read_side(std::vector<Creature>& side) {
    constexpr std::size_t usual_entries = 6;
    side.reserve(usual_entries);
    int creatures = 0;
    do {
      if (!read_creature(side.emplace_back())) return false;
      creatures += side.back().count;
    } while (creatures <= max_creatures && accept(", "));
    return creatures <= max_creatures;
  }

  bool read_creature(Creature& creature) {
    if (!read_number(creature.power)) return false;
    if (accept("x ")) {
      creature.count = creature.power;
      if (!read_number(creature.power)) return false;
    }
    if (!accept("/") || !read_number(creature.toughness)) return false;
    while (const std::optional<Keyword> keyword = read_keyword()) {
      if (has(creature, *keyword)) return false;
      creature.abilities.push_back({*keyword});
    }
    return creature.count > 0 && creature.toughness > 0;
  }

  /// From 0 to 99, without a leading zero.
  bool read_number(int& number) {
    if (!sees_digit()) return false;
    number = take_digit();
    if (number != 0 && sees_digit()) number = 10 * number + take_digit();
    return true;
  }

  std::optional<Keyword> read_keyword() {
    if (!rest_.starts_with(' ')) return std::nullopt;
    for (const auto& [words, keyword] : plain_keywords) {
      if (accept(words)) return keyword;
    }
    return std::nullopt;
  }

  [[nodiscard]] bool sees_digit() const { return !rest_.empty() && rest_.front() >= '0' && rest_.front() <= '9'; }

  int take_digit() {
    const int digit = rest_.front() - '0';
    rest_.remove_prefix(1);
    return digit;
  }

  bool accept(std::string_view words) {
    if (!rest_.starts_with(words)) return false;
    rest_.remove_prefix(words.size());
    return true;
  }

  std::string_view rest_;
};

}  // namespace

std::optional<Board> read_plain_board(std::string_view text) {
  Board board;
  if (!PlainReader(text).read(board)) return std::nullopt;
  return board;
}

}  // namespace maximin::combat::notation
