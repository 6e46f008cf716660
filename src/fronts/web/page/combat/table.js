// The table: each attacker with lines to its blockers, and your creatures below theirs. Lanes wrap, so lines never cross.
import { classes, fill, html, inPortions, svg } from "../shell/dom.js";
import { number, signed } from "../shell/words.js";
import { drawCard, longestWord } from "./card.js";
import { arrange, namesOf } from "./lanes.js";
import { nameOf } from "./units.js";

/** @typedef {import("./lanes.js").Lane} Lane */

/**
 * How many of a gang fit side by side on a phone. The others go on in further rows.
 * @param {import("./lanes.js").Stack[]} blockers
 */
function columnsFor(blockers) {
  const letters = Math.max(0, ...blockers.map(longestWord));
  return Math.min(blockers.length, letters > 13 ? 2 : letters > 9 ? 3 : 4);
}

/** With more stacks than this, the cards are drawn smaller and do not glide. */
const crowd = 24;

/**
 * What gets through a lane, such as "−3 life".
 * @param {Lane} lane
 */
function tolls({ attacker, fight }) {
  if (!fight) return [];
  const times = attacker.indices.length;
  /** @param {"poison" | "to_planeswalker"} field */
  const total = (field) => times * fight.steps.reduce((sum, step) => sum + step[field], 0);
  return [
    fight.life_lost !== 0 && `${signed(-times * fight.life_lost)} life`,
    total("poison") > 0 && `${number(total("poison"))} poison`,
    total("to_planeswalker") > 0 && `−${number(total("to_planeswalker"))} loyalty`,
  ].filter((toll) => typeof toll === "string");
}

/**
 * That an attacker is tapped goes without saying.
 * @param {import("./lanes.js").Stack} stack
 */
const untapped = (stack) => ({
  ...stack,
  units: stack.units.map((unit) => ({ ...unit, now: { ...unit.now, tapped: false } })),
});

/** @param {number} columns */
function drawLines(columns) {
  const ends = Array.from({ length: columns }, (_, column) => (100 * (column + 0.5)) / columns);
  const box = { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" };
  return svg(
    "svg",
    box,
    ends.map((x) => svg("path", { d: `M50 0C50 50 ${x} 20 ${x} 100` })),
  );
}

/**
 * @param {Lane} lane
 * @param {boolean} live
 */
function drawLane(lane, live) {
  const { attacker, blockers, home } = lane;
  const columns = columnsFor(blockers);
  const role = home ? "stays home" : columns > 0 ? `blocked by ${namesOf(blockers)}` : "not blocked";
  const gang = html(
    "div",
    { class: "gang" },
    blockers.map((stack) => drawCard(stack, "defenders", `blocks ${nameOf(attacker.units[0].now)}`, live)),
  );
  gang.style.setProperty("--columns", String(columns));
  const toll = tolls(lane).map((text) =>
    html("span", { class: classes({ toll: true, gain: text.startsWith("+") }) }, text),
  );
  const lines = html("div", { class: "lines" }, columns > 0 && drawLines(columns), columns > 0 && toll);
  return html(
    "div",
    { class: classes({ lane: true, home, open: !home && columns === 0 }), "data-attacker": attacker.indices[0] },
    drawCard(home ? attacker : untapped(attacker), "attackers", role, live),
    home ? html("p", { class: "caption" }, "stays home") : lines,
    !home &&
      (columns > 0
        ? gang
        : html(
            "div",
            { class: "through" },
            toll.length > 0 ? toll : html("span", { class: "caption" }, "not blocked"),
          )),
  );
}

/**
 * @param {import("./lanes.js").Scene} scene
 * @param {boolean} live Whether the cards can be pressed and edited.
 */
export function drawTable(scene, live) {
  const { lanes, idle } = arrange(scene);
  const stacks = lanes.reduce((sum, lane) => sum + 1 + lane.blockers.length, idle.length);
  const bench = html(
    "div",
    { class: "bench" },
    html("p", { class: "caption" }, "not blocking"),
    html(
      "div",
      {},
      inPortions(idle, (stack) => drawCard(stack, "defenders", "not blocking", live)),
    ),
  );
  return html(
    "div",
    { class: classes({ lanes: true, crowded: stacks > crowd, upward: scene.youAttack }) },
    inPortions(lanes, (lane) => drawLane(lane, live)),
    idle.length > 0 && bench,
    stacks === 0 && html("p", { class: "hint" }, "The table is empty. Add a creature to each side."),
  );
}

/**
 * Draws `scene` in `container`, and lets each card glide from where it was.
 * @param {HTMLElement} container
 * @param {import("./lanes.js").Scene} scene
 * @param {boolean} live
 */
export function showTable(container, scene, live) {
  const places = () =>
    [...container.querySelectorAll(".lanes:not(.crowded) .slot")].map((slot) => ({
      slot,
      key: slot.getAttribute("data-id"),
      box: slot.getBoundingClientRect(),
    }));
  const before = new Map(places().map(({ key, box }) => [key, box]));
  fill(container, drawTable(scene, live));
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const { slot, key, box } of places()) {
    const old = before.get(key);
    if (old && (old.x !== box.x || old.y !== box.y))
      slot.animate(
        { translate: [`${old.x - box.x}px ${old.y - box.y}px`, "0 0"] },
        { duration: 220, easing: "ease-out" },
      );
  }
}
