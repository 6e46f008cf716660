#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "maximin/combat/board.hpp"
#include "maximin/combat/explain.hpp"
#include "maximin/limits.hpp"
#include "maximin/points.hpp"

/// Questions about attacking. Every outcome and score is the mover's, against perfect play.
///
/// Each function throws `InputError` for a board that `validate` refuses, and may run on many threads at once. The
/// cost is exponential at worst and bounded by `limits`.
namespace maximin::combat {

/// A table before attackers are declared. The mover owns `attackers`; either side may be empty.
///
/// A creature's `can_block` and `must_block` hold indices into the other side.
struct AttackBoard {
  /// All the mover's creatures, whether or not they can attack.
  std::vector<Creature> attackers{};
  std::vector<Creature> defenders{};
  /// Combats to play, this one included. The players attack in turn with what is left, and nothing is drawn.
  int turns = 1;
  Weights weights{};

  // The defending player's, as in `Board`:

  std::optional<int> life{};
  int poison = 0;
  std::vector<std::string> lands{};
  /// Narrows their choice of block in the first combat.
  std::optional<int> life_floor{};
  /// Instances of exalted on their permanents that are not listed.
  int defender_exalted = 0;

  // The mover's:

  std::optional<int> attacker_life{};
  int attacker_poison = 0;
  std::vector<std::string> attacker_lands{};
  /// Instances of exalted on their permanents that are not listed.
  int exalted = 0;

  friend bool operator==(const AttackBoard&, const AttackBoard&) = default;
};

/// The creatures and settings of `board`, such as `parse_board` gives, as a table before attackers are declared.
[[nodiscard]] AttackBoard before_attack(Board board, std::optional<int> attacker_life = std::nullopt);

/// Throws `InputError`, naming the field, unless `board` is consistent and within the limits. O(size of the board).
void validate(const AttackBoard& board);

/// A declaration of attackers, by index. In answers it is ascending.
using Attack = std::vector<int>;

/// Whether either player can force the other to lose within the turns searched.
enum class Outcome : std::uint8_t { loss, open, win };

/// The enumerator's own name.
[[nodiscard]] std::string_view to_string(Outcome outcome) noexcept;

/// What an attack is worth. A win beats every score and a loss is below all.
struct AttackValue {
  Outcome outcome = Outcome::open;
  /// Empty unless the outcome is open.
  std::optional<Points> score;

  friend auto operator<=>(const AttackValue&, const AttackValue&) = default;
};

struct AttackAnswer {
  /// The best attack found. It is legal.
  Attack attack;
  /// The exact value of `attack`; empty only if a limit came first, and the attack is then a guess.
  std::optional<AttackValue> value;
  /// Never below the value of the best attack, and equal to it when proven.
  AttackValue bound;
  /// Whether no attack is better. If not, `stop` names the limit.
  bool proven = false;
  Stop stop = Stop::none;
  std::uint64_t nodes = 0;
};

/// The best attack. The same board always gives the same attack.
[[nodiscard]] AttackAnswer solve_attack(const AttackBoard& board, const Limits& limits = {});

struct LethalAnswer {
  /// Whether some attack wins against every block; empty while a limit leaves that open.
  std::optional<bool> lethal;
  /// One that wins, or else one that forces `damage`.
  Attack attack;
  /// Unless lethal: the most life that an attack takes against every surviving block, net of gains. Empty if it was
  /// not asked for, or if a limit came before any attack was measured.
  std::optional<std::int64_t> damage;
  /// With `damage`: the block that holds `attack` to it. Its indices are the board's.
  Block blocks;
  /// Whether all of the above is exact. If not, `stop` names the limit.
  bool proven = false;
  Stop stop = Stop::none;
  std::uint64_t nodes = 0;
};

/// How much to find out when there is no lethal attack. Yes or no is far quicker.
enum class LethalDetail : std::uint8_t { yes_or_no, most_damage };

/// "Do I have lethal?" Looks at this combat alone; `turns`, values, weights and the floor play no part.
[[nodiscard]] LethalAnswer find_lethal(const AttackBoard& board, const Limits& limits = {},
                                       LethalDetail detail = LethalDetail::most_damage);

struct AttackGrade {
  bool legal = false;
  /// Why it is not legal.
  std::string reason;
  /// Empty if it is illegal, or if a limit came.
  std::optional<AttackValue> value;
  Stop stop = Stop::none;
};

/// Judges `attack`, in any order. An index out of range throws `InputError`; one used twice is illegal.
[[nodiscard]] AttackGrade grade_attack(const AttackBoard& board, const Attack& attack, const Limits& limits = {});

/// Every creature that may attack: "attack with everything". It is always legal. O(size of the board).
[[nodiscard]] Attack largest_attack(const AttackBoard& board);

/// Only what the rules require: "stay home". It is always legal. O(size of the board).
[[nodiscard]] Attack smallest_attack(const AttackBoard& board);

/// The combat that `attack` starts, as a question for the block solver. Its attacker i is `attack[i]`, and its
/// defenders are the board's. Throws `InputError` if the attack is illegal. O(size of the board).
[[nodiscard]] Board declare_attack(const AttackBoard& board, const Attack& attack);

/// One combat of a line of play. All indices are the board's, so in the second combat the attackers are indices
/// into `AttackBoard::defenders` and the blockers into `AttackBoard::attackers`.
struct Combat {
  Attack attack;
  Block blocks;
  /// One for each attacker, under the damage split that is best for the whole line.
  std::vector<Fight> fights;
  /// Of the player under attack: the life lost net of gains, the poison got, and how they lose if they do.
  std::int64_t life_lost = 0;
  std::int64_t poison = 0;
  std::optional<Loss> loss;
  /// Of the attacking player.
  std::int64_t life_gained = 0;
  /// The totals of `AttackBoard`'s two fields afterwards, whoever attacked. Empty if unlimited.
  std::optional<std::int64_t> life;
  std::optional<std::int64_t> attacker_life;
  /// In the attack back, the survivors under attack that are tapped, ascending. Empty in the first combat.
  std::vector<int> tapped;
  /// In the attack back, the -1/-1 counters from the first combat on each creature of the side that now attacks, and
  /// of the side that now defends. Empty if that side has none.
  std::vector<int> counters_on_attackers;
  std::vector<int> counters_on_defenders;
};

struct LineOfPlay {
  /// One a turn, until a player loses. Empty if a limit came.
  std::vector<Combat> combats;
  /// Empty if a limit came.
  std::optional<AttackValue> value;
  Stop stop = Stop::none;
};

/// How the game goes after `attack` when both play perfectly. Throws `InputError` if the attack is illegal.
[[nodiscard]] LineOfPlay explain_attack(const AttackBoard& board, const Attack& attack, const Limits& limits = {});

}  // namespace maximin::combat
