// The line of play: the engine's events in steps, and the table as it stands after each.
import { classes, html, inPortions } from "../shell/dom.js";
import { button, number } from "../shell/words.js";
import { groupBy } from "./lanes.js";
import { idOf, personal, playerOf, sides, unitsOf, yourSide } from "./units.js";

/**
 * @typedef {import("./units.js").Unit} Unit
 * @typedef {GameEvent[]} Step Events that happen at once, such as a declaration or the damage of one strike.
 */

const simultaneous = new Set(["attack", "block", "damage", "prevent", "life", "die"]);

/**
 * The same for events that are told in the same words.
 * @param {GameEvent} event
 */
const sentenceOf = ({ text, cause }) => `${text} ${cause}`;

/**
 * Events that are told in the same words, as one, such as "Hellrider triggers, 3 times".
 * @param {GameEvent[]} events
 */
const withoutRepeats = (events) =>
  [...groupBy(events, sentenceOf).values()].map(([event, ...rest]) =>
    rest.length > 0 ? { ...event, text: `${event.text}, ${number(rest.length + 1)} times` } : event,
  );

/** @param {GameEvent[]} events */
export function stepsOf(events) {
  /** @type {Step[]} */
  const steps = [];
  /** @param {GameEvent} event */
  const moment = ({ turn, phase, kind }) =>
    `${turn} ${phase} ${kind === "prevent" || kind === "life" ? "damage" : kind}`;
  for (const [at, event] of events.entries()) {
    const before = events[at - 1];
    const joins = before && (simultaneous.has(event.kind) || sentenceOf(before) === sentenceOf(event));
    if (joins && moment(before) === moment(event)) steps.at(-1)?.push(event);
    else steps.push([event]);
  }
  return steps;
}

/**
 * @param {Unit} unit
 * @param {Partial<Creature>} numbers
 * @returns {Unit}
 */
function withNumbers(unit, numbers) {
  const now = { ...unit.now, ...numbers };
  return { ...unit, now, kind: JSON.stringify([now, unit.marks]) };
}

/**
 * @param {Unit | undefined} before
 * @param {Standing} standing
 * @param {boolean} yours
 * @returns {Unit}
 */
function changed(before, { object, label, power, toughness, damage, tapped }, yours) {
  const name = label.replace(/ #\d+$/, "");
  const unit = before ?? { id: idOf(object), yours, label, kind: "", marks: [], now: { name, power, toughness } };
  return withNumbers(unit, { power, toughness, damage, tapped });
}

/**
 * Every creature that is on the battlefield at some time in the turn of the last of `events`, as it then stands.
 * @param {Board} board
 * @param {import("./units.js").Sides} start
 * @param {GameEvent[]} events
 */
function standings(board, start, events) {
  const all = sides.flatMap((side) => [...start[side], ...unitsOf(board, side, "permanent")]);
  const units = new Map(all.map((unit) => [unit.id, unit]));
  /** @type {Set<string>} */
  const dead = new Set();
  for (const [at, event] of events.entries()) {
    if (at > 0 && event.turn !== events[at - 1].turn) {
      for (const id of dead) units.delete(id);
      dead.clear();
      for (const [id, unit] of units) if (unit.now.damage) units.set(id, withNumbers(unit, { damage: 0 }));
    }
    for (const standing of event.changed) {
      const id = idOf(standing.object);
      if (!units.has(id) && !(standing.on_battlefield && standing.toughness > 0)) continue;
      units.set(id, changed(units.get(id), standing, standing.object.side === playerOf[yourSide(board)]));
      dead[standing.on_battlefield ? "delete" : "add"](id);
    }
  }
  return { units: [...units.values()], dead };
}

/**
 * The table after the first `count` steps.
 * @param {Board} board
 * @param {import("./units.js").Sides} start
 * @param {Step[]} steps
 * @param {number} count
 * @returns {import("./lanes.js").Scene}
 */
export function sceneAfter(board, start, steps, count) {
  const events = steps.slice(0, count).flat();
  const turn = events.at(-1)?.turn ?? 1;
  const youAttack = (yourSide(board) === "attackers") === (turn % 2 === 1);
  const { units, dead } = standings(board, start, events);
  const attackers = units.filter(({ yours }) => yours === youAttack);
  const defenders = units.filter(({ yours }) => yours !== youAttack);
  const indices = new Map([attackers, defenders].flatMap((side) => side.map(({ id }, index) => [id, index])));
  /** @param {ObjectId} [object] */
  const indexOf = (object) => (object && indices.get(idOf(object))) ?? -1;
  /** @param {string} kind */
  const declared = (kind) => events.filter((event) => event.turn === turn && event.kind === kind);
  const given = turn === 1 && board.request.game === "block" ? start.attackers.keys() : [];
  const objects = (steps[count - 1] ?? []).flatMap((event) => [event.object, event.source]);
  return {
    attackers,
    defenders,
    youAttack,
    attack: [...given, ...declared("attack").map(({ object }) => indexOf(object))],
    blocks: declared("block").map(({ object, source }) => [indexOf(object), indexOf(source)]),
    dead,
    lit: new Set(objects.flatMap((object) => (object ? [idOf(object)] : []))),
  };
}

/**
 * Such as "Turn 2, theirs · combat damage".
 * @param {Board} board
 * @param {GameEvent} event
 */
function momentText(board, { turn, phase }) {
  const attacker = turn % 2 === 1 ? "attackers" : "defenders";
  return `Turn ${turn}, ${attacker === yourSide(board) ? "yours" : "theirs"} · ${phase.replaceAll("_", " ")}`;
}

/**
 * @param {Board} board
 * @param {Step} step
 */
function drawSentences(board, step) {
  const most = 12;
  const all = withoutRepeats(step);
  const shown = all.length > most ? all.slice(0, most - 1) : all;
  const sentences = shown.map(({ text, cause }) => {
    const why = cause && cause !== "combat damage" && html("i", {}, ` (${cause.replace(/\.$/, "")})`);
    return html("span", {}, personal(board, text), why, ". ");
  });
  return [...sentences, shown !== all && html("span", {}, `And ${number(all.length - shown.length)} more.`)];
}

/** @type {Record<string, string>} */
const timings = { main: "Main phase", declare_attackers: "Before blocks", declare_blockers: "After blocks" };

/**
 * The spells and abilities that the first turn's result rests on, which the table does not show.
 * @param {Board} board
 * @param {Played} [played]
 */
export function drawPlays(board, { events = [] } = {}) {
  const most = 3;
  const plays = events.filter(({ turn, kind }) => turn === 1 && (kind === "cast" || kind === "activate"));
  const all = [...groupBy(plays, ({ phase }) => phase).values()].flatMap(withoutRepeats);
  if (all.length === 0) return null;
  const sentences = all.slice(0, most).flatMap(({ phase, text }, at) => {
    const timing = timings[phase] ?? phase[0].toUpperCase() + phase.slice(1).replaceAll("_", " ");
    return [phase !== all[at - 1]?.phase && html("b", {}, `${timing}: `), `${personal(board, text)}. `];
  });
  return html("p", { class: "plays" }, sentences, all.length > most && `And ${number(all.length - most)} more.`);
}

/**
 * The buttons that walk the line, and the step on show.
 * @param {Board} board
 * @param {Step[]} steps
 * @param {number | null} count How many steps are done; null while the table shows the outcome.
 * @param {(count: number | null) => void} goTo
 */
export function drawStepper(board, steps, count, goTo) {
  if (steps.length === 0) return [];
  if (count === null) return [button("▶ Step through", () => goTo(1), { "data-key": "forward" })];
  const step = steps[count - 1];
  /** @type {(text: string, label: string, to: number) => HTMLElement} */
  const move = (text, label, to) => {
    const off = to < 0 || to > steps.length;
    const attributes = { "aria-label": `Step ${label}`, "data-key": label, "aria-disabled": off && "true" };
    return button(text, () => off || goTo(to), attributes);
  };
  const place = `${number(count)} of ${number(steps.length)}`;
  return [
    html(
      "div",
      { class: "chips" },
      move("◀", "back", count - 1),
      move("▶", "forward", count + 1),
      html("span", { class: "hint" }, step ? `${place} · ${momentText(board, step[0])}` : "The start"),
      button("Done", () => goTo(null)),
    ),
    html("p", { class: "sentences" }, step ? drawSentences(board, step) : "Nothing has happened yet."),
  ];
}

/**
 * @param {Board} board
 * @param {Step[]} steps
 * @param {number | null} count
 * @param {(count: number) => void} goTo
 */
export function drawLine(board, steps, count, goTo) {
  if (steps.length === 0) return null;
  const items = inPortions(steps, (step, at) => {
    const moment = momentText(board, step[0]);
    const opens = at === 0 || moment !== momentText(board, steps[at - 1][0]);
    const attributes = {
      type: "button",
      class: "sentences",
      "data-key": `step-${at}`,
      "aria-current": at + 1 === count && "step",
      click: () => goTo(at + 1),
    };
    const looks = classes({ turn: at > 0 && step[0].turn !== steps[at - 1][0].turn });
    return html(
      "li",
      { class: looks },
      opens && html("h3", {}, moment),
      html("button", attributes, drawSentences(board, step)),
    );
  });
  return html("div", { class: "panel" }, html("h2", {}, "The line of play"), html("ol", { class: "line" }, items));
}
