package maximin;

/** What perfect play gives the player who asks within the turns searched, worst first. */
public enum Outcome {
  /** The other player can force a win. */
  LOSS,
  /** Neither player can force a win, so the score decides. */
  OPEN,
  /** The player who asks wins against every defence. */
  WIN
}
