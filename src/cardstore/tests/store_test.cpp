#include "maximin/cards/store.hpp"

#include <gmock/gmock.h>
#include <unistd.h>

#include <fstream>
#include <thread>

#include "maximin/cards/import.hpp"
#include "maximin/error.hpp"
#include "store/database.hpp"

namespace maximin::cards {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Optional;
using testing::ThrowsMessage;

class CardStore : public testing::Test {
 protected:
  ~CardStore() override { std::filesystem::remove_all(folder); }

  static Face beast(std::string name, std::string power = "2") {
    return {std::move(name), "Creature — Beast", std::move(power), "2"};
  }

  void add(const std::vector<Face>& faces) const {
    Import import(file);
    for (const Face& face : faces) import.add({face});
    import.commit("test");
  }

  void add_printings(const std::vector<Printing>& printings) const {
    Import import(file);
    for (const Printing& printing : printings) import.add(printing);
    import.commit("test");
  }

  std::string name_for(std::string_view typed) {
    const auto card = store.find_creature(typed);
    return card ? card->creature.name : "";
  }

  std::filesystem::path folder = std::filesystem::path(testing::TempDir()) / ("maximin-" + std::to_string(::getpid()));
  std::filesystem::path file = folder / "cards.sqlite";
  Store store{file};
};

TEST_F(CardStore, AnEmptyStoreNamesTheCommandAndMakesNoFile) {
  EXPECT_FALSE(store.find("Cub"));
  EXPECT_THAT(store.why_missing("Cub"), Optional(HasSubstr("maximin cards update")));
  EXPECT_THAT(store.complete("c", 5), IsEmpty());
  EXPECT_FALSE(std::filesystem::exists(folder));
}

TEST_F(CardStore, MatchesNamesHoweverTheyAreSpelt) {
  add({beast("Æsa-Dûn, Night's Eye"), beast("Pip & Pop"), beast("Hedge of Pins"), beast("Fen Wolf"), beast("小熊")});
  for (const char* typed : {"aesa dun nights eye", "ÆSA-DÛN, NIGHT’S EYE", "Aesa-Du\u0302n Night's Eye"}) {
    EXPECT_EQ(name_for(typed), "Æsa-Dûn, Night's Eye") << typed;
  }
  EXPECT_EQ(name_for("pip and pop"), "Pip & Pop");
  EXPECT_EQ(name_for("Hedges of Pins"), "Hedge of Pins");
  EXPECT_EQ(name_for("fen wolves"), "Fen Wolf");
  EXPECT_EQ(name_for("小熊"), "小熊");
  for (const char* typed : {"", "?", "Fen", "大熊", "' OR 1 --"}) EXPECT_EQ(name_for(typed), "") << typed;
}

TEST_F(CardStore, TakesEitherFaceOrBoth) {
  add({{.name = "Cub", .type_line = "Creature", .card_name = "Cub // Bear"},
       {.name = "Bear", .type_line = "Creature", .card_name = "Cub // Bear"},
       {.name = "Shrine", .type_line = "Land", .card_name = "Shrine // Idol"},
       {.name = "Idol", .type_line = "Creature", .card_name = "Shrine // Idol"}});
  EXPECT_EQ(name_for("bear"), "Bear");
  EXPECT_EQ(name_for("Cub // Bear"), "Cub");
  EXPECT_EQ(name_for("Shrine"), "Idol");
  EXPECT_EQ(name_for("shrine/idol"), "Idol");
  EXPECT_EQ(store.find("Shrine")->other_face, store.find("shrine/idol")->other_face);
  EXPECT_EQ(store.find("Shrine")->other_face->creature.name, "Idol");
  EXPECT_FALSE(store.find("Idol")->other_face);
  EXPECT_EQ(name_for("Cub // Idol"), "");
}

TEST_F(CardStore, SaysWhyAKnownNameIsNoCreature) {
  add({{"Cart", "Artifact — Vehicle", "3", "3", "Flying\nCrew 1"}});
  EXPECT_FALSE(store.find_creature("Cart"));
  EXPECT_THAT(store.why_missing("cart"), Optional(HasSubstr("if it has become one, write \"3/3 flying\"")));
  EXPECT_FALSE(store.why_missing("Barrow"));
}

TEST_F(CardStore, ACardBeatsATokenAndTokensThatDifferAreNotGuessed) {
  const auto token = [](Face face) {
    face.kind = Kind::token;
    return face;
  };
  add({beast("Cub", "1"), token(beast("Newt", "1"))});
  add({token(beast("Cub", "4")), token(beast("Newt", "1"))});
  EXPECT_EQ(store.find("Cub")->creature.power, 1);
  EXPECT_EQ(name_for("Newt"), "Newt");
  add({token(beast("Newt", "3"))});
  EXPECT_FALSE(store.find("Newt"));
  EXPECT_THAT(store.why_missing("Newt"), Optional(HasSubstr("2 different tokens")));
}

TEST_F(CardStore, ImportsAddUpAndTheLaterWordingWins) {
  for (const std::string oracle_id : {"", "7"}) {
    Face red = beast("Cub" + oracle_id, "1");
    red.colors = combat::Colors::red;
    red.oracle_id = oracle_id;
    add({red, beast("Elk")});
    add({beast(red.name, "5")});
    const combat::Creature cub = store.find(red.name)->creature;
    EXPECT_EQ(cub.power, 5);
    EXPECT_EQ(cub.colors, combat::Colors::red) << "the later file gave no colours";
    EXPECT_EQ(name_for("Elk"), "Elk");
  }
}

TEST_F(CardStore, ALaterImportErasesNothing) {
  for (const auto& [first_id, later_id] : {std::pair("", ""), {"1", "1"}, {"2", ""}, {"", "3"}}) {
    const std::string name = std::string("Kite ") + first_id + "x" + later_id;
    Face full{name, "Creature", "1", "2", "Flying", combat::Colors::red, Kind::card, "", first_id, "{R}", "3"};
    add_printings({{full, {"fen"}, 7}});
    add({{.name = name, .type_line = "Creature", .oracle_id = later_id}});
    full.oracle_id.clear();
    EXPECT_THAT(store.faces(name), ElementsAre(full));
    EXPECT_EQ(store.find_by_arena_id(7), store.find(name));
  }
}

TEST_F(CardStore, FindsCardsByShortNameSetAndArenaIdPackedOrNot) {
  add_printings({{{"Oda, Far Walker", "Legendary Creature", "1", "1"}, {"fen"}, 11},
                 {{"Oda, Far Walker", "Legendary Creature", "1", "1"}, {"bog"}, 12},
                 {{"Odalisk the Pale", "Legendary Creature", "1", "1"}},
                 {{"Ulf, Young", "Legendary Creature", "1", "1"}},
                 {{"Ulf the Old", "Legendary Creature", "2", "2"}},
                 {{"Hail", "Instant", "", "", "Tap\x1E all\x1F."}, {"fen", "tor"}},
                 {{"Lynx", "Creature", "2", "1", "Flash"}, {"fen"}},
                 {{"Recall", "Sorcery", "", "", "Flashback {1}"}, {"fen"}},
                 {{"Newt", "Token Creature", "1", "1", "", {}, Kind::token}, {}, 21},
                 {{"Newt", "Token Creature", "3", "3", "", {}, Kind::token}, {}, 22}});
  PackedCards packed(store.packed());
  for (Catalog* cards : std::initializer_list<Catalog*>{&store, &packed}) {
    EXPECT_EQ(cards->find_by_short_name("oda")->creature.name, "Oda, Far Walker");
    EXPECT_FALSE(cards->find_by_short_name("Ulf"));
    EXPECT_EQ(cards->find_by_arena_id(11), cards->find_by_arena_id(12));
    EXPECT_EQ(cards->find_by_arena_id(21)->creature.power, 1);
    EXPECT_EQ(cards->find_by_arena_id(22)->creature.power, 3);
    EXPECT_FALSE(cards->find_by_arena_id(0) || cards->find_by_arena_id(13));
    EXPECT_THAT(cards->tricks_of_set("FEN"), Optional(ElementsAre(cards->find("Hail"), cards->find("Lynx"))));
    EXPECT_THAT(cards->tricks_of_set("bog"), Optional(IsEmpty()));
    EXPECT_FALSE(cards->tricks_of_set("fe"));
    EXPECT_THAT(cards->suggest("Lyn"), ElementsAre("Lynx"));
    EXPECT_THAT(cards->complete("ne", 5), ElementsAre("Newt"));
  }
  EXPECT_EQ(packed.packed(), store.packed());
}

TEST_F(CardStore, EveryCutOfThePackedFormIsRefused) {
  add({beast("Cub"), beast("Elk")});
  const std::string bytes = store.packed();
  for (std::size_t length = 0; length < bytes.size(); ++length) {
    EXPECT_THROW(PackedCards(bytes.substr(0, length)), InputError) << length;
  }
}

TEST_F(CardStore, ALockedStoreIsRefusedAndNotWaitedFor) {
  add({beast("Cub")});
  Database other(file);
  other.execute("BEGIN EXCLUSIVE");
  EXPECT_THAT([&] { name_for("Cub"); }, ThrowsMessage<InputError>(HasSubstr("locked by another program")));
  other.execute("COMMIT");
  EXPECT_EQ(name_for("Cub"), "Cub");
}

TEST_F(CardStore, AnImportChangesAndBlocksNothingUntilItsCommit) {
  add({beast("Cub", "1")});
  Import slow(file);
  slow.add({beast("Elk")});
  {
    Import abandoned(file);
    abandoned.add({beast("Cub", "9")});
  }
  add({beast("Newt")});
  EXPECT_EQ(name_for("Elk"), "");
  slow.commit("slow");
  EXPECT_EQ(store.find("Cub")->creature.power, 1);
  EXPECT_EQ(slow.size().creatures, 3);
}

TEST_F(CardStore, SuggestsNearNames) {
  add({beast("Marsh Strider"), beast("Oda, Far Walker"), beast("Oda's Hound"), beast("Quartz Elk")});
  EXPECT_THAT(store.suggest("mars stirder"), ElementsAre("Marsh Strider"));
  EXPECT_THAT(store.suggest("Oda"), ElementsAre("Oda, Far Walker", "Oda's Hound"));
  EXPECT_THAT(store.suggest("Elk"), ElementsAre("Quartz Elk"));
  EXPECT_THAT(store.suggest("Zeppelin"), IsEmpty());
}

TEST_F(CardStore, CompletesStartsBeforeLaterWords) {
  add({beast("Quartz Elk"), beast("Élk Herd"), beast("Whelk"), beast("Elder Newt"), {"Elk Call", "Instant"}});
  EXPECT_THAT(store.complete("el", 9), ElementsAre("Elder Newt", "Elk Call", "Élk Herd", "Quartz Elk"));
  EXPECT_THAT(store.complete("ELK", 1), ElementsAre("Elk Call"));
}

TEST_F(CardStore, FollowsAFileThatIsReplaced) {
  add({beast("Cub")});
  EXPECT_EQ(name_for("Cub"), "Cub");
  std::filesystem::remove(file);
  add({beast("Elk")});
  EXPECT_EQ(name_for("Cub") + name_for("Elk"), "Elk");
}

TEST_F(CardStore, ServesManyThreadsDuringImports) {
  add({beast("Cub")});
  std::vector<std::jthread> threads;
  threads.reserve(4);
  for (int i = 0; i < 4; ++i) {
    threads.emplace_back([this, i] {
      add({beast("Elk " + std::to_string(i))});
      for (int round = 0; round < 20; ++round) EXPECT_EQ(name_for("Cub"), "Cub");
    });
  }
  threads.clear();
  EXPECT_EQ(store.complete("Elk", 9).size(), 4);
}

TEST_F(CardStore, RefusesALaterSchemaAndADamagedFile) {
  add({beast("Cub")});
  Database(file).execute("PRAGMA user_version = 3");
  EXPECT_THAT([&] { name_for("Cub"); }, ThrowsMessage<InputError>(HasSubstr("schema 3")));
  EXPECT_THAT([&] { add({beast("Elk")}); }, ThrowsMessage<InputError>(HasSubstr("schema 3")));
  std::ofstream(file) << std::string(4096, 'x');
  EXPECT_THAT([&] { name_for("Cub"); }, ThrowsMessage<InputError>(HasSubstr("damaged")));
}

}  // namespace
}  // namespace maximin::cards
