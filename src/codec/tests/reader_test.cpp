#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <limits>
#include <random>

#include "maximin/internal/json_reader.hpp"
#include "maximin/internal/json_writer.hpp"

namespace maximin::json {
namespace {

constexpr std::int64_t most = std::numeric_limits<std::int64_t>::max();

template <class Read>
std::string refusal_of(std::string_view text, const Read& read) {
  try {
    const Document document(text);
    read(document.root());
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

std::string syntax_error(std::string_view text) {
  return refusal_of(text, [](const Node&) {});
}

/// Touches every value, as a reader of any request might.
void walk(const Node& node) {
  if (node.is_string()) std::ignore = node.string();
  if (!node.is_array() && !node.is_object()) return;
  for (const Node item : Items(node)) walk(item);
}

TEST(JsonSyntax, AcceptsTheWholeGrammar) {
  for (const char* text : {"0", "-0.0e+0", "1E9", "[]", "{}", " [ 1 , [ ] , { \"a\" : null } ]\r\n", "\xEF\xBB\xBF{}",
                           R"("\"\\\/\b\f\n\r\t\u00e9")", "true", "false", "\"Æ🂡\""}) {
    EXPECT_EQ(syntax_error(text), "accepted") << text;
  }
}

TEST(JsonSyntax, RefusesAllElse) {
  for (const char* text : {"",
                           "01",
                           "1.",
                           ".5",
                           "+1",
                           "1e",
                           "--1",
                           "[1,]",
                           "[,1]",
                           "[1 2]",
                           "{\"a\"}",
                           "{\"a\":1,}",
                           "{a:1}",
                           "'a'",
                           "\"\\x\"",
                           "\"\\u12g4\"",
                           "\"a\nb\"",
                           "\"\xC0\x80\"",
                           "\"\xED\xA0\x80\"",
                           "nul",
                           "NaN",
                           "[}",
                           "{}{}",
                           "\"\\"}) {
    EXPECT_NE(syntax_error(text), "accepted") << text;
  }
}

TEST(JsonSyntax, SaysWhereAndWhy) {
  EXPECT_EQ(syntax_error("{\"é\": 1,\n \"b\" 2}"), "line 2, column 6: expected a colon, not \"2\"");
  EXPECT_EQ(syntax_error("{\"é\": [1"), "line 1, column 9: the JSON is cut short; expected a comma or ]");
  EXPECT_EQ(syntax_error(std::string(1'000'000, '[')), "line 1, column 34: the JSON is nested more than 32 deep");
}

TEST(JsonSyntax, DamagedTextIsRefusedOrSafeToRead) {
  const std::string sample = R"({"a":[1,-2.5e3,"x\"\u00e9\ud83d\ude00\\",{"b":null}],"c":[[],{}],"d":true})";
  std::mt19937 random(55197);
  int accepted = 0;
  for (int round = 0; round < 5000; ++round) {
    // Exactly as long as the text, so that a sanitizer sees any read past its end.
    std::vector<char> text(sample.begin(), sample.end());
    text[random() % text.size()] = sample[random() % sample.size()];
    accepted += refusal_of({text.data(), text.size()}, walk) == "accepted" ? 1 : 0;
  }
  EXPECT_GT(accepted, 500);
  for (std::size_t length = 0; length < sample.size(); ++length) {
    EXPECT_NE(syntax_error(sample.substr(0, length)), "accepted");
  }
}

TEST(JsonSyntax, LooksAtEveryByteOfALongString) {
  for (std::size_t place = 0; place < 20; ++place) {
    const auto with = [&](std::string_view middle) {
      return '"' + std::string(place, '#') + std::string(middle) + std::string(20 - place, '!') + '"';
    };
    for (const char* bad : {"\x1f", "\"", "\\q", "\xFF"}) EXPECT_NE(syntax_error(with(bad)), "accepted") << place;
    EXPECT_EQ('"' + Document(with("\\u00e9é\x7f")).root().string() + '"', with("éé\x7f"));
  }
}

TEST(JsonReader, CompactsAllButStrings) {
  EXPECT_EQ(Document(R"( { "a b" : [ 1 , { } , "c\" d" ] , "e" : null } )").root().compact(),
            R"({"a b":[1,{},"c\" d"],"e":null})");
}

TEST(JsonReader, IntegersAreExactInEveryForm) {
  const auto integer = [](std::string_view text) { return Document(text).root().integer(-most, most); };
  EXPECT_EQ(integer("999999999999999999"), 999'999'999'999'999'999);
  EXPECT_EQ(integer("\"-999999999999999999\""), -999'999'999'999'999'999);
  EXPECT_EQ(integer("2.0"), 2);
  EXPECT_EQ(integer("-0.0"), 0);
  EXPECT_EQ(integer("1e+18"), 1'000'000'000'000'000'000);
  EXPECT_EQ(integer("1.5e1"), 15);
  EXPECT_EQ(integer("1500e-2"), 15);
  for (const char* text : {"2.5", "1e19", "1e400", "1e-1", "9223372036854775808", "\"\"", "\"2x\"", "true", "[2]"}) {
    EXPECT_THROW(integer(text), InputError) << text;
  }
}

TEST(JsonReader, DecimalsAreExact) {
  EXPECT_EQ(Document("1999999.999").root().points().thousandths(), 1'999'999'999);
  EXPECT_EQ(Document("1.005").root().points().thousandths(), 1005);
  EXPECT_THROW(std::ignore = Document("0.0005").root().points(), InputError);
}

TEST(JsonReader, DecodesEscapes) {
  EXPECT_EQ(Document(R"("a\n\u00e9\ud83d\ude00\/")").root().string(), "a\né😀/");
  EXPECT_EQ(Document(R"("\ud83dx\ude00\ud83d\u0041")").root().string(), "\uFFFDx\uFFFD\uFFFDA");
}

TEST(JsonReader, ErrorsNameThePath) {
  const auto read = [](const Node& root) {
    for (const Node item : Fields(root).get("list").elements()) std::ignore = Fields(item).integer("n", 0, 9);
  };
  EXPECT_EQ(refusal_of(R"({"list":[{"n":1},{"n":"ten"}]})", read),
            R"(line 1, column 23: list[1].n: expected a whole number from 0 to 9, not "ten")");
  EXPECT_EQ(refusal_of(R"({"list":[{"n":1,"\u006e":2}]})", read),
            R"(line 1, column 17: list[0]: the field "n" is given twice)");
  EXPECT_EQ(refusal_of(R"({"list":null})", read), R"(line 1, column 1: the field "list" is missing)");
}

TEST(JsonReader, FindsAsMuchOfAPathAsExists) {
  const Document document(R"({"ab":0,"a":[[1,2],{"b":3}]})", 7);
  EXPECT_EQ(document.location_of("a[1].b"), (Location{7, 25}));
  EXPECT_EQ(document.location_of("a[0].b"), (Location{7, 14}));
  EXPECT_EQ(document.location_of("other"), (Location{7, 1}));
}

TEST(JsonWriter, PlacesCommas) {
  std::string text;
  Writer out(text);
  out.begin_object().field("a", std::vector{1, 2}).field("b", std::optional<bool>()).field("c", Points::parse("-0.5"));
  out.objects("d", std::vector{true, false}, [&](bool flag) { out.field("e", flag); }).end_object();
  EXPECT_EQ(text, R"({"a":[1,2],"b":null,"c":-0.5,"d":[{"e":true},{"e":false}]})");
}

TEST(JsonWriter, AnyBytesMakeOneLineOfValidJson) {
  std::string text;
  Writer(text).value("\"\\\n\x1b\xFFé\u2028");
  EXPECT_EQ(text, R"("\"\\\u000a\u001b\ufffdé\u2028")");
}

TEST(JsonWriter, OnlyIntegersPastTwoToThe53BecomeStrings) {
  constexpr std::int64_t edge = std::int64_t{1} << 53;
  std::string text;
  Writer(text, true).value(std::vector{edge, edge + 1, -edge - 1});
  EXPECT_EQ(text, R"([9007199254740992,"9007199254740993","-9007199254740993"])");
}

}  // namespace
}  // namespace maximin::json
