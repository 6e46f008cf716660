package maximin;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;

class AttackTest {
  private final Solver<Beast> solver = Beast.builder().build();
  private final Beast drake = Beast.of(3, 3, "flying");
  private final Beast bear = Beast.of(2, 2);

  @Test
  void findsTheWinInTheCallersObjects() {
    AttackAnswer<Beast> answer = solver.attack(List.of(drake), List.of(bear)).life(3).solve();
    assertSame(drake, answer.attackers().get(0));
    assertEquals(Optional.of(Outcome.WIN), answer.outcome());
    assertEquals(Outcome.WIN, answer.boundOutcome());
    assertEquals(OptionalDouble.empty(), answer.score());
    assertTrue(answer.proven());
  }

  @Test
  void staysHomeWhenTheCounterattackWouldKill() {
    AttackQuery<Beast> query = solver.attack(List.of(drake), List.of(bear)).life(20).attackerLife(2);
    assertEquals(List.of(), query.solve().attackers());
    assertTrue(query.solve().estimatedChance().isPresent());
    assertEquals(List.of(drake), query.goal(Goal.SCORE).solve().attackers());
    AttackAnswer<Beast> answer = query.turns(2).solve();
    assertEquals(List.of(), answer.attackers());
    assertEquals(OptionalDouble.of(2), answer.score());
    assertEquals(answer.score(), answer.bound());
  }

  @Test
  void asksTheEngineAboutTheCounterattackOnlyForTwoTurns() {
    Solver<Beast> unblockable = Beast.builder().canBlock((blocker, attacker) -> false).build();
    assertEquals(Optional.of(Outcome.LOSS),
        unblockable.attack(List.of(drake), List.of(bear)).attackerLife(2).turns(2).solve().outcome());
    Solver<Beast> oneWay = Beast.builder().canBlock((blocker, attacker) -> {
      assertSame(bear, blocker);
      return true;
    }).build();
    assertEquals(List.of(drake), oneWay.attack(List.of(drake), List.of(bear)).solve().attackers());
  }

  @Test
  void leavesOutWhatCannotAttack() {
    Solver<Beast> sick = Beast.builder().summoningSick(beast -> beast == bear).build();
    assertEquals(List.of(drake), sick.attack(List.of(bear, drake), List.of()).solve().attackers());
  }

  @Test
  void theAttackersOwnStateReachesTheSolver() {
    AttackQuery<Beast> query = solver.attack(List.of(drake), List.of(Beast.of(1, 1, "infect", "swampwalk")))
        .turns(2).attackerPoison(8).attackerLands(List.of("swamp"));
    assertEquals(Optional.of(Outcome.OPEN), query.solve().outcome());
    assertEquals(Optional.of(Outcome.LOSS), query.defenderExalted(1).solve().outcome());
  }
}
