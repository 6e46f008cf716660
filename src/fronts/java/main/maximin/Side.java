package maximin;

import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** One player's creatures, which the request and the answer refer to by index. */
final class Side<C> {
  private static final int MAX_CREATURES = 10_000;

  private final String field;
  private final List<C> creatures;
  // By identity, as two tokens may well be equal.
  private final Map<C, Integer> indices;

  Side(String field, Collection<? extends C> creatures) {
    this.field = field;
    this.creatures = List.copyOf(creatures);
    if (this.creatures.size() > MAX_CREATURES) {
      throw new IllegalArgumentException(field + ": a side may have at most " + MAX_CREATURES + " creatures");
    }
    indices = new IdentityHashMap<>(this.creatures.size());
    for (C creature : this.creatures) {
      int index = indices.size();
      Integer earlier = indices.put(creature, index);
      if (earlier != null) {
        throw new IllegalArgumentException(
            place(index) + " is the same object as " + place(earlier) + "; each creature needs one of its own");
      }
    }
  }

  String field() {
    return field;
  }

  List<C> creatures() {
    return creatures;
  }

  /** The creature at an index that an answer holds. */
  C at(Object index) {
    return creatures.get(((Number) index).intValue());
  }

  /** False for a creature that play adds, which is numbered after those listed. */
  boolean has(Object index) {
    return ((Number) index).intValue() < creatures.size();
  }

  /** The listed creatures among those at some indices. */
  List<C> all(List<?> some) {
    return some.stream().filter(this::has).map(this::at).toList();
  }

  /** The index of this very object, or else of the first that equals it, as an identifier would. */
  int indexOf(C creature) {
    Integer same = indices.get(creature);
    int index = same != null ? same : creatures.indexOf(creature);
    if (index < 0) {
      throw new IllegalArgumentException(creature + " is not among the " + field);
    }
    return index;
  }

  /** How an error names the creature at an index. */
  String place(int index) {
    return field + "[" + index + "]";
  }
}
