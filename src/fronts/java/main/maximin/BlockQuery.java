package maximin;

import java.util.Collection;
import java.util.EnumSet;
import java.util.Set;

/**
 * The question of how to block, from {@link Solver#block}.
 *
 * @param <C> the engine's type for a creature
 */
public final class BlockQuery<C> extends Query<C, BlockQuery<C>> {
  BlockQuery(CreatureWriter<C> writer, Collection<? extends C> attackers, Collection<? extends C> defenders) {
    super(writer, attackers, defenders);
  }

  /**
   * Says that the attack triggers have resolved, and that the board shows their results. Otherwise they are played.
   *
   * @return this query
   */
  public BlockQuery<C> afterAttackTriggers() {
    return set("after_attack_triggers", out -> out.value(true));
  }

  /**
   * Finds the best block: survival first, then the floor, then the score, each after the attacker's best damage split.
   * A table's board takes microseconds; at worst the search runs until a limit or an interrupt.
   *
   * @return the best block found, which is legal even if it is not proven
   * @throws IllegalArgumentException if a creature or a setting is out of range, or a keyword is not accepted
   */
  public BlockAnswer<C> solve() {
    return new BlockAnswer<>(sendForBest(), attackers(), defenders());
  }

  /**
   * Judges a block, such as the one that the engine would have made, and compares it with the best.
   *
   * @param block its pairings, in any order
   * @return its grade
   * @throws IllegalArgumentException as {@link #solve} does, or if a creature of the block is not on its side
   */
  public BlockGrade grade(Collection<? extends Pairing<? extends C>> block) {
    JsonWriter request = beginRequest().key("blocks").begin('[');
    for (Pairing<? extends C> pairing : block) {
      request.begin('[').value(defenders().indexOf(pairing.blocker()));
      request.value(attackers().indexOf(pairing.attacker())).end(']');
    }
    return new BlockGrade(send(request.end(']')), attackers(), defenders());
  }

  @Override
  BlockQuery<C> self() {
    return this;
  }

  @Override
  void writeBoard(JsonWriter out, CreatureWriter<C> creatures) {
    out.key("game").value("block");
    Set<Role> attacking = EnumSet.of(Role.EITHER, Role.ATTACKER, Role.DECLARED);
    Set<Role> defending = EnumSet.of(Role.EITHER, Role.BLOCKER);
    if (looksPastThisCombat()) {
      attacking.add(Role.BLOCKER);
      defending.add(Role.ATTACKER);
    }
    creatures.write(out, attackers(), attacking, defenders(), targets());
    creatures.write(out, defenders(), defending, attackers(), targets());
  }
}
