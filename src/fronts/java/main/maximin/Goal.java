package maximin;

/** What the player who asks is after. */
public enum Goal {
  /** The exact score after so many {@linkplain Query#turns turns}. */
  SCORE,
  /** To win the game: proven as far as the search sees, and estimated from there. */
  WIN
}
