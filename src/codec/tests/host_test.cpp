#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <pthread.h>

#include <array>
#include <random>

#include "maximin/cards/face.hpp"
#include "maximin/combat/card_source.hpp"
#include "maximin/json.hpp"

namespace maximin::json {
namespace {

using testing::HasSubstr;

class TwoCards final : public combat::CardSource {
 public:
  std::shared_ptr<const combat::Card> find(std::string_view name) override {
    cards::Face face{.name = std::string(name), .type_line = "Creature", .power = "2", .toughness = "1"};
    face.colors = combat::Colors::none;
    if (name == "Moth") {
      face.text = "Flying";
    } else if (name == "Blob") {
      face.power = "*";
      face.text = "Blob's power is equal to the mood of the moon.";
    } else {
      return nullptr;
    }
    return std::make_shared<combat::Card>(cards::read_card(face));
  }
  std::vector<std::string> suggest(std::string_view) override { return {"Moth"}; }
  std::optional<std::string> why_missing(std::string_view) override { return std::nullopt; }
};

std::string ask(std::string_view request, const Host& host = {}) {
  std::string out;
  answer(request, out, host);
  return out;
}

std::string ask_with_cards(const std::string& fields) {
  TwoCards cards;
  return ask(R"({"game":"block","defenders":[[3,3]],)" + fields + "}", {.cards = &cards});
}

/// A board that takes a real search.
std::string searched_request(const std::string& more_fields = "") {
  std::mt19937 random(2005);
  const auto side = [&](int size, unsigned least, unsigned spread) {
    std::string list;
    for (int i = 0; i < size; ++i) {
      list += i == 0 ? "[[" : ",[";
      list += std::to_string(least + random() % spread) + ',';
      list += std::to_string(least + random() % spread) + ']';
    }
    return list + ']';
  };
  const std::string attackers = side(6, 3, 5);
  return R"({"game":"block","attackers":)" + attackers + R"(,"defenders":)" + side(10, 1, 4) + more_fields + '}';
}

TEST(JsonHost, AnswersAreAppended) {
  std::string out = "before ";
  EXPECT_EQ(answer(R"({"game":"rectangle","width":0})", out, {}, 12), Status::error);
  EXPECT_THAT(out, testing::StartsWith(R"(before {"error":{"message":"line 12, column 29: width: expected)"));
  EXPECT_EQ(error_answer("too busy"), R"({"error":{"message":"too busy","cause":"too busy"}})");
}

TEST(JsonHost, ARequestCannotRaiseTheCapOnTime) {
  const std::string request = searched_request(R"(,"time_limit_ms":9223372036854775807)");
  EXPECT_THAT(ask(request), HasSubstr(R"("proven":true)"));
  EXPECT_THAT(ask(request, {.max_time = std::chrono::milliseconds(0)}), HasSubstr(R"("stop":"time")"));
}

TEST(JsonHost, CancellingGivesAnUnprovenAnswer) {
  std::string out;
  EXPECT_EQ(answer(searched_request(), out, {.cancelled = [] { return true; }}), Status::unproven);
  EXPECT_THAT(out, HasSubstr(R"("stop":"cancelled")"));
}

TEST(JsonHost, ItsOwnExceptionPassesAndLeavesTheOutputAlone) {
  std::string out = "before";
  EXPECT_THROW(answer(searched_request(), out, {.cancelled = []() -> bool { throw std::range_error("host"); }}),
               std::range_error);
  EXPECT_EQ(out, "before");
}

TEST(JsonHost, ManyThreadsOnSmallStacksAgree) {
  const auto ask_all = [](void* answers) -> void* {
    *static_cast<std::string*>(answers) = ask(searched_request(R"(,"explain":true)")) + ask(std::string(100'000, '[')) +
                                          ask(R"({"game":"block","board":"2/2 trample vs 2x 1/1","top":2})");
    return nullptr;
  };
  std::string expected;
  ask_all(&expected);
  pthread_attr_t small_stack;
  pthread_attr_init(&small_stack);
  pthread_attr_setstacksize(&small_stack, std::size_t{256} << 10);
  std::array<pthread_t, 4> threads{};
  std::array<std::string, 4> answers;
  for (std::size_t i = 0; i < threads.size(); ++i) {
    ASSERT_EQ(pthread_create(&threads[i], &small_stack, ask_all, &answers[i]), 0);
  }
  for (const pthread_t thread : threads) pthread_join(thread, nullptr);
  pthread_attr_destroy(&small_stack);
  EXPECT_THAT(answers, testing::Each(expected));
}

TEST(JsonLands, APluralIsReadAndASlipRefused) {
  const std::string walker = R"("attackers":[{"power":1,"toughness":1,"keywords":["islandwalk"]}],)";
  EXPECT_THAT(ask_with_cards(walker + R"("lands":["Islands"])"), HasSubstr(R"("blocks":[],)"));
  EXPECT_THAT(ask_with_cards(walker + R"("lands":["ilsand"])"), HasSubstr(R"(did you mean \"island\"?)"));
}

TEST(JsonCards, ACardFillsInWhatIsNotGiven) {
  EXPECT_THAT(ask_with_cards(R"("attackers":[{"card":"Moth"}])"),
              HasSubstr(R"("blocks":[],"survives":true,"outcome":"open","score":2,)"));
  EXPECT_THAT(ask_with_cards(R"("attackers":[{"card":"Moth","keywords":[]}])"), HasSubstr(R"("blocks":[[0,0]])"));
  EXPECT_THAT(ask_with_cards(R"("attackers":[{"card":"Blob","power":6}],"show_board":true,"strict":false)"),
              HasSubstr(R"("name":"Blob","power":6,"toughness":1)"));
}

TEST(JsonCards, ACardMayBeWrittenAsOnABoard) {
  const auto board = [](const std::string& creature) {
    return ask_with_cards(R"("show_board":true,"attackers":[{)" + creature + "}]");
  };
  EXPECT_EQ(board(R"("card":"2 Moth (ABC) 120")"), board(R"("card":"Moth","count":2)"));
  EXPECT_THAT(board(R"("card":"tapped [[Moth]] +1/+1")"), HasSubstr(R"("power":3,"toughness":2,)"));
  EXPECT_EQ(board(R"("card":"2x Moth","count":3)"), board(R"("card":"Moth","count":3)"));
  EXPECT_THAT(board(R"("card":"Moth, Moth")"), HasSubstr(R"("path":"attackers[0].card")"));
}

TEST(JsonCards, RefusalsSayWhatToDo) {
  EXPECT_THAT(ask_with_cards(R"("attackers":[{"card":"Blob"}])"), HasSubstr("power"));
  EXPECT_THAT(ask_with_cards(R"("attackers":[{"card":"Mth"}])"), HasSubstr(R"(did you mean \"Moth\"?)"));
}

}  // namespace
}  // namespace maximin::json
