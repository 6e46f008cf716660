#pragma once

#include <cstdint>
#include <optional>

#include "block/master/master.hpp"
#include "block/master/subproblem.hpp"

namespace maximin::combat {

/// A question that splits a subproblem in two, and that pricing can keep to whatever the answer.
struct Branching {
  enum class Sort : std::uint8_t {
    /// Does the block make at least `count` counted kills in all?
    kills,
    /// Is some attacker of `group` killed?
    killed,
    /// Is one blocked by at least `count` defenders of `kind`?
    member,
  };

  Sort sort = Sort::kills;
  int group = 0;
  int kind = 0;
  int count = 0;
  /// The answer that the relaxation leans to.
  bool likely = true;

  friend auto operator<=>(const Branching&, const Branching&) = default;
};

/// A question to which the simplex's solution gives a fractional answer, broad ones first. Failing that, one that
/// splits the columns of the group that has the most. Empty if there is none. O(terms x log).
[[nodiscard]] std::optional<Branching> choose_branching(const Master& master);

/// The part of `subproblem` in which the question has this answer. "Some attacker" of a larger group becomes a group of
/// its own: its attackers are interchangeable, so it does not matter which.
[[nodiscard]] Subproblem decide(Subproblem subproblem, const Branching& branching, bool answer, const Kinds& kinds);

}  // namespace maximin::combat
