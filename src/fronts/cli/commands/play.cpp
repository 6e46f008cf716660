#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <limits>
#include <random>

#include "maximin/internal/letters.hpp"
#include "maximin/internal/phrases.hpp"
#include "maximin/internal/spelling.hpp"
#include "play/games.hpp"
#include "solve.hpp"

namespace maximin::cli {
namespace {

struct PlayableGame {
  std::string_view name;
  void (*play)(const PlaySetup&);
  /// Those of `options_of_some_games` that it takes.
  std::array<std::string_view, 4> options;
};

constexpr auto playable_games = std::to_array<PlayableGame>({
    {"block", play_block, {"--life", "--attacker-life", "--no-strict"}},
    {"attack", play_attack, {"--life", "--attacker-life", "--turns", "--no-strict"}},
    {"coins", play_coins, {"--turn"}},
    {"rectangle", play_rectangle, {}},
});
constexpr auto options_of_some_games =
    std::to_array<std::string_view>({"--life", "--attacker-life", "--turns", "--no-strict", "--turn"});

constexpr auto named_strengths = std::to_array<std::pair<std::string_view, int>>(
    {{"random", 0}, {"weak", 40}, {"fair", 70}, {"strong", 90}, {"perfect", search::perfect_strength}});

int chosen_strength(const Arguments& arguments) {
  const std::string_view text = arguments.text("--strength").value_or("perfect");
  for (const auto& [name, percent] : named_strengths) {
    if (text == name) return percent;
  }
  if (!is_numeral(text)) {
    throw InputError("--strength must be random, weak, fair, strong, perfect or 0 to 100, not " + quoted_excerpt(text));
  }
  return static_cast<int>(arguments.integer("--strength", 0, search::perfect_strength).value());
}

std::optional<std::string> chosen_position(const Arguments& arguments) {
  const std::vector<std::string> words(arguments.operands().begin() + 1, arguments.operands().end());
  const std::optional<std::string_view> file = arguments.text("--input");
  if (file && !words.empty()) throw InputError("give the position as an argument or with --input, not both");
  if (file == "-") throw InputError("standard input is for your moves; give the position as an argument or in a file");
  if (file) return Input(*file).read_all();
  if (!words.empty()) return joined(words, " ");
  if (arguments.has("--life") || arguments.has("--attacker-life")) {
    throw InputError("a random board has its own life totals; give a board too");
  }
  return std::nullopt;
}

Status run_play(const Arguments& arguments) {
  if (arguments.operands().empty()) throw InputError("which game? Play block, attack, coins or rectangle");
  const PlayableGame& game = *std::ranges::find(playable_games, arguments.operands().front(), &PlayableGame::name);
  for (const std::string_view option : options_of_some_games) {
    if (arguments.has(option) && std::ranges::count(game.options, option) == 0) {
      throw InputError(fmt::format("{} is no option of the game {}", option, game.name));
    }
  }
  const auto seed = arguments.integer("--seed", 0, std::numeric_limits<std::int64_t>::max());
  constexpr unsigned short_seeds = 1'000'000;
  game.play({.arguments = arguments,
             .position = chosen_position(arguments),
             .seed = static_cast<std::uint64_t>(seed ? *seed : std::random_device()() % short_seeds),
             .strength = chosen_strength(arguments)});
  return Status::done;
}

constexpr auto play_options = std::to_array<Option>({
    {"--as", "SIDE", "Your side", "attacker|defender|top|bottom|first|second"},
    {"--strength", "LEVEL", "random, weak, fair, strong, perfect (default), or the percentage of best moves"},
    {"--seed", "N", "Repeat a random position and the engine's random moves"},
    {"--input", "FILE", "Read the position from FILE"},
    {"--life", "N", "Block and attack: the defending player's life"},
    {"--attacker-life", "N", "Block and attack: the attacking player's life"},
    {"--turns", "N", "Attack: 2 includes the attack back (default 1)"},
    {"--no-strict", "", "Block and attack: play as if card text that is not understood did nothing"},
    {"--turn", "PLAYER", "Coins: who moves first (default top)", "top|bottom"},
    {"--time-limit", "SECONDS", "The longest that one search of the engine takes (default 10)"},
});

constexpr auto play_examples = std::to_array<std::string_view>({
    "maximin play rectangle 4x3",
    "maximin play coins --as bottom --strength fair",
    R"(maximin play block "2/2, 3/3 vs 1/4, 1/1, 0/1")",
    "maximin play attack --turns 2",
});

}  // namespace

search::Seat PlaySetup::seat(std::string_view first, std::string_view second, search::Seat otherwise) const {
  const std::optional<std::string_view> side = arguments.text("--as");
  if (!side) return otherwise;
  if (side != first && side != second) throw InputError(fmt::format("in this game, --as is {} or {}", first, second));
  return side == first ? search::Seat::first : search::Seat::second;
}

void PlaySetup::introduce(std::string_view rules) const {
  print_line(rules);
  const bool by_chance = !position || strength < search::perfect_strength;
  print_line(styled(Style::dim, fmt::format("In place of a move, type hint, undo, show, help or quit.{}",
                                            by_chance ? fmt::format(" (--seed {})", seed) : "")));
}

constinit const Command play_command{
    .name = "play",
    .operands = "GAME [POSITION]",
    .summary = "Play a game against the engine",
    .description =
        "GAME is block, attack, coins or rectangle. POSITION is written as for solve; without one, the game starts "
        "from a random position. You are the defender in block, the attacker in attack, top in coins and first in "
        "rectangle, unless --as says otherwise.\n\nIn place of a move, type hint, undo, show, help or quit. At the "
        "end, each of your moves that lost value is named, with a better one.",
    .options = play_options,
    .examples = play_examples,
    .run = run_play,
    .first_operand_choices = "block|attack|coins|rectangle",
};

}  // namespace maximin::cli
