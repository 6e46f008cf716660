package maximin;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;

/** An optional field of a creature in a request, and how it is got from the engine's object. */
record Field<C>(String key, Role role, Source<C> source) {
  /** Writes the field, key and all, or nothing where its default is right. */
  @FunctionalInterface
  interface Source<C> {
    void write(JsonWriter out, C creature, Around<C> around);
  }

  /** What a field may refer to by index, and how many cards it is attached through. */
  record Around<C>(CreatureWriter<C> writer, List<C> opponents, Side<C> targets, int depth) {}

  static <C> Field<C> words(String key, Function<? super C, ? extends Collection<String>> function) {
    requireNonNull(function);
    return new Field<>(key, Role.CARD, (out, creature, around) -> {
      Collection<String> words = requireNonNull(function.apply(creature), key);
      if (!words.isEmpty()) {
        out.key(key).values(words);
      }
    });
  }

  static <C> Field<C> flag(String key, Role role, Predicate<? super C> predicate) {
    requireNonNull(predicate);
    return new Field<>(key, role, (out, creature, around) -> {
      if (predicate.test(creature)) {
        out.key(key).value(true);
      }
    });
  }

  static <C> Field<C> points(String key, Role role, ToDoubleFunction<? super C> function) {
    requireNonNull(function);
    return new Field<>(key, role, (out, creature, around) -> out.key(key).points(function.applyAsDouble(creature)));
  }

  /** The attackers for which a predicate holds, by index. */
  static <C> Field<C> attackers(String key, BiPredicate<? super C, ? super C> predicate) {
    requireNonNull(predicate);
    return new Field<>(key, Role.BLOCKER, (out, blocker, around) -> {
      List<C> attackers = around.opponents();
      out.key(key).begin('[');
      for (int i = 0; i < attackers.size(); i++) {
        if (predicate.test(blocker, attackers.get(i))) {
          out.value(i);
        }
      }
      out.end(']');
    });
  }

  /** Every count past the number of defenders means the same, so {@code Integer.MAX_VALUE} is brought into range. */
  static <C> Field<C> blockerCount(String key, ToIntFunction<? super C> function) {
    requireNonNull(function);
    return new Field<>(key, Role.ATTACKER, (out, attacker, around) ->
        out.key(key).value(Math.min(function.applyAsInt(attacker), around.opponents().size() + 1)));
  }

  static <C> Field<C> damage(ToIntFunction<? super C> function) {
    requireNonNull(function);
    String key = "damage";
    return new Field<>(key, Role.EITHER, (out, creature, around) ->
        out.key(key).value(function.applyAsInt(creature)));
  }

  static <C> Field<C> number(String key, Role role, Function<? super C, OptionalInt> function) {
    requireNonNull(function);
    return new Field<>(key, role, (out, creature, around) ->
        function.apply(creature).ifPresent(number -> out.key(key).value(number)));
  }

  /** The field is {@code word} where a predicate holds. */
  static <C> Field<C> word(String key, Role role, Predicate<? super C> predicate, String word) {
    requireNonNull(predicate);
    return new Field<>(key, role, (out, card, around) -> {
      if (predicate.test(card)) {
        out.key(key).value(word);
      }
    });
  }

  static <C> Field<C> string(String key, Function<? super C, String> function) {
    requireNonNull(function);
    return new Field<>(key, Role.CARD, (out, card, around) -> {
      String text = function.apply(card);
      if (text != null) {
        out.key(key).value(text);
      }
    });
  }

  static <C> Field<C> pair(String key, ToIntFunction<? super C> power, ToIntFunction<? super C> toughness) {
    requireNonNull(power);
    requireNonNull(toughness);
    return new Field<>(key, Role.EITHER, (out, creature, around) ->
        out.key(key).begin('[').value(power.applyAsInt(creature)).value(toughness.applyAsInt(creature)).end(']'));
  }

  static <C> Field<C> counters(Function<? super C, ? extends Map<String, Integer>> function) {
    requireNonNull(function);
    String key = "counters";
    return new Field<>(key, Role.CARD, (out, card, around) -> out.key(key).counts(function.apply(card)));
  }

  static <C> Field<C> attached(Function<? super C, ? extends Collection<? extends C>> function) {
    requireNonNull(function);
    String key = "attached";
    return new Field<>(key, Role.CARD, (out, card, around) ->
        around.writer().writeAttached(out.key(key), function.apply(card), around));
  }

  static <C> Field<C> target(Function<? super C, ? extends C> function) {
    requireNonNull(function);
    String key = "target";
    return new Field<>(key, Role.DECLARED, (out, attacker, around) -> {
      C target = function.apply(attacker);
      if (target != null) {
        out.key(key).value(around.targets().indexOf(target));
      }
    });
  }

  static <C> Field<C> untilEndOfTurn(ToIntFunction<? super C> power, ToIntFunction<? super C> toughness,
      Function<? super C, ? extends Collection<String>> keywords) {
    requireNonNull(power);
    requireNonNull(toughness);
    requireNonNull(keywords);
    String key = "until_end_of_turn";
    return new Field<>(key, Role.EITHER, (out, creature, around) -> {
      out.key(key).begin('{').key("power").value(power.applyAsInt(creature));
      out.key("toughness").value(toughness.applyAsInt(creature));
      out.key("keywords").values(keywords.apply(creature)).end('}');
    });
  }
}
