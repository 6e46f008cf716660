package maximin;

import java.util.Collection;
import java.util.EnumSet;
import java.util.Set;

/**
 * The question of how to attack, from {@link Solver#attack}.
 *
 * @param <C> the engine's type for a creature
 */
public final class AttackQuery<C> extends Query<C, AttackQuery<C>> {
  AttackQuery(CreatureWriter<C> writer, Collection<? extends C> attackers, Collection<? extends C> defenders) {
    super(writer, attackers, defenders);
  }

  /**
   * Says that the beginning of combat is over, and that the board shows its results.
   *
   * @return this query
   */
  public AttackQuery<C> afterBeginningOfCombat() {
    return set("after_beginning_of_combat", out -> out.value(true));
  }

  /**
   * Finds the attack that does best against perfect blocks. The cost grows quickly with the creatures and with a second
   * turn, so set a limit.
   *
   * @return the best attack found, which is legal even if it is not proven
   * @throws IllegalArgumentException if a creature or a setting is out of range, or a keyword is not accepted
   */
  public AttackAnswer<C> solve() {
    return new AttackAnswer<>(sendForBest(), attackers(), defenders(), targets());
  }

  @Override
  AttackQuery<C> self() {
    return this;
  }

  @Override
  void writeBoard(JsonWriter out, CreatureWriter<C> creatures) {
    out.key("game").value("attack");
    boolean later = looksPastThisCombat();
    Set<Role> both = EnumSet.of(Role.EITHER, Role.ATTACKER, Role.BLOCKER);
    creatures.write(out, attackers(), later ? both : EnumSet.of(Role.EITHER, Role.ATTACKER), defenders(), targets());
    creatures.write(out, defenders(), later ? both : EnumSet.of(Role.EITHER, Role.BLOCKER), attackers(), targets());
  }
}
