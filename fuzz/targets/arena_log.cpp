#include "maximin/arena/log.hpp"
#include "maximin/json_review.hpp"
#include "promises.hpp"
#include "targets.hpp"

namespace maximin::fuzz {

void arena_log(std::string_view bytes) {
  const auto read_in_steps = [&](std::size_t step) {
    arena::LogReader reader;
    for (std::size_t at = 0; at < bytes.size(); at += step) reader.feed(bytes.substr(at, step));
    return reader.finish();
  };
  require(read_in_steps(bytes.size()) == read_in_steps(37), "a pipe reads as a file does");

  json::LogReview review(nullptr);
  review.feed(bytes);
  const std::string games = review.finish();
  require(games.starts_with("{\"games\"") || games.find("This file") != std::string::npos,
          "every game gives its decisions", games);
}

}  // namespace maximin::fuzz
