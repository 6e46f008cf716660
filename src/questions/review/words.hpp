#pragma once

#include <string>

#include "maximin/questions/review.hpp"

/// The sentences of a review.
namespace maximin::questions {

/// `Wall blocks Ogre; Elf and Cub block Drake`, `no block`, `attack with Ogre and Drake`, `no attack`.
[[nodiscard]] std::string move_text(const combat::Table& table, const Move& move);

/// Why there is no answer where `unread` was thrown.
[[nodiscard]] std::string unread_text(const combat::UnreadText& unread);

/// How the first combat goes after each move, where that was found within the limits.
struct Endings {
  std::optional<combat::Story> played{};
  std::optional<combat::Story> best{};
};

/// Why a graded move falls short of the best.
[[nodiscard]] std::string shortfall_text(const combat::Table& table, const Assessment& graded, const Endings& endings,
                                         bool mine);

}  // namespace maximin::questions
