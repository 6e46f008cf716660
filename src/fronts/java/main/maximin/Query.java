package maximin;

import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/**
 * The settings and limits that a block and an attack have in common.
 *
 * <p>A query is for one thread. It reads the creatures and checks the settings each time that it is solved.
 *
 * @param <C> the engine's type for a creature
 * @param <Q> the kind of query
 */
public abstract sealed class Query<C, Q extends Query<C, Q>> extends Players<C, Q>
    permits AttackQuery, BlockQuery {
  private static final Duration LONGEST_TIME = Duration.ofMillis(Long.MAX_VALUE);

  private final CreatureWriter<C> writer;
  private final Side<C> attackers;
  private final Side<C> defenders;
  private int turns = 1;
  private Goal goal;

  Query(CreatureWriter<C> writer, Collection<? extends C> attackers, Collection<? extends C> defenders) {
    this.writer = writer;
    this.attackers = new Side<>("attackers", attackers);
    this.defenders = new Side<>("defenders", defenders);
  }

  /**
   * Keeps the defending player out of burn range: if some surviving block keeps their life above the floor at every
   * check, only such blocks count.
   *
   * @param floor 0 to 1,000,000
   * @return this query
   */
  public Q lifeFloor(int floor) {
    return set("life_floor", out -> out.value(floor));
  }

  /**
   * Sets the price of a point of life, which is 0.5 unless set.
   *
   * @param price 0 to 100, on the scale of the creatures' values; rounded to three decimals
   * @return this query
   */
  public Q lifeWeight(double price) {
    return set("life_weight", out -> out.points(price));
  }

  /**
   * Sets the price of a poison counter, which is 1 unless set.
   *
   * @param price 0 to 100, on the scale of the creatures' values; rounded to three decimals
   * @return this query
   */
  public Q poisonWeight(double price) {
    return set("poison_weight", out -> out.points(price));
  }

  /**
   * Sets the price of a point of damage to a planeswalker, which is 1 unless set.
   *
   * @param price 0 to 100, on the scale of the creatures' values; rounded to three decimals
   * @return this query
   */
  public Q loyaltyWeight(double price) {
    return set("loyalty_weight", out -> out.points(price));
  }

  /**
   * Sets how far to look ahead. Unless a goal is set, the answer is then the exact score after so many combats.
   *
   * @param combats 1 for this combat alone; 2 to let the defending player then attack with what is left; and so on
   * @return this query
   */
  public Q turns(int combats) {
    turns = combats;
    return set("turns", out -> out.value(combats));
  }

  /**
   * Sets what to play for. Unless set, it is {@link Goal#WIN} when both life totals are set and the turns are not, and
   * otherwise {@link Goal#SCORE}.
   *
   * @param aim the goal
   * @return this query
   */
  public Q goal(Goal aim) {
    goal = Objects.requireNonNull(aim);
    return set("goal", out -> out.value(aim.name().toLowerCase(Locale.ROOT)));
  }

  /**
   * Sets what becomes of rules text that can matter and is not understood.
   *
   * @param strict true, the default, to throw {@link UnreadTextException}; false to answer as if it did nothing
   * @return this query
   */
  public Q strict(boolean strict) {
    return set("strict", out -> out.value(strict));
  }

  /**
   * Has the best move played out, for the deaths, the life totals and the events. That can double the cost.
   *
   * @return this query
   */
  public Q explain() {
    return set("explain", out -> out.value(true));
  }

  /**
   * Sets the price of a +1/+1 or -1/-1 counter, which is 2 unless set.
   *
   * @param price 0 to 100, on the scale of the creatures' values; rounded to three decimals
   * @return this query
   */
  public Q counterWeight(double price) {
    return set("counter_weight", out -> out.points(price));
  }

  /**
   * Sets the price of a card that is drawn, discarded or cast, which is 3 unless set.
   *
   * @param price 0 to 100, on the scale of the creatures' values; rounded to three decimals
   * @return this query
   */
  public Q cardWeight(double price) {
    return set("card_weight", out -> out.points(price));
  }

  /**
   * Sets the price of a token that is no creature, which is 1 unless set.
   *
   * @param price 0 to 100, on the scale of the creatures' values; rounded to three decimals
   * @return this query
   */
  public Q tokenWeight(double price) {
    return set("token_weight", out -> out.points(price));
  }

  /**
   * Limits the search by time, which is 10 seconds unless set.
   *
   * @param limit zero or more; rounded up to milliseconds
   * @return this query
   */
  public Q timeLimit(Duration limit) {
    if (limit.isNegative()) {
      throw new IllegalArgumentException("the time limit is negative: " + limit);
    }
    long milliseconds = limit.compareTo(LONGEST_TIME) >= 0 ? Long.MAX_VALUE : limit.plusNanos(999_999).toMillis();
    return set("time_limit_ms", out -> out.value(milliseconds));
  }

  /**
   * Limits the search by work, so that an unproven answer is repeatable. The time limit still holds.
   *
   * @param nodes 0 or more, in the unit of {@link Answer#nodes}
   * @return this query
   */
  public Q nodeLimit(long nodes) {
    return set("node_limit", out -> out.value(nodes));
  }

  /**
   * Writes this question as a request, to log or to replay with {@code maximin batch}.
   *
   * @return one line of JSON
   */
  public String toJson() {
    return beginRequest().end('}').toString();
  }

  /** Writes the game and both sides. */
  abstract void writeBoard(JsonWriter out, CreatureWriter<C> creatures);

  Side<C> attackers() {
    return attackers;
  }

  Side<C> defenders() {
    return defenders;
  }

  /** Whether the search goes on to a turn in which the sides have changed roles. */
  boolean looksPastThisCombat() {
    boolean toWin = goal == null ? isSet("life") && isSet("attacker_life") && !isSet("turns") : goal == Goal.WIN;
    return turns > 1 || (toWin && !isSet("turns"));
  }

  /** The request, still open for more fields. */
  JsonWriter beginRequest() {
    return beginRequest(writer);
  }

  /** Asks for the best move. The names, a quarter of a request, go only where events or rules text need them. */
  JsonObject sendForBest() {
    return send(beginRequest(isSet("explain") || writer.sendsText() ? writer : writer.withoutNames()));
  }

  /** Closes the request and has it answered. */
  JsonObject send(JsonWriter request) {
    JsonObject answer = JsonReader.read(Native.answer(request.end('}').toString()));
    JsonObject error = answer.object("error");
    if (error != null) {
      if (error.list("unmodelled") != null) {
        throw new UnreadTextException(error.string("cause"), UnreadLine.listIn(error));
      }
      // The cause has no line and column, which would be those of a text that the caller never saw.
      throw new IllegalArgumentException(withCreatureName(error.string("cause"), error.string("path")));
    }
    return answer;
  }

  private JsonWriter beginRequest(CreatureWriter<C> creatures) {
    JsonWriter out = new JsonWriter().begin('{');
    writeBoard(out, creatures);
    writeSettings(out, creatures);
    return out;
  }

  private String withCreatureName(String cause, String path) {
    for (Side<C> side : List.of(attackers, defenders)) {
      for (int i = 0; i < side.creatures().size(); i++) {
        String name = path != null && path.startsWith(side.place(i)) ? writer.name().apply(side.at(i)) : null;
        if (name != null) {
          return name + ": " + cause;
        }
      }
    }
    return cause;
  }
}
