#pragma once

#include <array>
#include <vector>

#include "arguments.hpp"
#include "command.hpp"
#include "maximin/combat/notation.hpp"
#include "maximin/questions/combat.hpp"

/// Reading a board from the command line, and showing how it was read.
namespace maximin::cli {

inline constexpr Option no_strict_option{"--no-strict", "",
                                         "Answer as if card text that is not understood did nothing"};

inline constexpr auto board_options = std::to_array<Option>({
    {"--life", "N", "The defending player's life (default unlimited)"},
    {"--attacker-life", "N", "The attacking player's life (default unlimited)"},
    {"--turns", "N", "Combats to play, this one included"},
    {"--goal", "GOAL", "win if both life totals are known and --turns is not given, else score", "score|win"},
    {"--may-have", "CARDS", "The opponent may cast any one of these: \"Giant Growth, set:fdn, +3/+3, removal\""},
    {"--attacker-hand", "CARDS", "The attacking player's cards in hand, known to both"},
    {"--defender-hand", "CARDS", "The defending player's cards in hand, known to both"},
    {"--attacker-permanents", "CARDS", "All else that the attacking player controls, such as \"2 Forest\""},
    {"--defender-permanents", "CARDS", "All else that the defending player controls"},
    {"--attacker-graveyard", "CARDS", "The attacking player's graveyard"},
    {"--defender-graveyard", "CARDS", "The defending player's graveyard"},
    {"--poison", "N", "The defending player's poison counters"},
    {"--attacker-poison", "N", "The attacking player's poison counters"},
    {"--lands", "TYPES", "The defending player's land types, such as swamp,island"},
    {"--attacker-lands", "TYPES", "The attacking player's land types"},
    {"--exalted", "N", "Instances of exalted on the attacking player's other permanents"},
    {"--defender-exalted", "N", "Instances of exalted on the defending player's other permanents"},
    {"--life-floor", "N", "Keep the defending player's life above N if any block can"},
    {"--life-weight", "W", "What a point of life is worth (default 0.5)"},
    {"--poison-weight", "W", "What a poison counter costs (default 1)"},
    {"--loyalty-weight", "W", "What a point of damage to a planeswalker costs (default 1)"},
    {"--counter-weight", "W", "What a +1/+1 counter is worth, and a -1/-1 counter costs (default 2)"},
    {"--card-weight", "W", "What a card drawn, discarded or cast is worth (default 3)"},
    {"--token-weight", "W", "What a token that is no creature is worth (default 1)"},
    {"--strict", "", "Refuse card text that can matter and is not understood (the default)"},
    no_strict_option,
});

inline constexpr Option after_attack_triggers_option{"--after-attack-triggers", "",
                                                     "The attack triggers have resolved, and the board shows it"};
inline constexpr Option after_beginning_option{"--after-beginning-of-combat", "",
                                               "The beginning of combat is over, and the board shows it"};

/// The imported cards. The store is opened when the first name is looked up.
[[nodiscard]] combat::CardSource* card_store();

/// Reads `text` and the options above, which override what it says, into the table and the sets of `asked`. Throws
/// `InputError` unless the table is valid.
questions::StatedMove read_board(std::string_view text, const Arguments& arguments, combat::Side asker,
                                 questions::CombatQuestions& asked);

/// Prints each list with present and printed numbers, the settings that differ from the defaults, and `unread`.
void print_board(const questions::CombatQuestions& asked, const std::vector<combat::CardNote>& unread);

}  // namespace maximin::cli
