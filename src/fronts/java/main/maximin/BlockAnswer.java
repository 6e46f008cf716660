package maximin;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;

/**
 * The best block found. Scores are the defending player's, after the attacker's best damage split: the value of their
 * survivors, less that of the attacker's, less the price of life, poison and hits.
 *
 * @param <C> the engine's type for a creature
 */
public final class BlockAnswer<C> extends Answer {
  private final Side<C> attackers;
  private final List<Pairing<C>> blocks;
  private final Map<Integer, List<C>> gangsOfCreated = new HashMap<>();
  private final Optional<After<C>> after;

  BlockAnswer(JsonObject fields, Side<C> attackers, Side<C> defenders) {
    super(fields);
    this.attackers = attackers;
    List<Pairing<C>> pairings = new ArrayList<>();
    for (Object element : fields.list("blocks")) {
      List<?> pair = (List<?>) element;
      if (!defenders.has(pair.get(0))) {
        continue;
      }
      C blocker = defenders.at(pair.get(0));
      int created = ((Number) pair.get(1)).intValue() - attackers.creatures().size();
      if (created < 0) {
        pairings.add(new Pairing<>(blocker, attackers.at(pair.get(1))));
      } else {
        gangsOfCreated.computeIfAbsent(created, number -> new ArrayList<>()).add(blocker);
      }
    }
    blocks = List.copyOf(pairings);
    after = After.in(fields, attackers, defenders);
  }

  /**
   * Gives the block. It is legal, and no blocker in it is idle.
   *
   * @return the caller's own objects, in the order of the defenders
   */
  public List<Pairing<C>> blocks() {
    return blocks;
  }

  /**
   * Gives the blockers of one attacker. It takes time in proportion to the block.
   *
   * @param attacker one of the attackers
   * @return its blockers, in the order of the defenders; empty if it is unblocked
   * @throws IllegalArgumentException if it is not one of the attackers
   */
  public List<C> blockersOf(C attacker) {
    C listed = attackers.at(attackers.indexOf(attacker));
    return blocks.stream().filter(pairing -> pairing.attacker() == listed).map(Pairing::blocker).toList();
  }

  /**
   * Gives the blockers of an attacker that the {@link #prelude} creates, for which the caller has no object yet.
   *
   * @param number which one, from 0 in the order of their creation
   * @return its blockers, in the order of the defenders
   */
  public List<C> blockersOfCreated(int number) {
    return List.copyOf(gangsOfCreated.getOrDefault(number, List.of()));
  }

  /**
   * Gives the deaths and the life totals.
   *
   * @return empty without {@link Query#explain}, or if a limit came
   */
  public Optional<After<C>> after() {
    return after;
  }

  /**
   * Tells whether any block survives. If one is known to, this one does.
   *
   * @return {@link Survival#DIES} only when it is proven that none does
   */
  public Survival survival() {
    return Survival.of(fields());
  }

  /**
   * Gives this block's score.
   *
   * @return empty unless it survives
   */
  public OptionalDouble score() {
    return fields().number("score");
  }

  /**
   * Gives a score that no block beats. It equals the score when the answer is proven.
   *
   * @return empty when no block survives
   */
  public OptionalDouble bound() {
    return fields().number("bound");
  }

  /**
   * Tells whether this block is known to hold the {@linkplain Query#lifeFloor floor}.
   *
   * @return false too if there is no floor
   */
  public boolean holdsFloor() {
    return fields().isTrue("holds_floor");
  }

  /**
   * When no block survives, gives the least life at which one would; this block is that one.
   *
   * @return empty if some block survives, or if no life total helps
   */
  public OptionalLong lifeNeeded() {
    return fields().whole("life_needed");
  }

  @Override
  public String toString() {
    return blocks + " (" + (score().isPresent() ? "score " + score().getAsDouble() : survival()) + ", " + proof() + ")";
  }
}
