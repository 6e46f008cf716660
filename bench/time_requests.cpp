#include <fmt/core.h>

#include <algorithm>
#include <ctime>
#include <fstream>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

#include "maximin/cards/catalog.hpp"
#include "maximin/json.hpp"

/// Usage: maximin_time_requests PACKED_CARDS [--each] < REQUESTS
///
/// Answers one request a line, and prints the spread of the processor times. The cards are what `maximin cards pack`
/// writes. Each card's text is read before the clock starts, as it is in a program that has met the card.
namespace {

struct Timing {
  double milliseconds = 0;
  maximin::json::Status status = maximin::json::Status::error;
};

Timing time_request(const std::string& request, maximin::combat::CardSource& cards) {
  std::string answer;
  maximin::json::answer(request, answer, {.cards = &cards, .cancelled = [] { return true; }});
  const std::clock_t start = std::clock();
  const maximin::json::Status status = maximin::json::answer(request, answer, {.cards = &cards});
  return {1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC, status};
}

void report(std::vector<Timing> timings) {
  using maximin::json::Status;
  const auto refused = std::erase_if(timings, [](const Timing& timing) { return timing.status == Status::error; });
  fmt::print("{} refused; of {} others, {} proven", refused, timings.size(),
             std::ranges::count(timings, Status::proven, &Timing::status));
  std::ranges::sort(timings, {}, &Timing::milliseconds);
  for (const std::size_t percent : {50, 90, 95, 99}) {
    if (!timings.empty())
      fmt::print(", {}% within {:.3f} ms", percent, timings[(timings.size() - 1) * percent / 100].milliseconds);
  }
  fmt::print("\n");
}

}  // namespace

int main(int count, char** arguments) try {
  if (count < 2) throw std::invalid_argument("usage: maximin_time_requests PACKED_CARDS [--each] < REQUESTS");
  std::ostringstream bytes;
  bytes << std::ifstream(arguments[1], std::ios::binary).rdbuf();
  maximin::cards::PackedCards cards(std::move(bytes).str());
  std::vector<Timing> timings;
  for (std::string request; std::getline(std::cin, request);) {
    const Timing& timing = timings.emplace_back(time_request(request, cards));
    if (count > 2) fmt::print("{:.3f}\t{}\t{}\n", timing.milliseconds, static_cast<int>(timing.status), request);
  }
  report(std::move(timings));
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
