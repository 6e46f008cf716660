package maximin;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

class CardsTest {
  private record Card(String name, int power, int toughness, String type, String cost, String text, List<Card> on) {
    static Card creature(String name, int power, int toughness, String text, Card... on) {
      return new Card(name, power, toughness, null, null, text, List.of(on));
    }

    static Card other(String name, String type, String cost, String text) {
      return new Card(name, 0, 0, type, cost, text, List.of());
    }
  }

  private final Solver.Builder<Card> builder = Solver.builder(Card::power, Card::toughness)
      .name(Card::name).typeLine(Card::type).manaCost(Card::cost).text(Card::text).attached(Card::on);
  private final Solver<Card> solver = builder.build();
  private final Card cub = Card.creature("Cub", 2, 2, null);
  private final Card ox = Card.creature("Ox", 3, 3, null);

  @Test
  void tellsTheDeathsAndTheLifeTotals() {
    Card leech = Card.creature("Leech", 1, 1, "Flying, lifelink");
    BlockQuery<Card> query = solver.block(List.of(cub, leech), List.of(ox)).life(5).attackerLife(9).goal(Goal.SCORE);
    assertEquals(Optional.empty(), query.solve().after());
    After<Card> after = new After<>(List.of(cub), List.of(), OptionalLong.of(4), OptionalLong.of(10));
    assertEquals(Optional.of(after), query.explain().solve().after());
    BlockGrade idle = query.grade(List.of());
    assertEquals(OptionalLong.of(2), idle.after().orElseThrow().life());
    assertEquals(Optional.of(Verdict.MISTAKE), idle.verdict());
  }

  @Test
  void playsRulesTextAttachmentsAndTricks() {
    Card charm = Card.other("Charm", "Enchantment - Aura", "{G}", "Enchant creature\nEnchanted creature has flying.");
    Card flier = Card.creature("Cub", 2, 2, null, charm);
    assertEquals(List.of(), solver.block(List.of(flier), List.of(ox)).solve().blocks());

    Card grove = Card.other("Grove", "Land", null, "{T}: Add {G}.");
    Card surge = Card.other("Surge", "Instant", "{G}", "Target creature gets +3/+3 until end of turn.");
    BlockQuery<Card> query = solver.block(List.of(cub), List.of()).life(5).attackerHand(List.of(surge));
    assertEquals(Survival.SURVIVES, query.solve().survival());
    assertEquals(Survival.DIES, query.attackerPermanents(List.of(grove)).solve().survival());
  }

  @Test
  void textThatIsNotUnderstoodThrowsUnlessItMayDoNothing() {
    Card riddle = Card.creature("Riddle", 2, 2, "Whenever Riddle attacks, it ponders the moon.");
    BlockQuery<Card> query = solver.block(List.of(riddle), List.of(ox));
    List<UnreadLine> lines = assertThrows(UnreadTextException.class, query::solve).lines();
    assertEquals(List.of(riddle.text()), lines.stream().map(UnreadLine::text).toList());
    assertEquals(lines, query.strict(false).solve().unmodelled());
  }

  @Test
  void aKeywordIsAcceptedOnlyIfItCanBeSolved() {
    for (String keyword : List.of("flying", "persist", "cycling 2", "Unblockable", "dancing")) {
      BlockQuery<Beast> query = Beast.builder().build().block(List.of(Beast.of(2, 2, keyword)), List.of());
      if (Maximin.acceptsKeyword(keyword)) {
        assertEquals(true, query.solve().proven(), keyword);
      } else {
        assertThrows(IllegalArgumentException.class, query::solve, keyword);
      }
    }
  }

  @Test
  void theNamesOfCountersStayText() {
    String request = builder.counters(card -> Map.of("a\":1}", 2)).build().block(List.of(cub), List.of()).toJson();
    assertEquals(true, request.contains("\"counters\":{\"a\\\":1}\":2}"), request);
  }
}
