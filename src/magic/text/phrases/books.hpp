#pragma once

#include <string_view>

/// The rules of the grammar, in the notation of grammar/grammar.hpp. A term that bears the name of a value of the data
/// model stands for that value; the others are explained where meaning/ takes them up.
namespace maximin::cards::books {

extern const std::string_view objects;
extern const std::string_view amounts;
extern const std::string_view changes;
extern const std::string_view actions;
extern const std::string_view cards;
extern const std::string_view sentences;
extern const std::string_view events;
extern const std::string_view lines;
extern const std::string_view keywords;
extern const std::string_view heads;

}  // namespace maximin::cards::books
