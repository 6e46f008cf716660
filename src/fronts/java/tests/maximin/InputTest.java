package maximin;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class InputTest {
  private final Solver<Beast> solver = Beast.builder().build();
  private final Beast bear = Beast.of(2, 2);

  private BlockQuery<Beast> against(Beast attacker) {
    return solver.block(List.of(attacker), List.of(bear));
  }

  private static void assertRefused(String part, Executable call) {
    String message = assertThrows(IllegalArgumentException.class, call).getMessage();
    assertTrue(message.contains(part), message);
  }

  @Test
  void badInputSaysWhereAndWhy() {
    assertRefused("Ooze: attackers[0].toughness: ", against(new Beast("Ooze", 1, 0, List.of()))::solve);
    assertRefused("did you mean \"deathtouch\"", against(Beast.of(1, 1, "deathtuoch"))::solve);
    assertRefused("dancing", against(Beast.of(1, 1, "dancing"))::solve);
    assertRefused("life: ", against(bear).life(0)::solve);
    assertRefused("node_limit: ", against(bear).nodeLimit(-1)::solve);
    assertRefused("turns: ", solver.attack(List.of(bear), List.of()).turns(0)::solve);
    assertRefused("negative", () -> against(bear).timeLimit(Duration.ofNanos(-1)));
    assertRefused("the same object as attackers[0]", () -> solver.block(List.of(bear, bear), List.of()));
    assertRefused("at most 10000", () -> solver.block(Beast.herd(new Random(1), 10_001, 2), List.of()));
    assertRefused("not among the defenders", () -> against(bear).grade(List.of(new Pairing<>(Beast.of(7, 7), bear))));
    assertRefused("line 1, column", () -> Maximin.answer("{\"game\":"));
  }

  @Test
  void aValueMustBeANumberInRange() {
    for (double value : new double[] {Double.NaN, Double.POSITIVE_INFINITY, -1, 3e6, 1e13, 1e300}) {
      assertRefused("attackers[0].value: ",
          Beast.builder().value(beast -> value).build().block(List.of(bear), List.of())::solve);
    }
  }

  @Test
  void theLongestTimeIsAllowed() {
    assertTrue(against(bear).timeLimit(Duration.ofSeconds(Long.MAX_VALUE)).solve().proven());
  }

  @Test
  void namesInAnyScriptSurviveTheTrip() {
    for (String name : List.of("灰色熊", "Медведь", "دب", "Æther 🐻", "𠮷", "a \"]}\" \\", "[{", "\0\n\t\u001f")) {
      BlockQuery<Beast> query = against(new Beast(name, 2, 2, List.of()));
      String shown = Maximin.answer(query.toJson().replaceFirst("\\{", "{\"show_board\":true,"));
      JsonObject echoed = (JsonObject) JsonReader.read(shown).object("board").list("attackers").get(0);
      assertEquals(name, echoed.string("name"));
    }
    Beast flier = new Beast("鳥🐦", 1, 1, List.of("flying"));
    assertTrue(against(flier).grade(List.of(new Pairing<>(bear, flier))).reason().orElseThrow().contains("鳥🐦"));
    assertRefused("\"飛行🐻\"", against(Beast.of(1, 1, "飛行🐻"))::solve);
  }

  @Test
  void anEnginesOwnExceptionPasses() {
    Solver<Beast> faulty = Beast.builder().canBlock((blocker, attacker) -> List.of().get(0) == null).build();
    assertThrows(IndexOutOfBoundsException.class, faulty.block(List.of(bear), List.of(Beast.of(1, 1)))::solve);
  }

  @Test
  void tellsWhichKeywordsItAccepts() {
    List.of("First Strike", "protection from red", "hexproof", "persist", "banding", "cycling 2", "Unblockable")
        .forEach(keyword -> assertTrue(Maximin.acceptsKeyword(keyword), keyword));
    List.of("dancing", "deathtuoch", "", "\"")
        .forEach(keyword -> assertFalse(Maximin.acceptsKeyword(keyword), keyword));
  }

  @Test
  void answersAnyRequestInJson() {
    String answer = Maximin.answer("{\"id\": {\"error\": [1e3, \"\\/\"]}, \"game\": \"coins\", \"stacks\": [[4, 1]]}");
    assertTrue(answer.contains("\"value\":3,"), answer);
  }
}
