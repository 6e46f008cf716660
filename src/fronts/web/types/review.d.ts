// The games of an Arena log, and the grades of their decisions, as far as the page reads them.

interface Log {
  games: LoggedGame[];
  unfinished: number;
  advice: string[];
}

interface LoggedGame {
  won: boolean | null;
  turns: number;
  decisions: Decision[];
}

interface Decision {
  turn: number;
  kind: "block" | "attack";
  mine: boolean;
  /** The position, with the move that was played. */
  request: CombatRequest | null;
  /** Why it cannot be graded. */
  reason: string | null;
  /** Goes with `request`, to have it graded. */
  review?: object;
  /** The page's own: the answer to that, once it has come. */
  grade?: Review;
  /** The page's own: why it had no grade, once the user has asked for one as if unread text did nothing. */
  ignored?: string;
}

interface Review {
  verdict: Grade | null;
  reason?: string | null;
  why?: string;
  played?: string;
  best?: Move & { text: string };
  chance?: number | null;
  best_chance?: number | null;
  outcome?: Worth["outcome"];
  best_outcome?: Worth["outcome"];
}
