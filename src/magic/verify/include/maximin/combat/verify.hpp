#pragma once

#include "maximin/search/verify.hpp"

/// Holds the combat solvers against a referee that tries every attack, every block and every damage split.
namespace maximin::combat {

/// Checks every function of block.hpp and explain.hpp, on all small plain boards and on seeded ones with every
/// ability. A few milliseconds a board.
[[nodiscard]] search::Verification verify_block(const search::VerifyOptions& options = {});

/// The same for attack.hpp, over one turn and over two.
[[nodiscard]] search::Verification verify_attack(const search::VerifyOptions& options = {});

/// Checks the rules engine against that referee, block by block, on boards without rules text.
[[nodiscard]] search::Verification verify_engine(const search::VerifyOptions& options = {});

/// Checks plan.hpp, whichever method it takes, against a search of the rules engine with no shortcut. The tables have
/// made-up effects and spells. About 20 milliseconds a table.
[[nodiscard]] search::Verification verify_effects(const search::VerifyOptions& options = {});

}  // namespace maximin::combat
