// The answers about coins and rectangles, as far as the page reads them.

// Coins

type End = "top" | "bottom";

interface CoinsGame {
  stacks: number[][];
  turn: End;
  /** `cost` is what the move gave away against `best`. */
  history: { player: End; stack: number; coin: number; best: number; cost: number }[];
  taken: Record<End, number>;
  /** At the end of perfect play, with what is taken. So are the values, which are the mover's lead. */
  totals: Record<End, number>;
  value: number;
  move: number | null;
  moves: { stack: number; coin: number; value: number }[];
}

// Rectangle. Lengths are decimal strings, since numbers are exact only up to 2^53.

/** Side 0 is the width, which a vertical cut divides. */
interface Cut {
  side: number;
  position: string;
}

interface RectangleGame {
  sides: string[];
  /** Every position from the start to now. */
  path: string[][];
  /** `better` is set where the cut threw a win away. */
  history: (Cut & { better: Cut | null })[];
  wins: boolean;
  grundy: string;
  plies: string;
  move: Cut | null;
  /** `mirror` is the other position that leaves the same. */
  winning_cuts: (Cut & { mirror: string })[];
  /** A row for each height, with W or L for each width. It holds the path from `first_ply` on. */
  map: { widths: string[]; heights: string[]; rows: string[]; first_ply: number };
}
