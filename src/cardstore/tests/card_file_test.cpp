#include <gmock/gmock.h>
#include <zlib.h>

#include "maximin/cards/import.hpp"
#include "maximin/error.hpp"
#include "text_kit.hpp"

namespace maximin::cards {
namespace {

using combat::Colors;
using testing::ElementsAre;
using testing::HasSubstr;

std::vector<Face> faces_of(std::string_view file, std::size_t step = 1 << 20) {
  kit::Trickle source(file, step);
  std::vector<Face> faces;
  read_card_file(source, [&](const Printing& printing) { faces.push_back(printing.face); });
  return faces;
}

std::string refusal_of(std::string_view file) {
  try {
    faces_of(file);
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

std::string gzipped(std::string text) {
  z_stream stream{};
  deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, MAX_WBITS + 16, 8, Z_DEFAULT_STRATEGY);
  std::string packed(deflateBound(&stream, text.size()), '\0');
  stream.next_in = reinterpret_cast<Bytef*>(text.data());
  stream.avail_in = text.size();
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_out = packed.size();
  deflate(&stream, Z_FINISH);
  packed.resize(stream.total_out);
  deflateEnd(&stream);
  return packed;
}

const Face heron{"Dusk Héron", "Creature — Bird", "2", "1", "Flying\nSay \"}]\\\"", Colors::blue};
const std::string scryfall_heron = R"({"object": "card", "name": "Dusk H\u00e9ron", "type_line": "Creature — Bird",
  "power": "2", "toughness": "1", "oracle_text": "Flying\nSay \"}]\\\"", "colors": ["U"], "color_identity": ["R"],
  "keywords": ["Trample"], "all_parts": [{"name": "Egg", "type_line": "Token Creature — Egg"}]})";
const std::string mtgjson_heron = R"({"name": "Dusk Héron", "type": "Creature — Bird", "types": ["Creature"],
  "power": "2", "toughness": "1", "text": "Flying\nSay \"}]\\\"", "colors": ["U"],
  "foreignData": [{"name": "Reiher", "type": "Kreatur", "text": "Fliegend"}]})";

TEST(CardFile, EveryShapeGivesTheSameCardHoweverItArrives) {
  const std::string set = R"({"name": "Fen", "type": "expansion", "cards": [)" + mtgjson_heron + R"(], "tokens": []})";
  for (const std::string& file : {
           scryfall_heron,
           "\xEF\xBB\xBF\r\n" + scryfall_heron + "\r\n\r\n",
           "[" + scryfall_heron + "]",
           R"({"object": "list", "has_more": false, "data": [)" + scryfall_heron + "]}",
           R"({"meta": {"version": "5"}, "data": {"Dusk Héron": [)" + mtgjson_heron + "]}}",
           R"({"meta": {}, "data": )" + set + "}",
           R"({"data": {"FEN": )" + set + "}}",
       }) {
    for (const std::size_t step : {1, 2, 7, 4096}) {
      EXPECT_THAT(faces_of(file, step), ElementsAre(heron)) << file;
      EXPECT_THAT(faces_of(gzipped(file), step), ElementsAre(heron)) << file;
    }
  }
}

TEST(CardFile, StreamsContainersTooLargeToParseWhole) {
  constexpr int count = 6000;
  std::string cards = mtgjson_heron;
  for (int i = 1; i < count; ++i) cards += "," + mtgjson_heron;
  const std::string file =
      R"({"data": {"FEN": {"size": 1, "cards": [)" + cards + R"(], "name": "Fen", "type": "core"}}})";
  EXPECT_EQ(faces_of(file), std::vector<Face>(count, heron));
}

TEST(CardFile, JoinedFilesAreOne) {
  EXPECT_THAT(faces_of(gzipped(scryfall_heron + "\n") + gzipped(mtgjson_heron)), ElementsAre(heron, heron));
}

TEST(CardFile, FacesTakeFromTheCardWhatTheyLack) {
  const std::vector<Face> faces = faces_of(R"(
    {"name": "Cub // Stray", "layout": "not_yet_invented", "colors": ["G"], "oracle_id": "1", "card_faces": [
      {"name": "Cub", "type_line": "Creature", "power": "1", "toughness": "1"},
      {"name": "Stray", "type_line": "Sorcery", "colors": ["R", "W"]}]}
    {"name": "Cub // Cub", "layout": "art_series", "card_faces": [{"name": "Cub", "type_line": "Card"}]}
    {"name": "Elk // Elk", "layout": "reversible_card", "card_faces": [{"name": "Elk", "type_line": "Creature"}]}
    {"name": "Cub // Stray", "faceName": "Cub", "type": "Creature", "layout": "token", "colors": null})");
  EXPECT_THAT(faces, ElementsAre(Face{"Cub", "Creature", "1", "1", "", Colors::green, Kind::card, "Cub // Stray", "1"},
                                 Face{"Stray", "Sorcery", "", "", "", Colors::red | Colors::white, Kind::card,
                                      "Cub // Stray", "1"},
                                 Face{"Elk", "Creature"},
                                 Face{"Cub", "Creature", "", "", "", std::nullopt, Kind::token, "Cub // Stray"}));
}

TEST(CardFile, GivesCostsLoyaltySetsAndArenaIdsOfEitherVendor) {
  MemorySource file(R"(
    {"name": "Oda // Ode", "set": "fen", "arena_id": 71, "card_faces": [
      {"name": "Oda", "type_line": "Planeswalker", "mana_cost": "{G}", "loyalty": "3"},
      {"name": "Ode", "type_line": "Battle", "defense": "4"}]}
    {"name": "Oda // Ode", "faceName": "Oda", "side": "a", "type": "Planeswalker", "layout": "", "manaCost": "{G}",
     "loyalty": "3", "setCode": "FEN", "identifiers": {"mtgArenaId": "71"}}
    {"name": "Bog", "type": "Land", "layout": "normal", "manaValue": 0, "printings": ["FEN", "TOR"]})");
  const Face oda{
      .name = "Oda", .type_line = "Planeswalker", .card_name = "Oda // Ode", .mana_cost = "{G}", .loyalty = "3"};
  std::vector<Printing> found;
  read_card_file(file, [&](const Printing& printing) { found.push_back(printing); });
  EXPECT_THAT(
      found,
      ElementsAre(Printing{oda, {"fen"}, 71},
                  Printing{{.name = "Ode", .type_line = "Battle", .card_name = "Oda // Ode", .loyalty = "4"}, {"fen"}},
                  Printing{oda, {"fen"}, 71},
                  Printing{{.name = "Bog", .type_line = "Land", .mana_cost = ""}, {"fen", "tor"}}));
}

TEST(CardFile, EveryCutIsRefused) {
  const std::string file = R"({"total": 10, "data": [)" + scryfall_heron + "]}";
  for (std::size_t length = 1; length < file.size(); ++length) {
    if ((file[length] & 0xC0) == 0x80) continue;  // Half a character is refused as that.
    EXPECT_THAT(refusal_of(file.substr(0, length)), HasSubstr("cut short")) << length;
  }
  const std::string packed = gzipped(file);
  for (std::size_t length = 2; length < packed.size(); ++length) {
    EXPECT_THAT(refusal_of(packed.substr(0, length)), HasSubstr("cut short")) << length;
  }
}

TEST(CardFile, SaysWhatIsWrongAndWhere) {
  std::string damaged = gzipped(scryfall_heron);
  damaged[damaged.size() - 6] ^= 1;
  const std::vector<std::pair<std::string, std::string>> cases = {
      {" \n", "it is empty"},
      {"[]", "no card"},
      {"name,power\nCub,1\n", "not JSON"},
      {"<!DOCTYPE html>", "web page"},
      {"BZh91AY", "bzip2"},
      {damaged, "gzip data is damaged"},
      {R"({"object": "error", "details": "Nothing found"})", "Nothing found"},
      {scryfall_heron + "\n{\"name\": \"Cub\" \"power\": 1}", "line 4, column 16: expected a comma or }"},
      {R"([{"name": "Cub", "type_line": "Creature", "power": []}])", R"("power" of "Cub" must be text)"},
      {R"({"type_line": "Creature"})", R"("name" of a card must be given)"},
      {std::string(100'000, '['), "nested too deeply"},
      {R"({"type_line": "", "a": ")" + std::string(600'000, 'a') + R"(", "b": ")" + std::string(600'000, 'b') + "\"}",
       "larger than 1 MB"},
  };
  for (const auto& [file, message] : cases) EXPECT_THAT(refusal_of(file), HasSubstr(message));
}

}  // namespace
}  // namespace maximin::cards
