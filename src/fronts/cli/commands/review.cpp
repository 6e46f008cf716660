#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>

#include "board.hpp"
#include "maximin/internal/input.hpp"
#include "maximin/internal/interrupt.hpp"
#include "maximin/internal/json_decisions.hpp"
#include "maximin/internal/phrases.hpp"
#include "maximin/internal/terminal.hpp"
#include "maximin/internal/unpacked_source.hpp"
#include "review/report.hpp"
#include "solve.hpp"

namespace maximin::cli {
namespace {

/// A file that moves a progress bar as it is read.
class LogFile final : public ByteSource {
 public:
  explicit LogFile(const std::string& path) : input_(path), size_(input_.size().value_or(0)) {}

  std::size_t read(std::span<char> buffer) override {
    const std::size_t count = input_.read(buffer);
    progress_.update(done_ += count, size_);
    return count;
  }

  [[nodiscard]] std::string name() const { return printable(input_.name()); }

 private:
  Input input_;
  std::uint64_t size_;
  std::uint64_t done_ = 0;
  Progress progress_{"Reading"};
};

/// Returns what is wrong with the file, if anything. Its games up to there are kept.
std::string read_log(const std::string& path, arena::LogReader& reader) {
  LogFile file(path);
  std::vector<char> buffer(std::size_t{64} << 10);
  try {
    UnpackedSource bytes(file);
    while (const std::size_t count = bytes.read(buffer)) reader.feed({buffer.data(), count});
  } catch (const InputError& error) {
    reader.end_file();
    return fmt::format("{}: {}", file.name(), error.what());
  }
  const arena::FileKind kind = reader.end_file();
  return kind == arena::FileKind::detailed ? "" : fmt::format("{} {}", file.name(), fault_of(kind));
}

arena::Log read_logs(const std::vector<std::string>& paths) {
  if (paths.empty()) throw InputError("review needs a Player.log of MTG Arena; maximin review --help says where it is");
  arena::LogReader reader;
  std::vector<std::string> faults;
  for (const std::string& path : paths) {
    if (std::string fault = read_log(path, reader); !fault.empty()) faults.push_back(std::move(fault));
  }
  arena::Log log = reader.finish();
  if (log.games.empty() && faults.size() == paths.size()) throw InputError(faults.front());
  for (const std::string& fault : faults) print_error(fmt::format("Note: {}.\n", fault));
  return log;
}

std::vector<ReviewedGame> chosen_games(const arena::Log& log, const Arguments& arguments, bool both_players) {
  constexpr int largest = 1'000'000;
  const std::optional<std::int64_t> only_game = arguments.integer("--game", 1, largest);
  const std::optional<std::int64_t> only_turn = arguments.integer("--turn", 1, largest);
  if (only_game > std::ssize(log.games)) {
    throw InputError(fmt::format("--game: the log holds {}", counted(std::ssize(log.games), "finished game")));
  }
  std::vector<ReviewedGame> games;
  int index = 0;
  for (const arena::GameRecord& record : log.games) {
    ++index;
    if (index != only_game.value_or(index)) continue;
    ReviewedGame& game = games.emplace_back(ReviewedGame{&record, index});
    for (arena::Decision& decision : decisions_of(record, card_store())) {
      if (decision.turn != only_turn.value_or(decision.turn) || !(decision.mine || both_players)) continue;
      game.decisions.push_back({std::move(decision)});
    }
  }
  return games;
}

/// Each thread takes the next decision that is left.
void grade_all(std::vector<ReviewedGame>& games, const Limits& limits) {
  constexpr unsigned most_threads = 4;
  std::vector<ReviewedDecision*> all;
  for (ReviewedGame& game : games) {
    for (ReviewedDecision& one : game.decisions) all.push_back(&one);
  }
  std::atomic<std::size_t> next = 0;
  const auto work = [&](Progress* progress) {
    for (std::size_t at = next++; at < all.size(); at = next++) {
      if (progress != nullptr) progress->update(at, all.size());
      all[at]->graded = questions::assess(all[at]->decision, limits);
    }
  };
  std::vector<std::future<void>> others(std::clamp(std::thread::hardware_concurrency(), 1U, most_threads) - 1);
  for (std::future<void>& other : others) other = std::async(std::launch::async, work, nullptr);
  Progress progress("Grading");
  work(&progress);
  for (std::future<void>& other : others) other.get();
}

void print_review_json(const std::vector<ReviewedGame>& games) {
  for (const ReviewedGame& game : games) {
    for (const ReviewedDecision& one : game.decisions) {
      print_json([&](json::Writer& out) {
        json::write_decision(out, *game.record, one.decision);
        json::write_assessment(out, one.decision.table, one.graded);
        out.field("index", game.index).field("won", game.record->won);
      });
    }
  }
}

/// Plays each real block through the engine, and fails if one ends otherwise than it did.
Status replay_blocks(const std::vector<ReviewedGame>& games, const Limits& limits) {
  int blocks = 0;
  int compared = 0;
  int agreeing = 0;
  for (const ReviewedGame& game : games) {
    for (const ReviewedDecision& one : game.decisions) {
      if (asks_attack(one.decision.table.moment)) continue;
      const questions::Reenactment played = questions::reenact(one.decision, limits);
      ++blocks;
      compared += played.agrees ? 1 : 0;
      agreeing += played.agrees == true ? 1 : 0;
      if (played.agrees == true) continue;
      print_line(fmt::format("Game {}, turn {}: {}: {}", game.index, one.decision.turn,
                             played.agrees ? "DIFFERS" : "not compared", printable(played.remark)));
    }
  }
  print_line(
      fmt::format("Of {}, {} compared, and {} ended as in the log.", counted(blocks, "block"), compared, agreeing));
  return agreeing == compared ? Status::done : Status::failed;
}

Status run_review(const Arguments& arguments) {
  arguments.refuse_both("--replay", "--json");
  const bool json = arguments.has("--json");
  const bool replay = arguments.has("--replay");
  Limits limits = questions::review_limits();
  if (const auto time = arguments.duration("--time-limit")) {
    limits.time = *time;
    limits.nodes.reset();
  }
  const arena::Log log = read_logs(arguments.operands());
  std::vector<ReviewedGame> games = chosen_games(log, arguments, json || replay || arguments.has("--all"));
  if (replay) return replay_blocks(games, limits);
  catch_interrupt();
  limits.cancelled = interrupted;
  grade_all(games, limits);

  arena::Shortages shortages;
  for (const ReviewedGame& game : games) {
    for (const ReviewedDecision& one : game.decisions) shortages.count(one.decision);
  }
  if (json) print_review_json(games);
  if (!json && !games.empty()) print_review(games, arguments.has("--game") || arguments.has("--turn"));
  for (const std::string& advice : advice_on(log, shortages)) json ? print_error(advice + "\n") : print_line(advice);
  return interrupted() ? Status::unproven : Status::done;
}

constexpr auto review_options = std::to_array<Option>({
    {"--game", "N", "Only the Nth game of the logs, in full"},
    {"--turn", "N", "Only that turn, in full"},
    {"--all", "", "Grade the opponent's decisions too"},
    {"--json", "", "Print a line of JSON for each decision of either player"},
    {"--time-limit", "SECONDS", "Search each decision for up to this long"},
    {"--replay", "", "For contributors: play each real block through the engine, and compare"},
});

constexpr auto review_examples = std::to_array<std::string_view>({
    "maximin review Player.log",
    "maximin review Player-prev.log Player.log --game 2 --turn 9",
});

}  // namespace

constinit const Command review_command{
    .name = "review",
    .operands = "FILE...",
    .summary = "Grade every attack and block of your MTG Arena games",
    .description =
        "Reads logs of MTG Arena, gzipped or not; - is standard input. Only games that have ended are reviewed. In "
        "Arena, turn on \"Detailed Logs (Plugin Support)\" under Options, Account. The log is Player.log, in "
        "%USERPROFILE%\\AppData\\LocalLow\\Wizards Of The Coast\\MTGA on Windows, and in ~/Library/Logs/Wizards Of The "
        "Coast/MTGA on macOS. Run maximin cards update first, for the text of the cards.",
    .options = review_options,
    .examples = review_examples,
    .run = run_review,
};

}  // namespace maximin::cli
