package maximin;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;

/** How far a search got, and what comes of its move. Answers are immutable. */
public abstract sealed class Answer permits AttackAnswer, BlockAnswer, BlockGrade {
  private final JsonObject fields;

  Answer(JsonObject fields) {
    this.fields = fields;
  }

  /**
   * Tells whether everything in this answer is exact.
   *
   * @return false if a limit or an interrupt came first
   */
  public boolean proven() {
    return fields.isTrue("proven");
  }

  /**
   * Tells what ended the search early.
   *
   * @return empty when the answer is proven
   */
  public Optional<Stop> stop() {
    return fields.constant("stop", Stop.class);
  }

  /**
   * Tells how much work the search took.
   *
   * @return the work, in the unit of {@link Query#nodeLimit}
   */
  public long nodes() {
    return (long) fields.number("nodes").orElseThrow();
  }

  /**
   * Gives the move's exact outcome.
   *
   * @return empty only if a limit came before the move had one, or if it is illegal
   */
  public Optional<Outcome> outcome() {
    return move().constant("outcome", Outcome.class);
  }

  /**
   * Tells how many combats were searched.
   *
   * @return empty if the move has no outcome
   */
  public OptionalLong turns() {
    return move().whole("turns");
  }

  /**
   * Tells in which combat a forced win or loss comes.
   *
   * @return from 1; empty if there is none
   */
  public OptionalLong endsIn() {
    return move().whole("ends_in");
  }

  /**
   * Gives an estimate of the chance of winning after the move. It is not proven.
   *
   * @return from 0 to 1; empty unless the goal is {@link Goal#WIN}
   */
  public OptionalDouble estimatedChance() {
    JsonObject estimate = move().object("estimate");
    return estimate == null ? OptionalDouble.empty() : estimate.number("chance");
  }

  /**
   * Tells what best play does before the move: triggers, spells and abilities.
   *
   * @return a sentence for each event
   */
  public List<String> prelude() {
    JsonObject prelude = fields.object("prelude");
    return prelude == null ? List.of() : sentences(prelude);
  }

  /**
   * Tells what happens after the move under best play.
   *
   * @return a sentence for each event; empty without {@link Query#explain}
   */
  public List<String> events() {
    return sentences(move());
  }

  /**
   * Gives the rules text that the answer takes to do nothing.
   *
   * @return empty unless the query is not {@linkplain Query#strict strict}
   */
  public List<UnreadLine> unmodelled() {
    return UnreadLine.listIn(fields);
  }

  /** The object that describes the move. */
  JsonObject move() {
    return fields;
  }

  private static List<String> sentences(JsonObject story) {
    return story.objects("events").stream().map(event -> event.string("text")).toList();
  }

  JsonObject fields() {
    return fields;
  }

  /** How {@code toString} ends. */
  String proof() {
    return stop().map(stop -> "unproven: " + stop).orElse("proven");
  }
}
