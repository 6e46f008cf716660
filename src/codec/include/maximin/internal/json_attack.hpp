#pragma once

#include <optional>

#include "maximin/combat/attack.hpp"
#include "maximin/combat/notation.hpp"
#include "maximin/internal/json_writer.hpp"

/// All that one request may ask about an attack, and all that answers it. The command line asks the same.
namespace maximin::json {

struct AttackQuestions {
  /// Takes the creatures and the settings that `read` has.
  explicit AttackQuestions(combat::ParsedBoard read);

  /// The board as it was read, to be shown.
  combat::ParsedBoard parsed;
  combat::AttackBoard board;
  /// An attack to grade.
  std::optional<combat::Attack> given;
  bool explain = false;
  bool show_board = false;
};

/// An attack that is set beside the best one.
struct Alternative {
  combat::Attack attack;
  /// Empty if a limit came.
  std::optional<combat::AttackValue> value;
};

/// Each optional part is there if it was asked for.
struct AttackReport {
  combat::AttackAnswer best;
  std::optional<combat::LineOfPlay> line{};
  std::optional<Alternative> everything{};
  std::optional<Alternative> stay_home{};
  std::optional<combat::AttackGrade> given{};
  /// Only for a legal attack that has a value.
  std::optional<combat::LineOfPlay> given_line{};
  /// The best score less the given attack's, if both have one.
  std::optional<Points> behind_best{};
  /// The first limit that cut any part short.
  Stop stop = Stop::none;
};

/// Asks the solver each question in turn. They share the time limit; each has the node limit to itself.
[[nodiscard]] AttackReport report_attack(const AttackQuestions& questions, const Limits& limits);

/// The answer's fields, into an open object.
void write_attack_report(Writer& out, const AttackQuestions& questions, const AttackReport& report);

void write_lethal_answer(Writer& out, const AttackQuestions& questions, const combat::LethalAnswer& answer);

}  // namespace maximin::json
