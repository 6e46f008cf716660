package maximin;

import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** Writes an engine's creatures into a request. */
record CreatureWriter<C>(
    ToIntFunction<C> power, ToIntFunction<C> toughness, Function<? super C, String> name, List<Field<C>> fields) {
  /** The codec's own limit. Lists of attackers grow with the square of the board, and could fill the heap first. */
  private static final int MAX_REQUEST_MB = 64;
  private static final int MAX_DEPTH = 8;

  CreatureWriter<C> withoutNames() {
    return new CreatureWriter<>(power, toughness, creature -> null, fields);
  }

  boolean sendsText() {
    return fields.stream().anyMatch(field -> field.key().equals("text"));
  }

  /** Writes a side, with those fields that are about one of its roles. */
  void write(JsonWriter out, Side<C> side, Set<Role> roles, Side<C> opponents, Side<C> targets) {
    Field.Around<C> around = new Field.Around<>(this, opponents.creatures(), targets, 0);
    out.key(side.field()).begin('[');
    for (C creature : side.creatures()) {
      writeOne(out, creature, roles, around);
    }
    out.end(']');
  }

  /** Writes a list of cards that need not be creatures. */
  void writeCards(JsonWriter out, Collection<? extends C> cards) {
    writeList(out, cards, EnumSet.of(Role.CARD), 0);
  }

  void writeAttached(JsonWriter out, Collection<? extends C> cards, Field.Around<C> host) {
    if (host.depth() == MAX_DEPTH) {
      throw new IllegalArgumentException("attached: a card is attached to itself, or through too many others");
    }
    writeList(out, cards, EnumSet.of(Role.ATTACHED), host.depth() + 1);
  }

  private void writeList(JsonWriter out, Collection<? extends C> cards, EnumSet<Role> roles, int depth) {
    Field.Around<C> around = new Field.Around<>(this, List.of(), null, depth);
    EnumSet<Role> asCreature = EnumSet.copyOf(roles);
    asCreature.add(Role.EITHER);
    out.begin('[');
    for (C card : cards) {
      writeOne(out, card, toughness.applyAsInt(card) > 0 ? asCreature : roles, around);
    }
    out.end(']');
  }

  private void writeOne(JsonWriter out, C card, Set<Role> roles, Field.Around<C> around) {
    out.begin('{');
    if (roles.contains(Role.EITHER)) {
      out.key("power").value(power.applyAsInt(card)).key("toughness").value(toughness.applyAsInt(card));
    }
    String label = name.apply(card);
    if (label != null) {
      out.key("name").value(label);
    }
    for (Field<C> field : fields) {
      if (field.role() == Role.CARD || roles.contains(field.role())) {
        field.source().write(out, card, around);
      }
    }
    out.end('}');
    if (out.length() > MAX_REQUEST_MB << 20) {
      throw new IllegalArgumentException("the request is larger than " + MAX_REQUEST_MB + " MB");
    }
  }
}
