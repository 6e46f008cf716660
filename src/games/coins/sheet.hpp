#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cells.hpp"

namespace maximin::coins {

/// Throws the `InputError` for `place`, a view into `text`.
[[noreturn]] void refuse_at(std::string_view text, std::string_view place, const std::string& cause);

/// Where the coins stand in a text: below its titles and its header, and to the right of its margin and its labels.
class Sheet {
 public:
  /// `text` must outlive the sheet. Throws `InputError` for a row or column that would be taken for coins and is
  /// something else, such as a total. O(text).
  explicit Sheet(std::string_view text);

  /// The text from the first row of coins on.
  [[nodiscard]] std::string_view body() const { return body_; }
  [[nodiscard]] char delimiter() const { return delimiter_; }
  [[nodiscard]] bool has_heading() const { return !header_.empty(); }
  /// Whether `|` parts the stacks. If not, it is a table with a row or a column for each.
  [[nodiscard]] bool has_bars() const { return bars_; }
  [[nodiscard]] bool has_label_column() const { return labelled_; }
  [[nodiscard]] bool stacks_are_columns() const { return stacks_are_columns_; }

  /// Removes from `rest` and returns the next row that holds more than delimiters or a remark.
  std::optional<std::string_view> take_row(std::string_view& rest) const;

  /// The cells of `row` after the margin and the label, and without notes.
  [[nodiscard]] Cells coin_cells(std::string_view row) const;

 private:
  [[nodiscard]] bool is_heading(std::string_view row) const;
  [[nodiscard]] Cells cells_after_margin(std::string_view row) const;
  void find_body();
  void find_notes();
  void find_margin();
  void read_header();
  [[nodiscard]] bool rows_are_named() const;
  [[nodiscard]] bool first_column_counts() const;
  void check_labels() const;
  void refuse_coins_out_of_order() const;
  void refuse_dividers() const;
  [[noreturn]] void refuse_extra(std::string_view cell, std::string_view part) const;

  std::string_view text_;
  char delimiter_;
  std::string_view header_;
  std::string_view body_;
  std::size_t margin_ = 0;          // empty columns on the left
  std::vector<std::size_t> notes_;  // columns of words
  bool bars_ = false;
  bool labelled_ = false;
  bool stacks_are_columns_ = false;
};

}  // namespace maximin::coins
