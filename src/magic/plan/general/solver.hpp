#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "general/stakes.hpp"
#include "lowering/relaxation.hpp"
#include "maximin/limits.hpp"
#include "maximin/search/result.hpp"
#include "story/playbook.hpp"

namespace maximin::combat::general {

/// A move, and what it is worth to its maker.
struct Choice {
  engine::Move move{};
  Value value = -infinite;
};

struct Window {
  Value alpha = -infinite;
  Value beta = infinite;

  [[nodiscard]] Window turned() const { return {-beta, -alpha}; }
};

/// Alpha-beta search over the rules engine. At a declaration of blockers in the last combat it calls on the block
/// solver, for the answer where the state lowers to it and for bounds where it does not.
///
/// A value inside the window is exact, and one outside is a bound. Each function throws `search::LimitReached` when the
/// budget is spent, and what `engine::play` throws.
class Solver {
 public:
  /// `match` and `budget` must outlive it.
  Solver(const engine::Match& match, Stakes stakes, Budget& budget);
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;
  ~Solver();

  [[nodiscard]] const engine::Setup& setup() const { return match_.setup(); }
  [[nodiscard]] const Stakes& stakes() const { return stakes_; }
  /// Who has been kept from repeating something, anywhere in the search.
  [[nodiscard]] engine::SetOf<Side> withheld() const { return withheld_; }

  [[nodiscard]] engine::Position opening();
  [[nodiscard]] engine::Position play(const engine::Position& position, const engine::Move& move);

  /// For `side`.
  [[nodiscard]] Value value(const engine::Position& position, Side side, Window window = {});
  /// For the player who makes `move`.
  [[nodiscard]] Value value_of(const engine::Position& position, const engine::Move& move, Window window = {});
  /// The first best move. `progress` holds the best so far, also after an exception.
  Choice best(const engine::Position& position, Choice& progress, Window window = {});
  Choice best(const engine::Position& position);
  /// Adds to `ranked`, best first, the best `count` moves that pass `counts` and are worth more than `least`.
  void rank(const engine::Position& position, int count, Value least, const std::function<bool(const Choice&)>& counts,
            std::vector<Choice>& ranked);
  /// A legal move that is likely to be good, with no search. It spends nothing of the budget.
  [[nodiscard]] engine::Move guess(const engine::Position& position);

  /// The block solver's board for `position`, if that is a declaration of blockers on which it is exact.
  [[nodiscard]] std::optional<LoweredCombat> lowered(const engine::Position& position) const;
  /// A score on such a board, or none for a defender who dies, as a value for the player who blocks.
  [[nodiscard]] Value value_from(const LoweredCombat& lowered, const engine::State& state,
                                 std::optional<Points> score) const;
  /// A block's exact value, and how damage is then split.
  struct Fought {
    Value value;
    Playbook playbook;
  };
  /// Empty unless `position` is a declaration of blockers, and the block solver can play `move` out.
  [[nodiscard]] std::optional<Fought> fought_by_block_solver(const engine::Position& position,
                                                             const engine::Move& move);
  /// Limits for a fast solver, which draw on the budget; and the account of such a call.
  [[nodiscard]] Limits limits();
  void account(Stop stop, std::uint64_t nodes = 0);

  /// For `Aim::odds`: attacks that are worth trying, as sets of objects.
  void suggest_attacks(std::vector<std::vector<engine::Id>> attacks) { attack_ideas_ = std::move(attacks); }

 private:
  class Rules;
  struct Searches;
  /// Is shown each move with its value, and returns the value that the next must beat to matter.
  using Judge = std::function<Value(const engine::Move&, Value)>;

  [[nodiscard]] bool is_last_block(const engine::Position& position) const;
  [[nodiscard]] engine::Stopped stopped();
  [[nodiscard]] std::uint32_t& last_success(const engine::Position& position, const engine::Option& option);
  void list_moves(const engine::Position& position, Sink<engine::Move> add);
  void try_moves(const engine::Position& position, Window window, const Judge& judge);

  // last_block.cpp
  [[nodiscard]] std::optional<RelaxedCombat> relaxed(const engine::Position& position,
                                                     const engine::BlockRules& rules) const;
  [[nodiscard]] Fought best_of(const std::vector<LoweredCombat>& boards, const engine::State& state,
                               const engine::Move& move);
  Choice best_last_block(const engine::Position& position, Choice& progress, Window window);
  Value try_last_blocks(const engine::Position& position, Window window, const Judge& judge);

  // likely_moves.cpp
  [[nodiscard]] std::vector<engine::Move> likely_blocks(const engine::Reader& reader, const engine::BlockRules& rules,
                                                        bool several, bool with_last_best);
  [[nodiscard]] std::vector<engine::Move> likely_attacks(const engine::Reader& reader) const;

  const engine::Match& match_;
  Stakes stakes_;
  Budget& budget_;
  std::unique_ptr<Searches> searches_;
  /// The search is inside a last declaration of blockers.
  bool inside_ = false;
  engine::SetOf<Side> withheld_{};
  /// When each option, by a hash, last proved good enough to end the search of a position.
  std::vector<std::uint32_t> last_successes_ = std::vector<std::uint32_t>(std::size_t{1} << 13);
  std::uint32_t clock_ = 0;
  /// The block that was best when last asked.
  std::optional<engine::Move> last_best_block_{};
  std::vector<std::vector<engine::Id>> attack_ideas_{};
};

}  // namespace maximin::combat::general
