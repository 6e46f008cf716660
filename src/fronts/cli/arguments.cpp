#include "arguments.hpp"

#include <fmt/core.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "maximin/error.hpp"
#include "maximin/internal/letters.hpp"
#include "maximin/internal/spelling.hpp"
#include "maximin/internal/whole_number.hpp"

namespace maximin::cli {
namespace {

void check_choice(std::string_view what, std::string_view choices, std::string_view value) {
  if (choices.empty()) return;
  const std::vector<std::string> allowed = CLI::detail::split(std::string(choices), '|');
  if (std::ranges::find(allowed, value) != allowed.end()) return;
  throw InputError(
      fmt::format("{}: expected one of {}, not {}", what, CLI::detail::join(allowed, ", "), quoted_excerpt(value)));
}

/// `-1 2 | 3` and `-1/4 vs 2/2` are positions, and `-` is standard input.
bool looks_like_option(std::string_view word) {
  return word.size() > 1 && word[0] == '-' && word[1] != ' ' && !is_digit(word[1]);
}

[[noreturn]] void refuse_option(const Command& command, std::string_view word) {
  const std::string_view typed = word.substr(0, word.find('='));
  std::string hint = fmt::format("see maximin {} --help", command.name);
  std::size_t least = tolerated_slips(typed) + 1;
  for (const Option& option : command.options) {
    const std::size_t slips = option.name.starts_with(typed) ? 1 : edit_distance(typed, option.name, least);
    if (slips < least) {
      least = slips;
      hint = fmt::format("did you mean {}?", option.name);
    }
  }
  throw InputError(fmt::format("unknown option {}; {}", quoted_excerpt(typed), hint));
}

/// Says in our own words why CLI11 refused `words`.
[[noreturn]] void refuse_mismatch(const Command& command, std::span<const std::string_view> words,
                                  const CLI::ParseError& error) {
  for (const Option& option : command.options) {
    const auto with_value = [&](std::string_view word) { return word.starts_with(std::string(option.name) + '='); };
    if (option.value.empty()) {
      if (std::ranges::any_of(words, with_value)) throw InputError(fmt::format("{} takes no value", option.name));
    } else if (words.back() == option.name) {
      throw InputError(fmt::format("{} needs a value", option.name));
    } else if (!option.repeats &&
               std::ranges::count(words, option.name) + std::ranges::count_if(words, with_value) > 1) {
      throw InputError(fmt::format("{} is given twice", option.name));
    }
  }
  throw InputError(error.what());
}

Points parse_points(std::string_view option, std::string_view text) {
  try {
    return Points::parse(text);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{} {}: {}", option, quoted_excerpt(text), error.cause()));
  }
}

}  // namespace

Arguments::Arguments(const Command& command, std::span<const std::string_view> words) {
  const auto dashes = std::ranges::find(words, "--");
  CLI::App parser;
  parser.set_help_flag();
  parser.allow_extras();
  std::vector<const CLI::Option*> registered;
  for (const Option& option : command.options) {
    const std::string name(option.name);
    CLI::Option* added =
        option.value.empty() ? parser.add_flag(name)->disable_flag_override() : parser.add_option(name);
    registered.push_back(option.repeats ? added->take_all() : added);
  }
  try {
    parser.parse(std::vector<std::string>(std::make_reverse_iterator(dashes), words.rend()));
  } catch (const CLI::ParseError& error) {
    refuse_mismatch(command, words.first(dashes - words.begin()), error);
  }

  operands_ = parser.remaining();
  for (const std::string& word : operands_) {
    if (looks_like_option(word)) refuse_option(command, word);
  }
  if (dashes != words.end()) {
    operands_before_dashes_ = operands_.size();
    operands_.insert(operands_.end(), dashes + 1, words.end());
  }
  if (!operands_.empty()) {
    if (command.operands.empty()) throw InputError("unexpected argument " + quoted_excerpt(operands_.front()));
    check_choice(command.name, command.first_operand_choices, operands_.front());
  }

  for (std::size_t i = 0; i < registered.size(); ++i) {
    const Option& option = command.options[i];
    for (const std::string& value : registered[i]->results()) {
      check_choice(option.name, option.choices, value);
      options_.emplace_back(option.name, value);
    }
  }
}

std::vector<std::string> Arguments::texts(std::string_view option) const {
  std::vector<std::string> values;
  for (const auto& [name, value] : options_) {
    if (name == option) values.push_back(value);
  }
  return values;
}

std::optional<std::string_view> Arguments::text(std::string_view option) const {
  for (const auto& [name, value] : options_) {
    if (name == option) return value;
  }
  return std::nullopt;
}

std::optional<std::int64_t> Arguments::integer(std::string_view option, std::int64_t min, std::int64_t max) const {
  const std::optional<std::string_view> digits = text(option);
  if (!digits) return std::nullopt;
  const std::optional<std::int64_t> number = plain_integer(*digits);
  if (!number || *number < min || *number > max) {
    throw InputError(
        fmt::format("{}: expected a whole number from {} to {}, not {}", option, min, max, quoted_excerpt(*digits)));
  }
  return number;
}

std::optional<Points> Arguments::points(std::string_view option) const {
  const std::optional<std::string_view> number = text(option);
  return number ? std::optional(parse_points(option, *number)) : std::nullopt;
}

std::optional<std::chrono::milliseconds> Arguments::duration(std::string_view option) const {
  std::optional<std::string_view> number = text(option);
  if (!number) return std::nullopt;
  const bool in_milliseconds = number->ends_with("ms");
  number->remove_suffix(in_milliseconds ? 2 : number->ends_with('s') ? 1 : 0);
  const std::int64_t thousandths = parse_points(option, *number).thousandths();
  if (thousandths < 0) throw InputError(fmt::format("{}: a time cannot be negative", option));
  return std::chrono::milliseconds(in_milliseconds ? thousandths / Points::scale : thousandths);
}

void Arguments::refuse_both(std::string_view option, std::string_view other) const {
  if (has(option) && has(other)) throw InputError(fmt::format("{} does not go with {}", option, other));
}

}  // namespace maximin::cli
