#include <gmock/gmock.h>

#include "maximin/combat/board.hpp"
#include "maximin/error.hpp"

namespace maximin::combat {
namespace {

std::string fault_of(const Board& board) {
  try {
    validate(board);
    return "none";
  } catch (const InputError& error) {
    return error.what();
  }
}

std::string fault_of_defender(const Creature& defender) { return fault_of({{{2, 2}}, {{1, 1}, defender}}); }

TEST(Validate, NamesTheFieldAndTheRange) {
  EXPECT_EQ(fault_of_defender({1, 0}), "defenders[1].toughness: must be from 1 to 1000000, not 0");
  EXPECT_THAT(fault_of_defender({max_number + 1, 1}), ::testing::StartsWith("defenders[1].power"));
  EXPECT_THAT(fault_of_defender({.value = Points::parse("-0.001")}), ::testing::EndsWith("not -0.001"));
  EXPECT_THAT(fault_of_defender({.can_block = std::vector{1}}), ::testing::HasSubstr("there is no attacker 1"));
  EXPECT_THAT(fault_of({.life = 0}), ::testing::StartsWith("life:"));
  EXPECT_THAT(fault_of({.poison = 10}), ::testing::StartsWith("poison:"));
}

TEST(Validate, AcceptsTheLimitsThemselves) {
  EXPECT_EQ(fault_of_defender({-max_number, max_number, {}, max_creatures - 1, max_number - 1, max_value}), "none");
  EXPECT_EQ(fault_of_defender({.count = max_creatures}), "defenders: more than 10000 creatures");
}

TEST(Validate, OnlyAnIndestructibleCreatureCarriesLethalDamage) {
  EXPECT_THAT(fault_of_defender({2, 2, {}, 1, 2}), ::testing::HasSubstr("dead already"));
  EXPECT_EQ(fault_of_defender({2, 2, {{Keyword::indestructible}}, 1, 2}), "none");
}

TEST(Validate, PersistNeedsAValue) {
  EXPECT_THAT(fault_of_defender({2, 2, {{Keyword::persist}}}), ::testing::HasSubstr("persist is not modelled"));
  EXPECT_EQ(fault_of_defender({2, 2, {{Keyword::persist}}, 1, 0, Points::whole(2)}), "none");
}

}  // namespace
}  // namespace maximin::combat
