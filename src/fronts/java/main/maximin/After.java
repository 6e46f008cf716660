package maximin;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * The table when the first combat ends, under best play.
 *
 * @param <C> the engine's type for a creature
 * @param deadAttackers the attacking player's creatures that left the battlefield and did not come back
 * @param deadDefenders the defending player's likewise
 * @param life the defending player's; empty if unlimited
 * @param attackerLife the attacking player's; empty if unlimited
 */
public record After<C>(List<C> deadAttackers, List<C> deadDefenders, OptionalLong life, OptionalLong attackerLife) {
  static <C> Optional<After<C>> in(JsonObject move, Side<? extends C> attackers, Side<? extends C> defenders) {
    return Optional.ofNullable(move.object("after")).map(after -> new After<>(
        List.<C>copyOf(attackers.all(after.list("dead_attackers"))),
        List.<C>copyOf(defenders.all(after.list("dead_defenders"))),
        after.whole("life"), after.whole("attacker_life")));
  }
}
