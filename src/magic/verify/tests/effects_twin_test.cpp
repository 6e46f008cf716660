#include <gmock/gmock.h>

#include "game_kit.hpp"
#include "maximin/combat/verify.hpp"

namespace maximin::combat {
namespace {

TEST(Engine, AgreesWithTheReferee) { search::kit::expect_verified(verify_engine({.seed = 55197, .random = 2000})); }

TEST(Effects, AgreeWithTheSearchThatHasNoShortcuts) {
  search::kit::expect_verified(verify_effects({.seed = 55197, .random = 300}));
}

}  // namespace
}  // namespace maximin::combat
