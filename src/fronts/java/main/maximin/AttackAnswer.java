package maximin;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * The best attack found. Outcomes and scores are the attacking player's, against perfect play.
 *
 * @param <C> the engine's type for a creature
 */
public final class AttackAnswer<C> extends Answer {
  private final List<C> attackers;
  private final Map<C, C> targets = new IdentityHashMap<>();
  private final Optional<After<C>> after;

  AttackAnswer(JsonObject fields, Side<C> side, Side<C> defenders, Side<C> permanents) {
    super(fields);
    List<?> attack = fields.list("attack");
    attackers = side.all(attack);
    List<?> indices = fields.list("targets");
    for (int i = 0; indices != null && i < attackers.size(); i++) {
      if (indices.get(i) != null) {
        targets.put(attackers.get(i), permanents.at(indices.get(i)));
      }
    }
    after = After.in(fields, side, defenders);
  }

  /**
   * Gives the attack, which is legal.
   *
   * @return the caller's own objects, in their order; empty to stay home. The {@link #prelude} may add others
   */
  public List<C> attackers() {
    return attackers;
  }

  /**
   * Tells what an attacker is to attack.
   *
   * @param attacker one of {@link #attackers}
   * @return one of the defender's permanents; empty for the player
   */
  public Optional<C> targetOf(C attacker) {
    return Optional.ofNullable(targets.get(attacker));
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
   * Gives this attack's exact score.
   *
   * @return empty unless the outcome is {@link Outcome#OPEN}
   */
  public OptionalDouble score() {
    return fields().number("score");
  }

  /**
   * Gives an outcome that no attack beats.
   *
   * @return the outcome itself when the answer is proven
   */
  public Outcome boundOutcome() {
    return fields().constant("bound_outcome", Outcome.class).orElseThrow();
  }

  /**
   * Gives a score that no attack beats. It equals the score when the answer is proven.
   *
   * @return empty unless {@link #boundOutcome} is {@link Outcome#OPEN}
   */
  public OptionalDouble bound() {
    return fields().number("bound");
  }

  @Override
  public String toString() {
    Object value = score().isPresent() ? "score " + score().getAsDouble() : outcome().map(Outcome::name).orElse("?");
    return attackers + " (" + value + ", " + proof() + ")";
  }
}
