#include "sheet.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <initializer_list>
#include <unordered_set>
#include <vector>

#include "maximin/internal/letters.hpp"
#include "maximin/internal/spelling.hpp"
#include "maximin/internal/text.hpp"
#include "maximin/internal/whole_number.hpp"

namespace maximin::coins {
namespace {

/// Whether the first word of `cell` is one of `words` or its plural, in any case.
bool begins_with_word(std::string_view cell, std::initializer_list<std::string_view> words) {
  std::string first = lower_case(cell);
  first.resize(std::min(first.find_first_not_of("abcdefghijklmnopqrstuvwxyz"), first.size()));
  if (first.ends_with('s')) first.pop_back();
  return std::ranges::find(words, first) != words.end();
}

bool names_a_stack(std::string_view cell) { return begins_with_word(cell, {"stack", "pile", "heap"}); }

bool names_a_summary(std::string_view cell) {
  return begins_with_word(cell, {"total", "sum", "size", "count", "length"});
}

bool names_coins(std::string_view cell) {
  return begins_with_word(cell, {"coin", "top", "first", "value"}) || lower_case(cell).starts_with("1st");
}

bool names_labels(std::string_view cell) {
  return cell.empty() || cell == "#" || cell == "№" || names_a_stack(cell) ||
         begins_with_word(cell, {"name", "label", "id", "no", "nr", "num", "number", "row", "index"});
}

bool names_notes(std::string_view cell) {
  return begins_with_word(cell, {"note", "comment", "remark", "description", "memo"});
}

}  // namespace

void refuse_at(std::string_view text, std::string_view place, const std::string& cause) {
  throw InputError(cause, locate(text, place.data() - text.data()));
}

Sheet::Sheet(std::string_view text) : text_(text), delimiter_(detect_delimiter(text)) {
  find_body();
  for (std::string_view rest = body_; const auto row = take_row(rest);) bars_ |= row->find('|') != row->npos;
  if (body_.empty() || bars_ || delimiter_ == ' ') return;
  find_notes();
  find_margin();
  read_header();
  labelled_ = labelled_ || rows_are_named();
  if (labelled_) check_labels();
  refuse_dividers();
}

std::optional<std::string_view> Sheet::take_row(std::string_view& rest) const {
  while (!rest.empty()) {
    // A quote in a remark opens nothing. A lone `#` is the head of a column.
    const std::string_view line = trim_spaces(rest.substr(0, rest.find('\n')));
    if (begins_remark(line) && (delimiter_ == ' ' || !line.substr(1).starts_with(delimiter_))) {
      rest.remove_prefix(line.data() + line.size() - rest.data());
    }
    const std::string_view row = take_field(rest, '\n');
    if (std::ranges::count(row, '"') % 2 == 1) refuse_at(text_, row.substr(row.rfind('"')), "this quote is not closed");
    for (Cells cells(row, delimiter_, notes_); const auto cell = cells.next();) {
      if (!cell->empty()) return row;
    }
  }
  return std::nullopt;
}

Cells Sheet::coin_cells(std::string_view row) const {
  Cells cells = cells_after_margin(row);
  if (labelled_) cells.next();
  return cells;
}

/// Whether `row` has only words, or is a word and then the numbers of the columns, as in `stack,1,2,3`.
bool Sheet::is_heading(std::string_view row) const {
  Cells cells(row, delimiter_);
  const std::string_view first = *cells.next();
  // A row of units has a dash where there is none. It differs from an empty stack by having no label.
  Cells heads(header_, delimiter_);
  const std::string_view first_head = heads.next().value_or("");
  const bool units = !first_head.empty() && !heads.next().value_or("").empty() &&
                     (first.empty() || (first == "-" && names_labels(first_head) && std::ranges::count(row, '-') > 1));
  if (!units && !first.empty() && !is_wording(first)) return false;
  const bool numbered =
      delimiter_ != ' ' && names_a_stack(first) && first.find_first_of(" :0123456789") == std::string_view::npos;
  for (int column = 1; const auto cell = cells.next(); ++column) {
    if (units && *cell == "-") continue;
    if (!cell->empty() && !is_wording(*cell) && !(numbered && *cell == std::to_string(column))) return false;
  }
  // In `A: 5`, a coin shares the first cell with its label.
  const std::size_t colon = first.rfind(':');
  const std::string_view after_label = colon == first.npos ? "" : trim_spaces(first.substr(colon + 1));
  return after_label.empty() || is_wording(after_label);
}

Cells Sheet::cells_after_margin(std::string_view row) const {
  Cells cells(row, delimiter_, notes_);
  for (std::size_t i = 0; i < margin_; ++i) cells.next();
  return cells;
}

/// Of the headings before the body, the fullest is the header: the others are titles or units.
void Sheet::find_body() {
  std::size_t most_filled = 0;
  for (std::string_view rest = text_; const auto row = take_row(rest);) {
    if (!is_heading(*row)) {
      body_ = text_.substr(row->data() - text_.data());
      return;
    }
    std::size_t filled = 0;
    for (Cells cells(*row, delimiter_); const auto cell = cells.next();) filled += cell->empty() ? 0 : 1;
    if (filled > most_filled) header_ = *row;
    most_filled = std::max(most_filled, filled);
  }
}

/// A column holds notes if its head says so, or if it is not the first and has words and no number. One word alone
/// may be a slip.
void Sheet::find_notes() {
  struct Column {
    std::string_view head;
    std::size_t words = 0;
    bool has_numbers = false;
  };
  constexpr std::size_t most_columns = 1 << 14;  // as in a spreadsheet
  std::vector<Column> columns;
  for (Cells cells(header_, delimiter_); const auto head = cells.next();) {
    if (columns.size() == most_columns) break;
    columns.push_back({*head});
  }
  if (columns.size() < 2) return;
  for (std::string_view rest = body_; const auto row = take_row(rest);) {
    Cells cells(*row, delimiter_);
    for (Column& column : columns) {
      const std::optional<std::string_view> cell = cells.next();
      if (!cell) break;
      if (cell->empty() || *cell == "-") continue;
      if (is_wording(*cell)) ++column.words;
      column.has_numbers = column.has_numbers || !is_wording(*cell);
    }
  }
  bool first = true;
  for (std::size_t at = 0; at < columns.size(); ++at) {
    const auto& [head, words, has_numbers] = columns[at];
    const bool only_words = words > 1 && !has_numbers && !head.empty() && !names_coins(head) && !names_a_stack(head);
    if (names_notes(head) || (only_words && !first)) {
      notes_.push_back(at);
    } else if (words > 0 || has_numbers) {
      first = false;
    }
  }
}

void Sheet::find_margin() {
  margin_ = body_.size();
  for (std::string_view rest = body_; const auto row = take_row(rest);) {
    std::size_t empty = 0;
    for (Cells cells(*row, delimiter_, notes_); cells.next()->empty();) ++empty;
    margin_ = std::min(margin_, empty);
  }
}

/// Learns from the header which way the stacks run, and whether the first column holds labels.
void Sheet::read_header() {
  Cells cells = cells_after_margin(header_);
  const std::string_view first = cells.next().value_or("");
  std::size_t others = 0;
  std::vector<std::string_view> stacks;
  std::vector<std::string_view> labels;
  while (const auto cell = cells.next()) {
    if (names_a_summary(*cell)) refuse_extra(*cell, "column");
    if (names_a_stack(*cell)) stacks.push_back(*cell);
    if (!cell->empty() && names_labels(*cell)) labels.push_back(*cell);
    others += cell->empty() ? 0 : 1;
  }
  if (others == 0) return;
  if (names_a_summary(first)) refuse_extra(first, "column");
  stacks_are_columns_ = stacks.size() == others;
  if (stacks_are_columns_) {
    labelled_ = !names_a_stack(first);
    return;
  }
  // In `number 1,number 2` no head is a label's.
  if (stacks.empty() && labels.size() == others &&
      lower_case(first.substr(0, 2)) == lower_case(labels[0].substr(0, 2))) {
    return;
  }
  if (!labels.empty()) refuse_at(text_, labels[0], "the names of the stacks must come first in each row");
  refuse_coins_out_of_order();
  labelled_ = names_labels(first);
  if (!labelled_ && !names_coins(first) && first_column_counts()) {
    refuse_at(text_, first,
              fmt::format("the column {} may number the rows or hold coins; name it \"stack\" or \"coin 1\"",
                          quoted_excerpt(first)));
  }
}

void Sheet::refuse_coins_out_of_order() const {
  std::int64_t before = -1;
  for (Cells cells = cells_after_margin(header_); const auto head = cells.next();) {
    const auto number = plain_integer(head->substr(head->find_last_not_of(decimal_digits) + 1));
    if (!number || !begins_with_word(*head, {"coin"})) continue;
    if (*number < before) refuse_at(text_, *head, "the columns are out of order; put the top coin first");
    before = *number;
  }
}

/// Whether the rows begin with 1, 2, 3 or with 0, 1, 2, and so on to the last.
bool Sheet::first_column_counts() const {
  std::size_t rows = 0;
  std::size_t start = 0;
  for (std::string_view rest = body_; const auto row = take_row(rest); ++rows) {
    const std::string_view cell = *cells_after_margin(*row).next();
    if (rows == 0 && cell == "1") start = 1;
    if (cell != std::to_string(start + rows)) return false;
  }
  return rows > 1;
}

/// One word at the start of a row may be a slip. One at the start of each of several rows is a label.
bool Sheet::rows_are_named() const {
  std::size_t rows = 0;
  for (std::string_view rest = body_; const auto row = take_row(rest); ++rows) {
    const std::string_view cell = *cells_after_margin(*row).next();
    if (!is_wording(cell) || cell.find(':') < cell.size() - 1) return false;
  }
  return rows > 1;
}

void Sheet::check_labels() const {
  std::unordered_set<std::string_view> labels;
  for (std::string_view rest = body_; const auto row = take_row(rest);) {
    const std::string_view label = *cells_after_margin(*row).next();
    if (names_a_summary(label)) refuse_extra(label, "row");
    if (!label.empty() && !labels.insert(label).second) {
      refuse_at(text_, label, quoted_excerpt(label) + " names two rows; put all coins of a stack in one row");
    }
  }
}

/// A row of dashes with no label could shift every later stack by one.
void Sheet::refuse_dividers() const {
  for (std::string_view rest = body_; const auto row = take_row(rest);) {
    std::size_t dashes = 0;
    std::size_t filled = 0;
    for (Cells cells(*row, delimiter_, notes_); const auto cell = cells.next();) {
      filled += cell->empty() ? 0 : 1;
      dashes += *cell == "-" ? 1 : 0;
      if (filled > dashes) break;
    }
    if (filled == dashes && (dashes > 1 || labelled_)) {
      refuse_at(text_, *row, "this row may be a divider or an empty stack; remove it, or give it a label or one dash");
    }
  }
}

void Sheet::refuse_extra(std::string_view cell, std::string_view part) const {
  refuse_at(text_, cell, fmt::format("the {} {} does not seem to hold coins; remove it", part, quoted_excerpt(cell)));
}

}  // namespace maximin::coins
