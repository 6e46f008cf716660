// docs/coins.md lists the forms that are read. Where a text has two readings, it is refused.

#include "maximin/coins/notation.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "maximin/internal/letters.hpp"
#include "maximin/internal/spelling.hpp"
#include "maximin/internal/text.hpp"
#include "maximin/internal/whole_number.hpp"
#include "refusals.hpp"
#include "scan.hpp"
#include "sheet.hpp"

namespace maximin::coins {
namespace {

/// Whether the stacks are also a contest file: their number, then each one's size before its coins.
bool reads_as_contest(const std::vector<Stack>& rows) {
  if (rows.size() < 2 || rows[0] != Stack{static_cast<Coin>(rows.size() - 1)}) return false;
  return std::all_of(rows.begin() + 1, rows.end(),
                     [](const Stack& row) { return !row.empty() && row[0] == std::ssize(row) - 1; });
}

/// Whether a blank stands between two numbers, and cannot be one between thousands.
bool parts_numbers_with_blanks(std::string_view line) {
  while (!line.empty()) {
    std::string_view cell = trim_spaces(take_field(line, ';'));
    take_word(cell);
    while (!cell.empty()) {
      if (take_word(cell).size() != 3) return true;
    }
  }
  return false;
}

/// Writes `1 2; 3`, in which semicolons part stacks and not cells, with bars.
std::string with_bars(std::string text) {
  const std::string_view trimmed = trim_spaces(text);
  if (trimmed.find_first_not_of("0123456789+- ;") == trimmed.npos && parts_numbers_with_blanks(trimmed)) {
    std::ranges::replace(text, ';', '|');
  }
  return text;
}

class StackReader {
 public:
  explicit StackReader(std::string_view text) : text_(text), sheet_(text) {}

  Position read() {
    if (trim_spaces(text_).starts_with('[')) return read_lists();
    std::size_t rows = 0;
    for (std::string_view rest = sheet_.body(); const auto row = sheet_.take_row(rest); ++rows) {
      if (sheet_.stacks_are_columns()) {
        read_across_stacks(*row, rows);
      } else if (sheet_.has_bars()) {
        read_between_bars(*row);
      } else {
        read_stack(*row);
      }
    }
    if (stacks_.empty()) refuse(text_, "expected stacks of coins, such as 1 3 2 | 5 4 6 | 8 7");
    refuse_other_readings(rows);
    return {.stacks = std::move(stacks_)};
  }

 private:
  /// Reads `[[1, 2], [3]]`, or the same without the outer brackets.
  Position read_lists() {
    std::string_view rest = trim_spaces(text_);
    if (trim_spaces(rest.substr(1)).starts_with('[') && rest.ends_with(']')) {
      rest = trim_spaces(rest.substr(1, rest.size() - 2));
    } else if (trim_spaces(rest.substr(1)).starts_with('[')) {
      refuse(rest.substr(rest.rfind('[')), "this bracket is not closed");
    }
    while (!rest.empty()) {
      if (!rest.starts_with('[')) refuse(rest, "expected a stack in brackets, such as [1, 3, 2]");
      const std::size_t close = rest.find(']');
      if (close == rest.npos) refuse(rest, "this bracket is not closed");
      Stack& stack = add_stack(rest);
      const std::string_view list = rest.substr(1, close - 1);
      for (Cells cells(trim_spaces(list), list.find(',') == list.npos ? ' ' : ','); const auto cell = cells.next();) {
        stack.push_back(read_coin(*cell));
      }
      rest = trim_spaces(rest.substr(close + 1));
      if (rest.starts_with(',')) rest = trim_spaces(rest.substr(1));
    }
    return {.stacks = std::move(stacks_)};
  }

  void refuse_other_readings(std::size_t rows) const {
    if (sheet_.has_bars()) {
      if (rows == 1 || std::ranges::any_of(stacks_, [](const Stack& stack) { return stack.size() > 1; })) return;
      refuse(sheet_.body(), "| may part stacks or coins here; part the coins of a stack with blanks or commas");
    }
    const bool typed = sheet_.delimiter() == ' ' || sheet_.delimiter() == '\t';
    if (typed && !sheet_.has_heading() && reads_as_contest(stacks_)) {
      refuse(sheet_.body(), "this looks like the contest format; part the stacks with |");
    }
  }

  Stack& add_stack(std::string_view place) {
    if (stacks_.size() == max_written_stacks) {
      refuse(place, fmt::format("more than {} stacks; use the contest format", max_written_stacks));
    }
    return stacks_.emplace_back();
  }

  void read_between_bars(std::string_view row) {
    row = trim_spaces(row);
    if (row.starts_with('|')) row.remove_prefix(1);
    while (!row.empty()) read_stack(trim_spaces(take_field(row, '|')));
  }

  void read_stack(std::string_view text) {
    const std::size_t colon = text.find(':');
    const bool in_first_cell =
        colon != text.npos && (sheet_.delimiter() == ' ' || colon < text.find(sheet_.delimiter()));
    if (!sheet_.has_label_column() && in_first_cell && is_wording(trim_spaces(text.substr(0, colon)))) {
      text.remove_prefix(colon + 1);
    }
    Stack& stack = add_stack(text);
    std::optional<std::string_view> gap;
    for (Cells cells = sheet_.coin_cells(text); const auto cell = cells.next();) {
      if (cell->empty() || (*cell == "-" && stack.empty())) {
        // Typists line numbers up with several tabs.
        if (!gap && (sheet_.delimiter() != '\t' || !cell->empty())) gap = cell;
      } else if (gap) {
        refuse(*gap, "a coin is missing here; write 0 for one that is worth nothing");
      } else {
        read_cell(*cell, stack);
      }
    }
  }

  /// Reads the coins at `depth` in a table with a column for each stack.
  void read_across_stacks(std::string_view row, std::size_t depth) {
    std::size_t column = 0;
    for (Cells cells = sheet_.coin_cells(row); const auto cell = cells.next(); ++column) {
      if (cell->empty()) continue;
      while (stacks_.size() <= column) add_stack(*cell);
      if (stacks_[column].size() < depth && !stacks_[column].empty()) refuse(*cell, "a coin is missing above this one");
      stacks_[column].push_back(read_coin(*cell));
    }
  }

  void read_cell(std::string_view cell, Stack& stack) const {
    const bool several = cell.find(' ') != cell.npos && !is_wording(cell);
    if (several && sheet_.delimiter() != '\t') {
      refuse(cell, fmt::format("{} may be one coin or several; part coins in one way, and stacks with |",
                               quoted_excerpt(cell)));
    }
    if (!several) {
      stack.push_back(read_coin(cell));
      return;
    }
    while (!cell.empty()) stack.push_back(read_coin(take_word(cell)));
  }

  [[nodiscard]] Coin read_coin(std::string_view cell) const {
    const std::size_t offset = cell.data() - text_.data();
    if (cell.size() == 3 && cell.starts_with('0') && offset >= 2 && is_digit(text_[offset - 2]) && is_numeral(cell)) {
      refuse(cell, quoted_excerpt(cell) + " may be a coin or a group of thousands; write each coin in digits alone");
    }
    std::int64_t value = 0;
    try {
      // A spreadsheet that parts cells with commas has the decimal point.
      value = parse_whole_number(cell, sheet_.delimiter() == ',');
    } catch (const InputError& error) {
      refuse(cell, error.cause());
    }
    if (value < -max_coin || value > max_coin) {
      refuse(cell, fmt::format("a coin {}, not {}", coin_range, quoted_excerpt(cell)));
    }
    return static_cast<Coin>(value);
  }

  [[noreturn]] void refuse(std::string_view place, const std::string& cause) const { refuse_at(text_, place, cause); }

  std::string_view text_;
  Sheet sheet_;
  std::vector<Stack> stacks_;
};

}  // namespace

Position parse_position(std::string_view text) { return StackReader(with_bars(decode_text(text))).read(); }

std::string to_string(const Position& position) {
  std::string text;
  for (const Stack& stack : position.stacks) {
    if (!text.empty()) text += " | ";
    if (stack.empty()) text += '-';
    for (std::size_t i = 0; i < stack.size(); ++i) text.append(i > 0 ? " " : "").append(std::to_string(stack[i]));
  }
  return text;
}

}  // namespace maximin::coins
