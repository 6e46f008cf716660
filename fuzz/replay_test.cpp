// Runs each target on its corpus, which needs no fuzzer.

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <iterator>
#include <vector>

#include "targets.hpp"

namespace maximin::fuzz {
namespace {

void replay(const char* name, void (*target)(std::string_view)) {
  int inputs = 0;
  for (const auto& entry : std::filesystem::directory_iterator(std::filesystem::path(MAXIMIN_CORPUS) / name)) {
    std::ifstream file(entry.path(), std::ios::binary);
    const std::string text(std::istreambuf_iterator<char>(file), {});
    // No spare byte follows the input, so that a sanitizer sees a read past its end.
    const std::vector<char> bytes(text.begin(), text.end());
    EXPECT_NO_THROW(target({bytes.data(), bytes.size()})) << entry.path();
    ++inputs;
  }
  EXPECT_GT(inputs, 0);
}

TEST(Corpus, ArenaLog) { replay("arena_log", arena_log); }
TEST(Corpus, BoardText) { replay("board_text", board_text); }
TEST(Corpus, CardFile) { replay("card_file", card_file); }
TEST(Corpus, Contest) { replay("contest", contest); }
TEST(Corpus, Csv) { replay("csv", csv); }
TEST(Corpus, PackedCards) { replay("packed_cards", packed_cards); }
TEST(Corpus, PositionText) { replay("position_text", position_text); }
TEST(Corpus, Protocol) { replay("protocol", protocol); }
TEST(Corpus, Request) { replay("request", request); }
TEST(Corpus, RulesText) { replay("rules_text", rules_text); }

}  // namespace
}  // namespace maximin::fuzz
