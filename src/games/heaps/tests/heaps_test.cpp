#include <gmock/gmock.h>

#include <algorithm>
#include <string>

#include "game_kit.hpp"
#include "maximin/heaps/game.hpp"
#include "maximin/heaps/notation.hpp"
#include "maximin/heaps/solve.hpp"
#include "plain_values.hpp"
#include "text_kit.hpp"

namespace maximin::heaps {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

const Limits unhurried{.time = std::chrono::hours(1)};

Sequence reaching(const Rule& rule, Heap heap) {
  Sequence sequence(rule);
  Budget budget(unhurried);
  EXPECT_TRUE(sequence.reach(heap, budget));
  return sequence;
}

std::string first_values(std::string_view rule) {
  const Sequence sequence = reaching(parse_rule(rule), 20);
  Position values;
  for (Heap heap = 0; heap <= 20; ++heap) values.push_back(sequence.grundy(heap));
  return to_string(values);
}

std::optional<Period> period_of(std::string_view rule) { return reaching(parse_rule(rule), max_heap).period(); }

void expect_plain_values(const Rule& rule, int count) {
  const Sequence sequence = reaching(rule, count - 1);
  const std::vector<int> values = plain_values(rule, count);
  int agreed = 0;
  while (agreed < count && sequence.grundy(agreed) == values[agreed]) ++agreed;
  EXPECT_EQ(agreed, count) << to_string(rule);
  if (const std::optional<Period> period = sequence.period(); period && period->start > 0) {
    EXPECT_NE(values[period->start - 1], values[period->start - 1 + period->length]) << to_string(rule);
  }
}

TEST(Heaps, HaveThePublishedValues) {
  EXPECT_EQ(first_values("0.77"), "0 1 2 3 1 4 3 2 1 4 2 6 4 1 2 7 1 4 3 2 1");   // OEIS A002186
  EXPECT_EQ(first_values("0.137"), "0 1 1 2 0 3 1 1 0 3 3 2 2 4 0 5 2 2 3 3 0");  // OEIS A002187
  EXPECT_EQ(first_values("half"), "0 0 1 0 2 1 3 0 4 2 5 1 6 3 7 0 8 4 9 2 10");  // OEIS A025480
}

TEST(Heaps, HaveThePublishedPeriods) {
  EXPECT_EQ(period_of("0.77"), (Period{71, 12}));      // OEIS A002186
  EXPECT_EQ(period_of("0.137"), (Period{52, 34}));     // OEIS A002187
  EXPECT_EQ(period_of("0.11377"), (Period{187, 32}));  // OEIS A071452
  EXPECT_EQ(period_of("0.127"), (Period{46'578, 4}));  // OEIS A071464
  EXPECT_EQ(period_of("2,3,7"), (Period{0, 5}));       // CGSuite
  EXPECT_EQ(period_of("1-100000"), (Period{0, 100'001}));
  EXPECT_EQ(period_of("0.0"), (Period{0, 1}));
}

TEST(Heaps, AllCodesOfThreeDigitsAgreeWithThePlainRecurrence) {
  for (int code = 0; code < 1024; ++code) {
    expect_plain_values(Rule::octal({code / 512 * 4, code / 64 % 8, code / 8 % 8, code % 8}), 400);
  }
}

TEST(Heaps, SparseSpacesAgreeWithThePlainRecurrence) {
  for (const char* code : {"0.16", "0.56", "0.376", "0.354", "0.106", "0.104", "0.6", "0.165"}) {
    expect_plain_values(parse_rule(code), 4000);
  }
}

TEST(Heaps, AllSubtractionSetsUpToNineAgreeWithThePlainRecurrence) {
  for (int set = 1; set < 512; ++set) {
    std::vector<Heap> amounts;
    for (int amount = 1; amount <= 9; ++amount) {
      if ((set >> (amount - 1) & 1) != 0) amounts.push_back(amount);
    }
    expect_plain_values(Rule::subtraction(amounts), 200);
  }
}

TEST(Heaps, ALongRunOfEqualValuesIsNoPeriod) {
  EXPECT_EQ(solve(parse_rule("subtract 5000"), {5000}).grundy, 1);
  EXPECT_EQ(solve(parse_rule("1,5000"), {5000}).grundy, 2);
}

TEST(Heaps, PassTheKit) {
  for (const char* rule : {"0.77", "4.07", "nim", "half", "2,3,7"}) {
    search::kit::expect_sound_rules(Rules{parse_rule(rule)}, {3, 0, 9},
                                    [](const Position& position) { return parse_position(to_string(position)); });
  }
}

TEST(Heaps, MovesInHugeHeapsWin) {
  search::Random random(1);
  for (const char* text : {"0.77", "0.137", "4.7", "nim", "half", "2,3,7"}) {
    Sequence sequence(parse_rule(text));
    for (int round = 0; round < 200; ++round) {
      const Position position{random.between(0, max_heap), max_heap - round, random.between(0, 50)};
      const Answer answer = solve(sequence, position);
      ASSERT_EQ(answer.move.has_value(), answer.grundy.value() != 0);
      if (!answer.move) continue;
      Heap counters = answer.move->take;
      for (const Heap left : answer.move->leave) counters += left;
      ASSERT_EQ(counters, position[answer.move->heap]);
      ASSERT_TRUE(sequence.rule() != Rule::half() || answer.move->take <= counters / 2);
      ASSERT_EQ(solve(sequence, Rules::play(position, *answer.move)).grundy, 0) << text;
    }
  }
}

TEST(Heaps, WithoutAPeriodALimitLeavesTheAnswerOpen) {
  const Answer answer = solve(parse_rule("0.007"), {10, max_heap}, {.limits = {.nodes = 100}});
  EXPECT_EQ(answer.stop, Stop::nodes);
  EXPECT_FALSE(answer.grundy || answer.move || answer.period);
  EXPECT_THAT(answer.values, ElementsAre(3, std::nullopt));
  EXPECT_EQ(solve(parse_rule("1,10^12"), {max_heap}, {.limits = {.memory = 100'000}}).stop, Stop::memory);
}

TEST(Heaps, EqualHeapsCancelWithoutBeingKnown) {
  const Answer answer = solve(parse_rule("0.007"), {max_heap, 3, max_heap});
  EXPECT_EQ(answer.grundy, 1);
  EXPECT_EQ(answer.move, (Move{1, 3, {}}));
}

TEST(Heaps, ASequenceGoesOnAfterEachLimit) {
  Sequence sequence(parse_rule("0.156"));
  while (!solve(sequence, {max_heap}, {.limits = {.nodes = 3}}).proven) ASSERT_FALSE(sequence.period());
  EXPECT_EQ(sequence.period(), period_of("0.156"));
}

TEST(Heaps, GrundysGameAgreesWithThePlainRecurrenceAndOeisA036685) {
  expect_plain_values(Rule::grundy(), 6000);
  const Sequence sequence = reaching(parse_rule("grundy"), 10'000);
  Heap last_lost = 10'000;
  while (sequence.grundy(last_lost) != 0) --last_lost;
  EXPECT_EQ(last_lost, 1222);
  EXPECT_FALSE(sequence.period());
  EXPECT_THROW((void)solve(Rule::grundy(), {}, {.prove_period = true}), InputError);
}

TEST(MisereHeaps, KaylesHasTheLostHeapsOfWinningWays) {
  Position lost;
  for (Heap heap = 0; heap <= 40; ++heap) {
    if (!solve(parse_rule("kayles"), {heap}, {.limits = unhurried, .misere = true}).wins.value()) lost.push_back(heap);
  }
  EXPECT_THAT(lost, ElementsAre(1, 4, 9, 12, 20));
}

TEST(MisereHeaps, AgreeWithTheWholeGame) {
  search::Random random(1);
  for (const char* text : {"nim", "half", "2,3,7", "3-5", "1,4,6", "4,9,10", "grundy", "0.123", "0.07", "4.12"}) {
    Sequence sequence(parse_rule(text));
    search::Solver twin(MisereRules{{sequence.rule()}}, unhurried);
    for (int round = 0; round < 40; ++round) {
      const Position position{random.between(0, 17), random.between(0, 9), random.between(0, 3)};
      const Answer answer = solve(sequence, position, {.limits = unhurried, .misere = true});
      const search::Solution<Move> truth = *twin.solve(position);
      ASSERT_EQ(answer.wins, truth.value > 0) << text << ": " << to_string(position);
      ASSERT_EQ(answer.move.has_value(), truth.value > 0 && truth.move);
      ASSERT_TRUE(!answer.move || std::ranges::count(truth.best_moves, *answer.move) == 1);
      ASSERT_FALSE(answer.grundy);
    }
  }
}

TEST(MisereHeaps, HugeHeapsAreAnsweredAtOnceOrLeftOpen) {
  const Options misere{.limits = {.nodes = 1000}, .misere = true};
  EXPECT_EQ(solve(Rule::nim(), {1, max_heap, 1}, misere).move, (Move{1, max_heap - 1, {1}}));
  EXPECT_EQ(solve(parse_rule("2,3,7"), {max_heap}, misere).wins, true);
  const Answer open = solve(parse_rule("0.77"), {max_heap}, misere);
  EXPECT_EQ(open.stop, Stop::nodes);
  EXPECT_FALSE(open.proven || open.wins || open.move);
}

TEST(HeapNotation, ThousandsAreNeverTakenForHeaps) {
  for (const char* text : {"1,200 7 30", "7, 1,200", "1,200;7", "12,500\n7", "1,000", "1,200", "12,345,678\n",
                           "[1,200, 7]", "5 1 000", "2\u00A0000"}) {
    EXPECT_THAT(kit::refusal([&] { return parse_position(text); }),
                testing::AnyOf(HasSubstr("one number or several"), HasSubstr("thousands")))
        << text;
  }
  EXPECT_THAT(kit::refusal([] { return parse_rule("subtract 1,200, 7"); }), HasSubstr("one number or several"));
  for (const char* text : {"1,200,7\n", "[1,200,7]", "1, 200, 7", "1 200 7"}) {
    EXPECT_THAT(parse_position(text), ElementsAre(1, 200, 7)) << text;
  }
  EXPECT_THAT(parse_position("100,200,300"), ElementsAre(100, 200, 300));
  EXPECT_THAT(parse_position("\"1,200\",7"), ElementsAre(1200, 7));
}

TEST(HeapNotation, ReadsTheUsualForms) {
  for (const char* text : {"2,3,7", "{7, 3, 2, 2}", "2 3 7", "Subtract 2-3, 7", "subtract:2..3,7", "0.0330003"}) {
    EXPECT_EQ(to_string(parse_rule(text)), "subtract 2, 3, 7") << text;
  }
  for (const char* text : {"0.77", ".77", " 0.7700\n", "Kayles"})
    EXPECT_EQ(to_string(parse_rule(text)), "0.77") << text;
  for (const char* text : {"4.0", "0.0", "nim", "half", "subtract 5", "subtract 1-9, 20"}) {
    EXPECT_EQ(to_string(parse_rule(text)), text);
  }
  EXPECT_THAT(parse_position("[\"12\", 0,\r\n10^18 1e3]\n"), ElementsAre(12, 0, max_heap, 1000));
}

TEST(HeapNotation, SaysWhereAndWhy) {
  const auto refusal = [](const auto& parse, const char* text) { return kit::refusal([&] { return parse(text); }); };
  EXPECT_THAT(refusal(parse_rule, "0.78"), HasSubstr("column 4: an octal code has only the digits 0 to 7"));
  EXPECT_THAT(refusal(parse_rule, "1.77"), HasSubstr("starts with 0. or 4."));
  EXPECT_THAT(refusal(parse_rule, "77"), HasSubstr("ambiguous"));
  EXPECT_THAT(refusal(parse_rule, "0,77"), HasSubstr("at least 1"));
  EXPECT_THAT(refusal(parse_rule, "0.33..."), HasSubstr("column 5: expected the end"));
  EXPECT_THAT(refusal(parse_rule, "1-10^18"), HasSubstr("at most 1000000"));
  EXPECT_THAT(refusal(parse_rule, "nimble"), HasSubstr("expected an octal code"));
  EXPECT_THAT(refusal(parse_position, "1\n2 -3"), HasSubstr("line 2, column 3: expected a heap's size"));
  EXPECT_THAT(refusal(parse_position, "1,000"), HasSubstr("without commas"));
  EXPECT_THAT(refusal(parse_position, "99999999999999999999"), HasSubstr("more than 10^18"));
  for (const char* text : {"", "[1, 2", "2.5", "1,,2", "3x"})
    EXPECT_NE(refusal(parse_position, text), "nothing was refused") << text;
  EXPECT_THAT(([] { (void)solve(Rule::nim(), {1, -1}); }), ThrowsMessage<InputError>(HasSubstr("heaps[1]")));
}

}  // namespace
}  // namespace maximin::heaps
