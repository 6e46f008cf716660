#include "cells.hpp"

#include <algorithm>

#include "maximin/internal/letters.hpp"
#include "maximin/internal/text.hpp"
#include "maximin/internal/utf8.hpp"
#include "scan.hpp"

namespace maximin::coins {

std::string_view take_field(std::string_view& text, char delimiter) {
  std::size_t length = 0;
  for (bool quoted = false; length < text.size() && (quoted || text[length] != delimiter); ++length) {
    quoted ^= text[length] == '"';
  }
  const std::string_view field = text.substr(0, length);
  text.remove_prefix(std::min(length + 1, text.size()));
  return field;
}

char detect_delimiter(std::string_view text) {
  // Only a mark beside a number counts, since a title may hold any. Commas come last: they also stand inside numbers.
  const auto edges_a_number = [](char c) { return is_digit(c) || c == '"'; };
  for (const char delimiter : {';', '\t', ','}) {
    for (std::string_view rest = text; !rest.empty();) {
      std::string_view line = take_field(rest, '\n');
      if (begins_remark(line) || line.find(delimiter) == line.npos) continue;
      for (const char* const end = line.data() + line.size(); !line.empty();) {
        const std::string_view field = take_field(line, delimiter);
        if (field.data() + field.size() == end) break;
        const std::string_view before = trim_spaces(field);
        if (before.empty() || before.ends_with(',') || before.ends_with('|')) continue;
        const bool at_end = delimiter == '\t' && (trim_spaces(line).empty() || trim_spaces(line).starts_with('|'));
        if (!at_end && (edges_a_number(before.back()) || (!line.empty() && edges_a_number(line[0])))) return delimiter;
      }
    }
  }
  return ' ';
}

std::optional<std::string_view> Cells::next() {
  for (; !hidden_.empty() && hidden_.front() == column_ && !rest_.empty(); ++column_) {
    take_field(rest_, delimiter_);
    hidden_ = hidden_.subspan(1);
  }
  ++column_;
  if (delimiter_ == ' ') rest_ = trim_spaces(rest_);
  if (rest_.empty()) return std::nullopt;
  const std::string_view cell = delimiter_ == ' ' ? take_word(rest_) : trim_spaces(take_field(rest_, delimiter_));
  const bool quoted = cell.size() >= 2 && cell.starts_with('"') && cell.ends_with('"');
  return quoted ? trim_spaces(cell.substr(1, cell.size() - 2)) : cell;
}

bool is_wording(std::string_view cell) {
  if (cell.starts_with('#')) return begins_remark(cell);
  const char32_t first = first_character(cell).code;
  const bool symbol = (first >= 0x2000 && first < 0x2C00) || (first >= 0xFF00 && first < 0xFF20);
  if (is_latin_letter(first) || (first >= 0xC0 && !symbol)) return true;
  return std::ranges::count_if(cell, is_latin_letter) >= 2 ||
         (cell != "-" && !cell.empty() && std::ranges::all_of(cell, [](char c) { return c == '=' || c == '-'; }));
}

}  // namespace maximin::coins
