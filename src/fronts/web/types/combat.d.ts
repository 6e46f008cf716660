// The requests and answers about combat, as far as the page reads them.

type SideName = "attackers" | "defenders";
type Player = "attacker" | "defender";
type BoardList = SideName | `${Player}_${"permanents" | "hand" | "graveyard"}`;
type ListName = BoardList | "may_have";
type Pairing = [defender: number, attacker: number];

interface Creature {
  power: number;
  toughness: number;
  name?: string;
  keywords?: string[];
  colors?: string[];
  types?: string[];
  count?: number;
  damage?: number;
  value?: number;
  tapped?: boolean;
  summoning_sick?: boolean;
  commander_damage?: number;
  target?: string | number;
}

/** A card on the table, as a request gives it. */
interface Entry extends Partial<Creature> {
  card?: string;
  base?: [number | string, number | string];
  counters?: Record<string, number>;
  attached?: Entry[];
  controller?: "opponent";
  can_block?: number[];
  must_block?: number[];
  band?: number;
}

interface Move {
  blocks?: Pairing[];
  attack?: number[];
}

interface Lives {
  life?: number | null;
  attacker_life?: number | null;
}

interface CombatRequest
  extends
    Move,
    Partial<Record<BoardList, Entry[]>>,
    Partial<Record<`${Player}_unknown_cards`, number>>,
    Partial<Record<`${Player}_counters`, Record<string, number>>> {
  game: "block" | "attack";
  may_have?: (Entry | string)[];
  life?: number;
  attacker_life?: number;
  poison?: number;
  attacker_poison?: number;
  lands?: string[];
  attacker_lands?: string[];
  turns?: number;
  goal?: "score" | "win";
}

interface PieceView {
  /** One of them with every field, as the engine writes it. Equal pieces have equal texts. */
  text: string;
  labels: string[];
  is_creature: boolean;
  present: Creature;
  printed?: [number, number];
  mana_cost?: string;
  lines?: string[];
}

interface Board extends Record<BoardList, PieceView[]> {
  text: string;
  /** The side that the text calls "I". */
  me: SideName;
  request: CombatRequest;
}

interface CardNote {
  card: string;
  text: string;
  hint: string;
}

interface ObjectId {
  side: Player;
  list: string;
  index: number;
}

interface Standing {
  object: ObjectId;
  label: string;
  power: number;
  toughness: number;
  damage: number;
  tapped: boolean;
  on_battlefield: boolean;
}

interface GameEvent extends Lives {
  kind: string;
  turn: number;
  phase: string;
  text: string;
  cause: string;
  object?: ObjectId;
  source?: ObjectId;
  changed: Standing[];
}

interface After extends Lives {
  dead_attackers: number[];
  dead_defenders: number[];
}

interface Fight {
  attacker: number;
  life_lost: number;
  steps: { to_planeswalker: number; poison: number }[];
}

interface Worth {
  outcome?: "win" | "loss" | "open" | null;
  score?: number | null;
  turns?: number;
  ends_in?: number;
  estimate?: { chance: number };
}

interface Reply extends Worth {
  play: string;
  response: string[];
}

/** A move played out. The fields are missing if it is illegal, or if a limit came first. */
interface Played {
  fights?: Fight[];
  checks?: { life_lost: number }[];
  loss?: "life" | "poison" | "commander_damage" | null;
  line?: { blocks: Pairing[]; fights: Fight[] }[];
  after?: After;
  events?: GameEvent[];
  replies?: Reply[];
}

type Grade = "best" | "good" | "mistake" | "blunder";

interface Graded extends Played, Worth {
  legal: boolean | null;
  reason?: string;
  survives?: boolean | null;
  behind_best?: number | null;
  chance_lost?: number;
  verdict?: Grade | null;
}

interface Gap {
  score: number | null;
  chance?: number;
}

interface Tricks {
  plain?: Move & Worth;
  groups: { cards: string[]; plain: Worth; best: Move & Worth; harm: Gap; cost: Gap }[];
  unpayable: string[];
  unmodelled?: CardNote[];
}

interface OpenMana {
  tried: number;
  unchanged_up_to: number;
  loses_at: number | null;
}

interface Prelude {
  more_attackers: Creature[];
  more_defenders: Creature[];
}

interface CombatAnswer extends Move, Played, Worth {
  proven: boolean;
  stop?: string;
  prelude?: Prelude;
  given?: Graded;
  may_have?: Tricks;
  open_mana?: OpenMana;
  unmodelled?: CardNote[];
}

interface TradeoffPoint {
  life_lost: number;
  material: number;
  blocks: Pairing[];
}

interface BlockAnswer extends CombatAnswer {
  survives?: boolean | null;
  bound?: number | null;
  holds_floor?: boolean | null;
  life_needed?: number | null;
  no_block?: Graded;
  tradeoff?: TradeoffPoint[];
}

interface AttackAnswer extends CombatAnswer {
  everything?: Worth;
  stay_home?: Worth;
}
