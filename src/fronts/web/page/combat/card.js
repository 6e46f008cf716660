// One card, or a stack of equal ones.
import { classes, html, svg, unseen } from "../shell/dom.js";
import { number } from "../shell/words.js";
import { nameOf } from "./units.js";

/** @typedef {import("./lanes.js").Stack} Stack */

/**
 * What stands on a card below its numbers.
 * @param {Creature} creature
 */
export function traitsOf(creature) {
  const states = [
    creature.tapped && "tapped",
    creature.summoning_sick && "summoning sick",
    creature.damage && `${creature.damage} damage`,
    creature.value !== undefined && `value ${creature.value}`,
    creature.commander_damage !== undefined && "commander",
    creature.target === "planeswalker" && "at a planeswalker",
  ];
  return [...(creature.keywords ?? []), ...states.filter((state) => typeof state === "string")];
}

/**
 * The letters of the longest word on a card, which sets its width.
 * @param {Stack} stack
 */
export function longestWord({ units: [{ now, marks }] }) {
  const words = [nameOf(now), ...traitsOf(now), ...marks].join(" ").split(/[ -]/);
  return Math.max(...words.map((word) => word.length));
}

/**
 * The numbers by which the engine's sentences tell these from their namesakes, such as "#1–3".
 * @param {Stack} stack
 */
function serials({ units }) {
  const all = units.map(({ label }) => Number(/ #(\d+)$/.exec(label)?.[1])).sort((a, b) => a - b);
  if (all.some(Number.isNaN)) return "";
  const [first, last] = [all[0], all[all.length - 1]];
  if (all.length > 1 && last - first === all.length - 1) return `#${first}–${last}`;
  return `#${all.slice(0, 3).join(", ")}${all.length > 3 ? "…" : ""}`;
}

/** @param {string} path */
const icon = (path) => svg("svg", { viewBox: "0 0 16 16", "aria-hidden": "true" }, svg("path", { d: path }));

/**
 * What is printed on a card. The spaces and commas are for those who hear it.
 * @param {Stack} stack
 */
function drawFace(stack) {
  const { units, dies } = stack;
  const [{ now, printed, marks }] = units;
  const [size, printedSize] = [`${now.power}/${now.toughness}`, printed?.join("/")];
  const count = units.length > 1 && html("span", { class: "count" }, `×${number(units.length)} `);
  const looks = classes({ numbers: true, long: size.length > 5 });
  const numbers = html("span", { class: looks }, `${now.power}/`, html("wbr"), `${now.toughness}`);
  const base = printedSize && printedSize !== size && html("span", { class: "printed" }, ` printed ${printedSize}`);
  /** @type {(name: string, lines: string[]) => HTMLElement} */
  const rows = (name, lines) =>
    html(
      "span",
      { class: name },
      lines.map((line) => html("span", {}, ` ${line}`)),
    );
  return [
    html("span", { class: "name" }, html("bdi", {}, now.name), " "),
    html("span", { class: "body" }, count, numbers, base),
    rows("traits", traitsOf(now)),
    marks.length > 0 && rows("marks", marks),
    serials(stack) && html("span", { class: "serial" }, ` ${serials(stack)}`),
    dies && html("span", { class: "fate" }, icon("M4 4l8 8M12 4l-8 8"), units.length > 1 ? " die" : " dies"),
  ];
}

/**
 * @param {Stack} stack
 * @param {SideName} side
 * @param {string} role What it does in this combat, for those who cannot see the lines.
 * @param {boolean} live Whether it can be pressed and edited.
 */
export function drawCard(stack, side, role, live) {
  const { units, indices, dies, lit } = stack;
  const { id, now, yours, place } = units[units.length - 1];
  const card = { class: "card", type: live && "button", "data-key": live && units.map((unit) => unit.id).join(" ") };
  const pencil = place && {
    class: "edit",
    type: "button",
    "aria-label": `Edit ${nameOf(now)}`,
    "data-key": `edit-${place.list}-${place.entry}`,
    "data-list": place.list,
    "data-entry": place.entry,
  };
  const owner = yours ? "you" : "them";
  const looks = classes({ slot: true, [owner]: true, several: units.length > 1, dies, lit, tapped: now.tapped });
  return html(
    "div",
    { class: looks, "data-side": side, "data-index": indices.at(-1), "data-id": `${id} ${now.name}` },
    html(live ? "button" : "div", card, drawFace(stack), unseen(`, ${role}`)),
    live && pencil && html("button", pencil, icon("M3 13l1-3.5L11 2.5 13.5 5 6.5 12z")),
  );
}
