// What the WebAssembly module exports; web/package/calls.js is the other side. A call reads the bytes that were put at
// `maximin_input`, and leaves JSON at `maximin_output`.
#include <emscripten/emscripten.h>
#include <fmt/core.h>

#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "maximin/cards/catalog.hpp"
#include "maximin/error.hpp"
#include "maximin/internal/spelling.hpp"
#include "maximin/json.hpp"
#include "maximin/json_review.hpp"

namespace maximin::wasm {
namespace {

/// What a phone can spare for the tables of a search.
constexpr std::size_t max_search_memory = std::size_t{256} << 20;

/// Ends a call that needs cards. Loading them takes time that only JavaScript can wait for; it then calls again.
struct NeedsCards {};

/// Stands for the cards until they are loaded: it asks for them, unless it has been told why there are none.
class AbsentCards final : public combat::CardSource {
 public:
  using Found = std::shared_ptr<const combat::Card>;

  explicit AbsentCards(std::optional<std::string> reason) : reason_(std::move(reason)) {}

  Found find(std::string_view /*name*/) override { return none<Found>(); }
  Found find_by_short_name(std::string_view /*name*/) override { return none<Found>(); }
  Found find_by_arena_id(int /*id*/) override { return none<Found>(); }
  std::optional<std::vector<Found>> tricks_of_set(std::string_view /*code*/) override {
    return none<std::optional<std::vector<Found>>>();
  }
  std::vector<std::string> suggest(std::string_view /*name*/) override { return none<std::vector<std::string>>(); }
  std::vector<std::string> complete(std::string_view /*prefix*/, std::size_t /*limit*/) override {
    return none<std::vector<std::string>>();
  }
  std::optional<std::string> why_missing(std::string_view name) override {
    if (!reason_) throw NeedsCards();
    return fmt::format("cannot look up {}: {}", quoted_excerpt(name), *reason_);
  }

 private:
  template <class Result>
  [[nodiscard]] Result none() const {
    if (!reason_) throw NeedsCards();
    return {};
  }

  std::optional<std::string> reason_;
};

std::string input;
std::string output;
std::unique_ptr<cards::PackedCards> packed_cards;
/// It holds for one call: by the next, the device may be online again.
std::optional<std::string> why_no_cards;
std::optional<json::LogReview> log_review;

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE char* maximin_input(std::size_t size) {
  input.resize(size);
  return input.data();
}

EMSCRIPTEN_KEEPALIVE const char* maximin_output() { return output.data(); }

EMSCRIPTEN_KEEPALIVE std::size_t maximin_output_size() { return output.size(); }

/// Takes packed cards. False, with an error answer, if they are none.
EMSCRIPTEN_KEEPALIVE bool maximin_use_cards() {
  try {
    packed_cards = std::make_unique<cards::PackedCards>(std::exchange(input, {}));
    return true;
  } catch (const InputError& error) {
    output = json::error_answer(error.what());
    return false;
  }
}

/// Takes the reason why the next call has no cards.
EMSCRIPTEN_KEEPALIVE void maximin_lack_cards() { why_no_cards = input; }

/// Answers a request. False if it needs one of the two calls above first.
EMSCRIPTEN_KEEPALIVE bool maximin_solve() {
  AbsentCards absent(std::exchange(why_no_cards, std::nullopt));
  json::Host host{.cards = &absent, .max_memory = max_search_memory};
  if (packed_cards) host.cards = packed_cards.get();
  output.clear();
  try {
    json::answer(input, output, host);
    return true;
  } catch (const NeedsCards&) {
    return false;
  }
}

/// Starts on a log of MTG Arena. False as `maximin_solve` is.
EMSCRIPTEN_KEEPALIVE bool maximin_begin_log() {
  if (!packed_cards && !std::exchange(why_no_cards, std::nullopt)) return false;
  log_review.emplace(packed_cards.get());
  return true;
}

EMSCRIPTEN_KEEPALIVE void maximin_feed_log() { log_review->feed(input); }

EMSCRIPTEN_KEEPALIVE void maximin_end_log() {
  output = log_review->finish();
  log_review.reset();
}

}  // extern "C"

}  // namespace maximin::wasm
