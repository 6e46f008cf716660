package maximin;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * The part of a {@link Query} that says what each player has besides the creatures in combat.
 *
 * @param <C> the engine's type for a card
 * @param <Q> the kind of query
 */
public abstract sealed class Players<C, Q extends Players<C, Q>> permits Query {
  private final Map<String, Consumer<JsonWriter>> settings = new LinkedHashMap<>();
  private final Map<String, Side<C>> zones = new LinkedHashMap<>();

  Players() {}

  /**
   * Sets the defending player's life, which is unlimited unless set.
   *
   * @param life 1 to 1,000,000
   * @return this query
   */
  public Q life(int life) {
    return set("life", out -> out.value(life));
  }

  /**
   * Sets the defending player's poison counters.
   *
   * @param counters 0 to 9
   * @return this query
   */
  public Q poison(int counters) {
    return set("poison", out -> out.value(counters));
  }

  /**
   * Sets the defending player's land types, for landwalk.
   *
   * @param types such as {@code "swamp"}
   * @return this query
   */
  public Q lands(Collection<String> types) {
    List<String> copy = List.copyOf(types);
    return set("lands", out -> out.values(copy));
  }

  /**
   * Sets the instances of exalted on the attacking player's permanents that are not among the attackers.
   *
   * @param instances 0 or more
   * @return this query
   */
  public Q exalted(int instances) {
    return set("exalted", out -> out.value(instances));
  }

  /**
   * Sets the attacking player's life, which is unlimited unless set.
   *
   * @param life 1 to 1,000,000
   * @return this query
   */
  public Q attackerLife(int life) {
    return set("attacker_life", out -> out.value(life));
  }

  /**
   * Sets the attacking player's poison counters.
   *
   * @param counters 0 to 9
   * @return this query
   */
  public Q attackerPoison(int counters) {
    return set("attacker_poison", out -> out.value(counters));
  }

  /**
   * Sets the attacking player's land types, for landwalk in the second turn.
   *
   * @param types such as {@code "swamp"}
   * @return this query
   */
  public Q attackerLands(Collection<String> types) {
    List<String> copy = List.copyOf(types);
    return set("attacker_lands", out -> out.values(copy));
  }

  /**
   * Sets the instances of exalted on the defending player's permanents that are not among the defenders.
   *
   * @param instances 0 or more
   * @return this query
   */
  public Q defenderExalted(int instances) {
    return set("defender_exalted", out -> out.value(instances));
  }

  /**
   * Sets all else that the attacking player controls: lands, enchantments, planeswalkers, and creatures that take no
   * part in this combat.
   *
   * @param cards the engine's objects
   * @return this query
   */
  public Q attackerPermanents(Collection<? extends C> cards) {
    return zone("attacker_permanents", cards);
  }

  /**
   * Sets all else that the defending player controls: lands, enchantments, planeswalkers, and creatures that take no
   * part in this combat.
   *
   * @param cards the engine's objects
   * @return this query
   */
  public Q defenderPermanents(Collection<? extends C> cards) {
    return zone("defender_permanents", cards);
  }

  /**
   * Sets the attacking player's cards in hand, which both players then know.
   *
   * @param cards the engine's objects
   * @return this query
   */
  public Q attackerHand(Collection<? extends C> cards) {
    return zone("attacker_hand", cards);
  }

  /**
   * Sets the defending player's cards in hand, which both players then know.
   *
   * @param cards the engine's objects
   * @return this query
   */
  public Q defenderHand(Collection<? extends C> cards) {
    return zone("defender_hand", cards);
  }

  /**
   * Sets the attacking player's graveyard.
   *
   * @param cards the engine's objects
   * @return this query
   */
  public Q attackerGraveyard(Collection<? extends C> cards) {
    return zone("attacker_graveyard", cards);
  }

  /**
   * Sets the defending player's graveyard.
   *
   * @param cards the engine's objects
   * @return this query
   */
  public Q defenderGraveyard(Collection<? extends C> cards) {
    return zone("defender_graveyard", cards);
  }

  /**
   * Sets how many further cards the attacking player holds. They are counted, and never cast.
   *
   * @param cards 0 or more
   * @return this query
   */
  public Q attackerUnknownCards(int cards) {
    return set("attacker_unknown_cards", out -> out.value(cards));
  }

  /**
   * Sets the attacking player's own counters, but for poison.
   *
   * @param counters by name, such as {@code "energy"}
   * @return this query
   */
  public Q attackerCounters(Map<String, Integer> counters) {
    return counts("attacker_counters", counters);
  }

  /**
   * Sets what the attacking player has done so far in this turn.
   *
   * @param counts by the names of the JSON contract, such as {@code "life_gained"}
   * @return this query
   */
  public Q attackerThisTurn(Map<String, Integer> counts) {
    return counts("attacker_this_turn", counts);
  }

  /**
   * Sets how many further cards the defending player holds. They are counted, and never cast.
   *
   * @param cards 0 or more
   * @return this query
   */
  public Q defenderUnknownCards(int cards) {
    return set("defender_unknown_cards", out -> out.value(cards));
  }

  /**
   * Sets the defending player's own counters, but for poison.
   *
   * @param counters by name, such as {@code "energy"}
   * @return this query
   */
  public Q defenderCounters(Map<String, Integer> counters) {
    return counts("defender_counters", counters);
  }

  /**
   * Sets what the defending player has done so far in this turn.
   *
   * @param counts by the names of the JSON contract, such as {@code "life_gained"}
   * @return this query
   */
  public Q defenderThisTurn(Map<String, Integer> counts) {
    return counts("defender_this_turn", counts);
  }

  /**
   * Sets cards of which the opponent may cast any one. The answer is then the best in the worst case.
   *
   * @param cards the engine's objects
   * @return this query
   */
  public Q mayHave(Collection<? extends C> cards) {
    settings.remove("may_have");
    return zone("may_have", cards);
  }

  /**
   * Sets tricks with no name, of which the opponent may have any one.
   *
   * @param tricks such as {@code "+3/+3, removal, 3 damage"}
   * @return this query
   */
  public Q mayHave(String tricks) {
    zones.remove("may_have");
    return set("may_have", out -> out.value(tricks));
  }

  abstract Q self();

  Q set(String key, Consumer<JsonWriter> value) {
    settings.put(key, value);
    return self();
  }

  boolean isSet(String key) {
    return settings.containsKey(key);
  }

  /** What an attacker may attack besides the player. */
  Side<C> targets() {
    return zones.getOrDefault("defender_permanents", new Side<>("defender_permanents", List.of()));
  }

  void writeSettings(JsonWriter out, CreatureWriter<C> cards) {
    zones.values().forEach(zone -> cards.writeCards(out.key(zone.field()), zone.creatures()));
    settings.forEach((key, value) -> value.accept(out.key(key)));
  }

  private Q zone(String key, Collection<? extends C> cards) {
    zones.put(key, new Side<>(key, cards));
    return self();
  }

  private Q counts(String key, Map<String, Integer> counts) {
    Map<String, Integer> copy = new LinkedHashMap<>(counts);
    return set(key, out -> out.counts(copy));
  }
}
