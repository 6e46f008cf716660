package maximin;

import java.util.Collection;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/**
 * The part of a {@link Solver.Builder} that describes whole cards, so that their rules text is played.
 *
 * @param <C> the engine's type for a card
 * @param <B> the builder
 */
public abstract sealed class CardTraits<C, B> permits Solver.Builder {
  CardTraits() {}

  /**
   * Sets a card's rules text, which is then played. It calls the card by its name, {@code ~} or {@code this creature}.
   * A keyword that is in the text and among the keywords counts once.
   *
   * @param text gives it as printed, an ability a line; or null
   * @return this builder
   */
  public B text(Function<? super C, String> text) {
    return with(Field.string("text", text));
  }

  /**
   * Sets a card's type line. What is no creature needs one.
   *
   * @param typeLine gives such as {@code "Basic Land - Forest"}; or null
   * @return this builder
   */
  public B typeLine(Function<? super C, String> typeLine) {
    return with(Field.string("type_line", typeLine));
  }

  /**
   * Sets a card's mana cost.
   *
   * @param manaCost gives such as <code>{2}{G}</code>; or null
   * @return this builder
   */
  public B manaCost(Function<? super C, String> manaCost) {
    return with(Field.string("mana_cost", manaCost));
  }

  /**
   * Sets a creature's printed numbers. Without them, they are worked out from the present ones.
   *
   * @param printedPower gives its power before counters and effects
   * @param printedToughness gives its toughness likewise
   * @return this builder
   */
  public B base(ToIntFunction<? super C> printedPower, ToIntFunction<? super C> printedToughness) {
    return with(Field.pair("base", printedPower, printedToughness));
  }

  /**
   * Sets the counters on a card. Its power and toughness have them in already.
   *
   * @param counters gives them by name, such as {@code "+1/+1"} or {@code "loyalty"}
   * @return this builder
   */
  public B counters(Function<? super C, ? extends Map<String, Integer>> counters) {
    return with(Field.counters(counters));
  }

  /**
   * Sets the auras and equipment on a card. Do not list them among the permanents too.
   *
   * @param attached gives them
   * @return this builder
   */
  public B attached(Function<? super C, ? extends Collection<? extends C>> attached) {
    return with(Field.attached(attached));
  }

  /**
   * Sets which auras and equipment are controlled by the opponent of their host's controller.
   *
   * @param opponents tells whether it is
   * @return this builder
   */
  public B controlledByOpponent(Predicate<? super C> opponents) {
    return with(Field.word("controller", Role.ATTACHED, opponents, "opponent"));
  }

  /**
   * Sets the planeswalker or battle that a declared attacker attacks. It replaces {@link
   * Solver.Builder#attacksPlaneswalker}.
   *
   * @param target gives one of the {@linkplain Players#defenderPermanents defender's permanents}, or null for the
   *     player
   * @return this builder
   */
  public B target(Function<? super C, ? extends C> target) {
    return with(Field.target(target));
  }

  /**
   * Sets which declared attackers form a band.
   *
   * @param band gives the same number for those of one band; empty for none
   * @return this builder
   */
  public B band(Function<? super C, OptionalInt> band) {
    return with(Field.number("band", Role.DECLARED, band));
  }

  /**
   * Sets which permanents are tokens.
   *
   * @param token tells whether it is
   * @return this builder
   */
  public B token(Predicate<? super C> token) {
    return with(Field.flag("token", Role.CARD, token));
  }

  /**
   * Sets which permanents are face down.
   *
   * @param faceDown tells whether it is
   * @return this builder
   */
  public B faceDown(Predicate<? super C> faceDown) {
    return with(Field.flag("face_down", Role.CARD, faceDown));
  }

  /**
   * Sets which permanents are Vehicles or lands that are creatures for this turn.
   *
   * @param animated tells whether it is
   * @return this builder
   */
  public B animated(Predicate<? super C> animated) {
    return with(Field.flag("animated", Role.CARD, animated));
  }

  /**
   * Sets the part of a creature's numbers and keywords that ends with this turn.
   *
   * @param power gives the power that it then loses
   * @param toughness gives the toughness that it then loses
   * @param keywords gives the keywords that it then loses
   * @return this builder
   */
  public B untilEndOfTurn(ToIntFunction<? super C> power, ToIntFunction<? super C> toughness,
      Function<? super C, ? extends Collection<String>> keywords) {
    return with(Field.untilEndOfTurn(power, toughness, keywords));
  }

  abstract B with(Field<C> field);
}
