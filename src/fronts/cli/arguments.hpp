#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "command.hpp"
#include "maximin/error.hpp"
#include "maximin/points.hpp"

namespace maximin::cli {

/// What the user gave one command. Options are asked for with their dashes. Every refusal is an `InputError` that names
/// the option.
class Arguments {
 public:
  /// Reads the `words` after the command's name. Refuses an unknown or repeated option, a value that is missing or not
  /// among the choices, and operands where the command takes none. A negative number is an operand.
  Arguments(const Command& command, std::span<const std::string_view> words);

  [[nodiscard]] bool has(std::string_view option) const { return text(option).has_value(); }
  [[nodiscard]] std::optional<std::string_view> text(std::string_view option) const;
  /// Every value of an option that repeats.
  [[nodiscard]] std::vector<std::string> texts(std::string_view option) const;
  [[nodiscard]] std::optional<std::int64_t> integer(std::string_view option, std::int64_t min, std::int64_t max) const;
  [[nodiscard]] std::optional<Points> points(std::string_view option) const;
  /// Seconds unless it says otherwise: `2`, `0.5`, `2s`, `250ms`.
  [[nodiscard]] std::optional<std::chrono::milliseconds> duration(std::string_view option) const;

  /// `parse(text)` for the option's value, if it has one. Its refusals are made to name the option.
  template <class Parse>
  [[nodiscard]] auto parsed(std::string_view option, const Parse& parse) const
      -> std::optional<decltype(parse(option))> {
    const std::optional<std::string_view> value = text(option);
    try {
      return value ? std::optional(parse(*value)) : std::nullopt;
    } catch (const InputError& error) {
      throw InputError(std::string(option).append(": ").append(error.what()));
    }
  }

  /// Refuses the two options together.
  void refuse_both(std::string_view option, std::string_view other) const;

  /// All words that are not options, those after `--` included.
  [[nodiscard]] const std::vector<std::string>& operands() const { return operands_; }
  /// How many of the operands stood before `--`; empty if there was none.
  [[nodiscard]] std::optional<std::size_t> operands_before_dashes() const { return operands_before_dashes_; }

 private:
  std::vector<std::pair<std::string_view, std::string>> options_;
  std::vector<std::string> operands_;
  std::optional<std::size_t> operands_before_dashes_;
};

}  // namespace maximin::cli
