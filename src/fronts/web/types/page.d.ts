/** The names and values of the address. */
type State = Partial<Record<string, string>>;

interface View {
  game: string;
  /** Draws `state`, and calls `onRead` once its text is known to be good. After `signal` it changes nothing more. */
  show(state: State, signal: AbortSignal, onRead: () => void): Promise<void>;
}

/** docs/json.md describes the answers in full. The page's types have as much as it reads. */
interface Answers {
  board: Board;
  card: { names: string[]; card: PieceView | null };
  block: BlockAnswer;
  attack: AttackAnswer;
  coins_replay: CoinsGame;
  rectangle_replay: RectangleGame;
}

interface Failure {
  message: string;
  cause?: string;
  path?: string;
  field?: string;
  line?: number;
  column?: number;
  unmodelled?: CardNote[];
}
