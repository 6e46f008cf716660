#include <fmt/core.h>

#include "maximin/arena/decisions.hpp"
#include "maximin/internal/phrases.hpp"

namespace maximin::arena {

std::string fault_of(FileKind kind) {
  if (kind == FileKind::other) return "is not a log of MTG Arena; take its Player.log or Player-prev.log";
  return "was written without detailed logs, so it holds no games. In MTG Arena, open Options, then Account, turn on "
         "\"Detailed Logs (Plugin Support)\" and restart. Games from then on can be reviewed";
}

std::vector<std::string> advice_on(const Log& log, const Shortages& shortages) {
  std::vector<std::string> advice;
  if (log.games.empty()) advice.emplace_back("No game that has ended is in the log.");
  if (log.unfinished > 0) {
    advice.push_back(fmt::format("Left out: {} whose end is not in the log.", counted(log.unfinished, "game")));
  }
  if (shortages.lacking_cards > 0) {
    advice.push_back(fmt::format(
        "{} of {} need the text of cards that are not in the store. To get every card with its Arena id, run maximin "
        "cards update, or import Scryfall's Default Cards.",
        shortages.lacking_cards, counted(shortages.decisions, "decision")));
  }
  return advice;
}

}  // namespace maximin::arena
