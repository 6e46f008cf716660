package maximin;

/** How a move compares with the best. */
public enum Verdict {
  /** As good as the best. */
  BEST,
  /** It gives up little. */
  GOOD,
  /** It gives up about a creature, or up to a fifth in the chance of winning. */
  MISTAKE,
  /** It gives up more, or the game. */
  BLUNDER
}
