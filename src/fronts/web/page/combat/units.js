// The creatures of a board, one by one, as the cards on the table show them.

/**
 * @typedef {object} Unit One creature. Its place in its side's array is its index in the engine's answers.
 * @property {string} id As `idOf` gives it.
 * @property {boolean} yours
 * @property {string} label What the engine calls it, such as "Soldier #2".
 * @property {string} kind The same for creatures that are equal.
 * @property {Creature} now
 * @property {[number, number]} [printed]
 * @property {string[]} marks Its counters and attachments.
 * @property {boolean} [blocksSeveral] A second block is added to its first, and does not replace it.
 * @property {Place} [place] Its entry on the board. One that play creates has none.
 *
 * @typedef {{list: ListName, entry: number}} Place
 * @typedef {Record<SideName, Unit[]>} Sides
 */

export const sides = /** @type {const} */ (["attackers", "defenders"]);
export const playerOf = /** @type {const} */ ({ attackers: "attacker", defenders: "defender" });
export const lifeOf = /** @type {const} */ ({ attackers: "attacker_life", defenders: "life" });

/** @param {SideName} side */
export const otherSide = (side) => (side === "attackers" ? "defenders" : "attackers");

/**
 * The side of the player who asks.
 * @param {Board} board
 * @returns {SideName}
 */
export const yourSide = ({ request }) => (request.game === "attack" ? "attackers" : "defenders");

/**
 * A sentence of the engine, which calls the players by their part in the first turn, as said to the one who asks.
 * @param {Board} board
 * @param {string} sentence
 */
export function personal(board, sentence) {
  const you = playerOf[yourSide(board)];
  /** @type {Record<string, string>} */
  const verbs = { has: "have", is: "are", does: "do" };
  return sentence
    .replace(
      new RegExp(`^The ${you} (\\w+)`),
      (_, verb) => `You ${verbs[verb] ?? verb.replace(/(?<=ss|sh|ch)es$|s$/, "")}`,
    )
    .replace(new RegExp(`^The ${you}'s`), "Your")
    .replace(new RegExp(`\\bthe ${you}('s)?\\b`, "g"), (_, owns) => (owns ? "your" : "you"))
    .replace(/\b([Tt]he) (attacker|defender)\b/g, "$1 opponent");
}

/** @param {ObjectId} object */
export const idOf = ({ side, list, index }) => `${side}-${list}-${index}`;

/** @param {Creature} creature */
export const nameOf = ({ name, power, toughness }) => name || `${power}/${toughness}`;

/**
 * The name of an entry of a request. A card that is in no store is spelled with its name in quotes.
 * @param {Entry | string} entry
 */
export function entryName(entry) {
  if (typeof entry === "string") return entry;
  return entry.name || entry.card || (entry.base ?? [entry.power, entry.toughness]).join("/");
}

/** @param {Entry} entry */
export function marksOf({ counters = {}, attached = [] }) {
  return [
    ...Object.entries(counters).map(([name, count]) => (/^[+-]/.test(name) ? `${count}× ${name}` : `${count} ${name}`)),
    ...attached.map(entryName),
  ];
}

/**
 * @param {Board} board
 * @param {SideName} side
 * @param {"creature" | "permanent"} kind
 * @returns {Unit[]}
 */
export function unitsOf(board, side, kind) {
  const list = kind === "creature" ? side : /** @type {const} */ (`${playerOf[side]}_permanents`);
  const yours = side === yourSide(board);
  let index = 0;
  return board[list].flatMap(({ labels, text, present, printed, is_creature, lines = [] }, entry) => {
    const marks = marksOf(board.request[list]?.[entry] ?? {});
    const blocksSeveral = [...lines, ...(present.keywords ?? [])].some((line) =>
      /can block (an additional|any number|up to)/.test(line),
    );
    const units = labels.map((label) => {
      const id = idOf({ side: playerOf[side], list: kind, index: index++ });
      return { id, yours, label, kind: text, now: present, printed, marks, blocksSeveral, place: { list, entry } };
    });
    return is_creature || kind === "creature" ? units : [];
  });
}

/**
 * The creatures that a declaration can name: those listed, and then those that `prelude` brings in.
 * @param {Board} board
 * @param {Prelude} [prelude]
 * @returns {Sides}
 */
export function sidesOf(board, prelude) {
  /** @param {SideName} side */
  const all = (side) => {
    const listed = unitsOf(board, side, "creature");
    const more = (prelude?.[`more_${side}`] ?? []).flatMap((now) => Array(now.count ?? 1).fill(now));
    const created = more.map((now, at) => ({
      id: idOf({ side: playerOf[side], list: "creature", index: listed.length + at }),
      yours: side === yourSide(board),
      label: nameOf(now),
      kind: JSON.stringify(now),
      now,
      marks: [],
    }));
    return [...listed, ...created];
  };
  return { attackers: all("attackers"), defenders: all("defenders") };
}
