package maximin;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;

/**
 * Finds the best block or attack among an engine's own creature objects.
 *
 * <pre>{@code
 * Solver<Card> solver = Solver.builder(Card::power, Card::toughness)
 *     .keywords(Card::keywords)
 *     .canBlock(game::canBlock)
 *     .build();
 * for (Pairing<Card> pairing : solver.block(attackers, defenders).life(7).solve().blocks()) {
 *   game.block(pairing.blocker(), pairing.attacker());
 * }
 * }</pre>
 *
 * <p>A solver is immutable and cheap to build, and any number of threads may share one. It calls its functions on the
 * thread that solves, before the search begins, and lets their exceptions pass.
 *
 * @param <C> the engine's type for a creature
 */
public final class Solver<C> {
  private final CreatureWriter<C> writer;

  private Solver(CreatureWriter<C> writer) {
    this.writer = writer;
  }

  /**
   * Starts to describe the engine's creatures. Both numbers are as they stand on the table, with counters and static
   * bonuses.
   *
   * @param <C> the engine's type for a creature
   * @param power gives a creature's power, up to 1,000,000; it may be negative
   * @param toughness gives its toughness, 1 to 1,000,000, not lowered by damage; 0 for a card that is no creature
   * @return a builder on which all else is optional
   */
  public static <C> Builder<C> builder(ToIntFunction<C> power, ToIntFunction<C> toughness) {
    return new Builder<>(Objects.requireNonNull(power), Objects.requireNonNull(toughness));
  }

  /**
   * Starts the question of how to block. Either side may be empty.
   *
   * @param attackers the declared attackers
   * @param defenders the defending player's creatures
   * @return the question, to be completed and solved
   * @throws IllegalArgumentException if a side has more than 10,000 creatures, or one object twice
   */
  public BlockQuery<C> block(Collection<? extends C> attackers, Collection<? extends C> defenders) {
    return new BlockQuery<>(writer, attackers, defenders);
  }

  /**
   * Starts the question of how to attack. Either side may be empty.
   *
   * @param attackers all the attacking player's creatures, whether or not they can attack
   * @param defenders the defending player's creatures
   * @return the question, to be completed and solved
   * @throws IllegalArgumentException if a side has more than 10,000 creatures, or one object twice
   */
  public AttackQuery<C> attack(Collection<? extends C> attackers, Collection<? extends C> defenders) {
    return new AttackQuery<>(writer, attackers, defenders);
  }

  /**
   * Collects the functions through which a solver sees a creature. For one thread.
   *
   * @param <C> the engine's type for a creature
   */
  public static final class Builder<C> extends CardTraits<C, Builder<C>> {
    private final ToIntFunction<C> power;
    private final ToIntFunction<C> toughness;
    private final Map<String, Field<C>> fields = new LinkedHashMap<>();
    private Function<? super C, String> name = creature -> null;

    private Builder(ToIntFunction<C> power, ToIntFunction<C> toughness) {
      this.power = power;
      this.toughness = toughness;
    }

    /**
     * Sets a creature's keywords. Repeats add up where the rules say so. One that is not {@linkplain
     * Maximin#acceptsKeyword accepted} makes the solve throw; none is dropped silently.
     *
     * @param keywords gives them as printed, in any case, such as {@code "first strike"} or {@code "bushido 2"}
     * @return this builder
     */
    public Builder<C> keywords(Function<? super C, ? extends Collection<String>> keywords) {
      return with(Field.words("keywords", keywords));
    }

    /**
     * Sets the label by which errors and reasons name a creature.
     *
     * @param label gives the name, in any script, or null
     * @return this builder
     */
    public Builder<C> name(Function<? super C, String> label) {
      name = Objects.requireNonNull(label);
      return this;
    }

    /**
     * Sets what a creature's death costs its owner. Unless set, it is max(power, 0) + toughness. Scale the {@linkplain
     * Query#lifeWeight price of life} to match.
     *
     * @param value gives 0 to 2,000,000, which is rounded to three decimals
     * @return this builder
     */
    public Builder<C> value(ToDoubleFunction<? super C> value) {
      return with(Field.points("value", Role.EITHER, value));
    }

    /**
     * Sets the damage already marked this turn. It lowers lethal damage, not toughness or value.
     *
     * @param damage gives 0 or more, and less than would be lethal
     * @return this builder
     */
    public Builder<C> damage(ToIntFunction<? super C> damage) {
      return with(Field.damage(damage));
    }

    /**
     * Sets which creatures are tapped, and so can neither block nor be declared as attackers.
     *
     * @param tapped tells whether it is tapped
     * @return this builder
     */
    public Builder<C> tapped(Predicate<? super C> tapped) {
      return with(Field.flag("tapped", Role.CARD, tapped));
    }

    /**
     * Sets which creatures cannot be declared as attackers without haste.
     *
     * @param summoningSick tells whether it came under its controller this turn
     * @return this builder
     */
    public Builder<C> summoningSick(Predicate<? super C> summoningSick) {
      return with(Field.flag("summoning_sick", Role.EITHER, summoningSick));
    }

    /**
     * Sets a creature's colours.
     *
     * @param colors gives them
     * @return this builder
     */
    public Builder<C> colors(Function<? super C, ? extends Collection<Color>> colors) {
      return with(Field.words("colors", colors.andThen(all -> all.stream().map(Color::letter).toList())));
    }

    /**
     * Sets a creature's card types and creature types, for protection and evasion.
     *
     * @param types gives words such as {@code "artifact"} and {@code "zombie"}
     * @return this builder
     */
    public Builder<C> types(Function<? super C, ? extends Collection<String>> types) {
      return with(Field.words("types", types));
    }

    /**
     * Hands over the engine's own legality. Its word replaces all evasion, "can't block" included; being tapped and the
     * rules that count blockers, such as menace, still hold.
     *
     * <p>It is asked once for each pair. When an attack is planned, it is asked of attackers that are not yet declared,
     * and for more than one turn also with the sides swapped.
     *
     * @param canBlock takes a blocker and an attacker, and tells whether that one may block this one
     * @return this builder
     */
    public Builder<C> canBlock(BiPredicate<? super C, ? super C> canBlock) {
      return with(Field.attackers("can_block", canBlock));
    }

    /**
     * Sets requirements such as provoke's. A block meets as many as it can.
     *
     * @param mustBlock takes a blocker and an attacker, and tells whether that one must block this one if able
     * @return this builder
     */
    public Builder<C> mustBlock(BiPredicate<? super C, ? super C> mustBlock) {
      return with(Field.attackers("must_block", mustBlock));
    }

    /**
     * Sets the least number of blockers of an attacker that is blocked. With menace the larger minimum holds.
     *
     * @param minBlockers gives the number, 1 for most creatures
     * @return this builder
     */
    public Builder<C> minBlockers(ToIntFunction<? super C> minBlockers) {
      return with(Field.blockerCount("min_blockers", minBlockers));
    }

    /**
     * Sets the greatest number of blockers of an attacker.
     *
     * @param maxBlockers gives the number, or {@link Integer#MAX_VALUE} for no limit
     * @return this builder
     */
    public Builder<C> maxBlockers(ToIntFunction<? super C> maxBlockers) {
      return with(Field.blockerCount("max_blockers", maxBlockers));
    }

    /**
     * Prices a trigger on combat damage to a player, such as drawing a card.
     *
     * @param hitValue gives what each step in which it damages a player costs them, on the scale of the values
     * @return this builder
     */
    public Builder<C> hitValue(ToDoubleFunction<? super C> hitValue) {
      return with(Field.points("hit_value", Role.ATTACKER, hitValue));
    }

    /**
     * Sets which attackers are commanders.
     *
     * @param commanderDamage gives the damage that it has dealt to the other player, 0 to 20; empty if it is no
     *     commander
     * @return this builder
     */
    public Builder<C> commanderDamage(Function<? super C, OptionalInt> commanderDamage) {
      return with(Field.number("commander_damage", Role.ATTACKER, commanderDamage));
    }

    /**
     * Sets which attackers attack a planeswalker. Their damage costs the {@linkplain Query#loyaltyWeight price of
     * loyalty} and no life. It is asked only for a block, as an attack is planned against the player.
     *
     * @param attacksPlaneswalker tells whether it does
     * @return this builder
     */
    public Builder<C> attacksPlaneswalker(Predicate<? super C> attacksPlaneswalker) {
      return with(Field.word("target", Role.DECLARED, attacksPlaneswalker, "planeswalker"));
    }

    /**
     * Sets a bonus that a creature gets until the end of the turn when it blocks or is blocked.
     *
     * @param extraPower gives 0 or more
     * @param extraToughness gives 0 or more
     * @return this builder
     */
    public Builder<C> blockBonus(ToIntFunction<? super C> extraPower, ToIntFunction<? super C> extraToughness) {
      return with(Field.pair("block_bonus", extraPower, extraToughness));
    }

    /**
     * Makes the solver. Later changes to this builder do not reach it.
     *
     * @return the solver
     */
    public Solver<C> build() {
      return new Solver<>(new CreatureWriter<>(power, toughness, name, List.copyOf(fields.values())));
    }

    @Override
    Builder<C> with(Field<C> field) {
      fields.put(field.key(), field);
      return this;
    }
  }
}
