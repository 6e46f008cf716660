#pragma once

#include "maximin/search/verify.hpp"

/// Holds the combat solvers against a referee that tries every attack, every block and every damage split.
namespace maximin::combat {

/// Checks every function of block.hpp and explain.hpp, on all small plain boards and on seeded ones with every
/// ability. A few milliseconds a board.
[[nodiscard]] search::Verification verify_block(const search::VerifyOptions& options = {});

/// The same for attack.hpp, over one turn and over two.
[[nodiscard]] search::Verification verify_attack(const search::VerifyOptions& options = {});

}  // namespace maximin::combat
