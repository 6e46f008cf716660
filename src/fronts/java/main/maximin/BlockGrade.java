package maximin;

import java.util.Optional;
import java.util.OptionalDouble;

/** The judgement of a given block, from {@link BlockQuery#grade}. The floor plays no part in it. */
public final class BlockGrade extends Answer {
  private final JsonObject given;
  private final Optional<After<Object>> after;

  BlockGrade(JsonObject fields, Side<?> attackers, Side<?> defenders) {
    super(fields);
    given = fields.object("given");
    after = After.in(given, attackers, defenders);
  }

  /**
   * Tells whether the block is known to be legal.
   *
   * @return false too if a limit left that open
   */
  public boolean legal() {
    return given.isTrue("legal");
  }

  /**
   * Tells why the block is illegal.
   *
   * @return empty unless it is known to be
   */
  public Optional<String> reason() {
    return Optional.ofNullable(given.string("reason"));
  }

  /**
   * Tells whether the block survives.
   *
   * @return {@link Survival#UNKNOWN} too if it is illegal
   */
  public Survival survival() {
    return Survival.of(given);
  }

  /**
   * Gives the block's score, as {@link BlockAnswer} defines it.
   *
   * @return empty unless it is legal and survives
   */
  public OptionalDouble score() {
    return given.number("score");
  }

  /**
   * Gives the score of the best block found, less this one's.
   *
   * @return empty unless both survive
   */
  public OptionalDouble behindBest() {
    return given.number("behind_best");
  }

  /**
   * Gives what the block gives up in the estimated chance of winning.
   *
   * @return empty unless the goal is {@link Goal#WIN}
   */
  public OptionalDouble chanceLost() {
    return given.number("chance_lost");
  }

  /**
   * Compares the block with the best, in a word.
   *
   * @return empty if it is illegal, or if the best is not proven
   */
  public Optional<Verdict> verdict() {
    return given.constant("verdict", Verdict.class);
  }

  /**
   * Gives the deaths and the life totals.
   *
   * @return with the caller's own objects; empty if the block is illegal, or if a limit came
   */
  public Optional<After<Object>> after() {
    return after;
  }

  @Override
  JsonObject move() {
    return given;
  }

  @Override
  public String toString() {
    return reason().orElse(score().isPresent() ? "score " + score().getAsDouble() : survival().name())
        + " (" + proof() + ")";
  }
}
