#include "maximin/internal/text.hpp"

#include <gtest/gtest.h>

#include <array>
#include <random>

#include "maximin/internal/phrases.hpp"
#include "maximin/internal/spelling.hpp"
#include "maximin/internal/utf8.hpp"
#include "text_kit.hpp"

namespace maximin {
namespace {

using namespace std::string_literals;
using kit::refusal;

TEST(Text, MarksAndLineEndsGiveTheSameTextHoweverItArrives) {
  const std::string text = "4×3 Bär\n\n😀\tend\n";
  for (const std::string& bytes : {text, "\uFEFF" + text, "4×3 Bär\r\n\r\n😀\tend\r"s}) {
    for (std::size_t step = 1; step <= bytes.size(); ++step) {
      kit::Trickle source(bytes, step);
      EXPECT_EQ(read_text(source), text) << quoted_excerpt(bytes) << " in steps of " << step;
    }
  }
}

TEST(Text, LineEndsAgreeWithAPlainReplacement) {
  std::mt19937 random(1);
  for (int round = 0; round < 2000; ++round) {
    std::string bytes;
    std::string text;
    for (auto length = random() % 20; length > 0; --length) {
      const std::string piece = std::array{"a", "\r", "\n", "é"}[random() % 4];
      if (piece != "\n" || !bytes.ends_with('\r')) text += piece == "\r" ? "\n" : piece;
      bytes += piece;
    }
    kit::Trickle source(bytes, 1 + random() % 6);
    ASSERT_EQ(read_text(source), text) << quoted_excerpt(bytes);
  }
}

TEST(Text, TinyInputs) {
  EXPECT_EQ(decode_text(""), "");
  EXPECT_EQ(decode_text("\r"), "\n");
  EXPECT_EQ(decode_text("\uFEFF"), "");
}

TEST(Text, OtherBytesAreRefusedWithTheirPlaceAndTheWayOn) {
  const std::pair<std::string, std::string> cases[] = {
      {"4\xD7 3", "line 1, column 2: the byte 0xD7 is not UTF-8"},
      {"é\n\xE9 ", "line 2, column 1: the byte 0xE9 is not UTF-8"},
      {"ab\xE2\x82", "line 1, column 3: the byte 0xE2 is not UTF-8"},
      {"\xFF\xFE"
       "7\0"s,
       "line 1, column 1: this is UTF-16"},
      {"\xFE\xFF\0"
       "7"s,
       "line 1, column 1: this is UTF-16"},
      {"7\0"s, "line 1, column 2: the control character 0x00 is not text"},
      {"one two three\r\nÆther\0"s, "line 2, column 6: the control character 0x00 is not text"},
      {std::string(100'000, 'a') + "\x1b", "line 1, column 100001: the control character 0x1B is not text"},
  };
  for (const auto& [bytes, cause] : cases) {
    for (const std::size_t step : {2, 3, 4096}) {
      kit::Trickle source(bytes, step);
      EXPECT_EQ(refusal([&source] { return read_text(source); }), cause + "; " + std::string(how_to_save));
    }
  }
}

TEST(Text, NoiseCanBeKept) {
  MemorySource source("a\x01\xFF\r\nb");
  EXPECT_EQ(TextStream(source, {.keep_noise = true}).next(), "a\x01\xFF\nb");
}

TEST(Text, SizeIsCapped) {
  EXPECT_EQ(decode_text("abc", 3), "abc");
  EXPECT_EQ(refusal([] { return decode_text("abcd", 3); }), "the input is longer than 3 bytes");
  kit::Endless source('a');
  EXPECT_EQ(refusal([&] { return read_text(source, 1 << 20); }), "the input is longer than 1 MB");
}

TEST(Text, AStreamGivesWhatItHasAndKnowsItsPlace) {
  kit::Trickle source("ab\rcd\re", 3);
  TextStream stream(source, {.keep_noise = true});
  EXPECT_EQ(stream.next(), "ab\n");
  EXPECT_EQ(stream.next(), "cd\n");
  EXPECT_EQ(stream.location(1), (Location{2, 2}));
  EXPECT_EQ(stream.next(), "e");
  EXPECT_EQ(stream.next(), "");
  EXPECT_EQ(stream.location(0), (Location{3, 2}));
}

TEST(Text, SpacesIncludeUnicodes) {
  EXPECT_EQ(trim_spaces("\n\u00A0 a à\u2009\t\n"), "a à");
  EXPECT_EQ(trim_spaces(" \n"), "");
  EXPECT_EQ(space_length("\n"), 0);
}

TEST(Utf8, CharactersRoundTripAndFalseFormsAreNone) {
  for (const char32_t code : {0x7F, 0x80, 0x7FF, 0x800, 0xD7FF, 0xE000, 0xFFFF, 0x10000, 0x10FFFF}) {
    std::string text;
    append_utf8(text, code);
    EXPECT_EQ(first_character(text).code, code);
    EXPECT_EQ(first_character(text).length, text.size());
  }
  for (const char* bytes : {"", "\x80", "\xC0\x80", "\xE0\x9F\xBF", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xE2\x82"}) {
    EXPECT_EQ(first_character(bytes).length, 0) << quoted_excerpt(bytes);
  }
}

TEST(Spelling, DistanceCountsEachKindOfSlipOnce) {
  for (const char* typed : {"deathtuoch", "deathtoch", "deathttouch", "deathtouck"}) {
    EXPECT_EQ(edit_distance(typed, "deathtouch", 9), 1) << typed;
  }
  EXPECT_EQ(edit_distance("kitten", "sitting", 9), 3);
  EXPECT_EQ(edit_distance("kitten", "sitting", 2), 2);
  EXPECT_EQ(edit_distance("", "abc", 9), 3);
  EXPECT_EQ(edit_distance("same", "same", 9), 0);
}

TEST(Spelling, ExcerptsAreShortAndHarmless) {
  EXPECT_EQ(quoted_excerpt("Bär\x1b[2J\n\xFF\u009B"), R"("Bär\x1b[2J\x0a\xff\xc2\x9b")");
  std::string turning;
  append_utf8(turning, 0x202E);
  EXPECT_EQ(quoted_excerpt(turning), R"("\xe2\x80\xae")");
  EXPECT_EQ(quoted_excerpt(std::string(1000, 'a')), '"' + std::string(60, 'a') + "...\"");
}

TEST(Phrases, ListsAreSplitAndWorded) {
  EXPECT_EQ(split_at(" a b,;c\u00A0, ", ",;"), (std::vector<std::string_view>{"a b", "c"}));
  EXPECT_EQ(joined({"", "b"}, "; "), "; b");
  EXPECT_EQ(listed({"a", "b", "c"}, " or "), "a, b or c");
  EXPECT_EQ(counted(1, "ply", "plies"), "1 ply");
  EXPECT_EQ(counted(2, "ply", "plies"), "2 plies");
  EXPECT_EQ(counted(0, "coin"), "0 coins");
}

}  // namespace
}  // namespace maximin
