#pragma once

#include <optional>

#include "maximin/combat/block.hpp"
#include "maximin/combat/explain.hpp"
#include "maximin/combat/notation.hpp"
#include "maximin/internal/json_writer.hpp"

/// All that one request may ask about a block, and all that answers it. The command line asks the same.
namespace maximin::json {

struct BlockQuestions {
  combat::ParsedBoard parsed;
  /// A block to grade.
  std::optional<combat::Block> given{};
  /// How many of the best blocks to list.
  std::optional<int> top{};
  bool tradeoff = false;
  bool explain = false;
  bool show_board = false;
};

/// Each optional part is there if it was asked for.
struct BlockReport {
  combat::BlockAnswer best;
  std::optional<combat::Explanation> explanation{};
  std::optional<combat::BlockGrade> no_block{};
  std::optional<combat::BlockGrade> given{};
  /// Only for a legal block.
  std::optional<combat::Explanation> given_explanation{};
  /// The best score less the given block's, if both survive.
  std::optional<Points> behind_best{};
  std::optional<combat::Ranking> ranking{};
  std::optional<combat::Tradeoff> tradeoff{};
  /// The first limit that cut any part short.
  Stop stop = Stop::none;
};

/// Asks the solver each question in turn. They share the time limit; each has the node limit to itself.
[[nodiscard]] BlockReport report_block(const BlockQuestions& questions, const Limits& limits);

/// The answer's fields, into an open object.
void write_block_report(Writer& out, const BlockQuestions& questions, const BlockReport& report);

}  // namespace maximin::json
