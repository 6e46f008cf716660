#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "maximin/combat/table.hpp"

/// The parts of a printed entry that labels and whole tables share.
namespace maximin::combat::notation {

/// Adds `item` to `list`, after `separator` unless it is the first.
void append(std::string& list, std::string_view separator, std::string_view item);

/// `4/4`
[[nodiscard]] std::string size_text(const Creature& creature);

/// Each with a space before it. A quality that the grammar would not take as it stands goes in quotes.
[[nodiscard]] std::string abilities_text(const std::vector<Ability>& abilities);

/// `human/soldier`, with quotes around a word that would not read back as it is.
[[nodiscard]] std::string word_list(const std::vector<std::string>& words);

/// `2 +1/+1 counters`
[[nodiscard]] std::string counters_text(const Counters& counters);

}  // namespace maximin::combat::notation
