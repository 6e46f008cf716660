// The plot of your chance of winning over a game. At each decision it falls by what your move gave away.
import { html, svg } from "../shell/dom.js";
import { isSlip, prospect } from "./grades.js";

/** So many turns are named below it at most. */
const mostTicks = 8;

/**
 * @param {HTMLElement} element
 * @param {number} x In percent, from the left.
 * @param {number} [y] In percent, from the top.
 */
function placed(element, x, y) {
  element.style.left = `${x}%`;
  if (y !== undefined) element.style.top = `${y}%`;
  return element;
}

/** @param {number} chance */
const heightOf = (chance) => 100 * (1 - chance);

/**
 * @param {LoggedGame} game
 * @param {Decision[]} decisions Yours.
 * @param {Decision | undefined} open
 * @param {(index: number) => string} linkTo
 */
export function drawChances({ turns, won }, decisions, open, linkTo) {
  const last = Math.max(turns, ...decisions.map(({ turn }) => turn)) + 1;
  const first = Math.max(1, (decisions[0]?.turn ?? 1) - 1);
  /** @param {number} turn */
  const across = (turn) => (100 * (turn - first)) / (last - first);
  const points = decisions.flatMap((decision, index) => {
    const { chance, best_chance } = decision.grade ?? {};
    if (typeof chance !== "number" || typeof best_chance !== "number") return [];
    return [{ decision, index, x: across(decision.turn), before: heightOf(best_chance), after: heightOf(chance) }];
  });
  if (points.length === 0) return null;

  const course = points.map(({ x, before, after }) => `${x} ${before}L${x} ${after}`).join("L");
  const end = points[points.length - 1];
  const slips = points.filter(({ decision }) => isSlip(decision));
  const lines = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" },
    svg("path", { class: "area", d: `M${points[0].x} 100L${course}V100z` }),
    svg("path", { class: "rule", d: "M0 0H100M0 50H100M0 100H100" }),
    svg("path", { d: `M${course}` }),
    won !== null && svg("path", { class: "ending", d: `M${end.x} ${end.after}L100 ${won ? 0 : 100}` }),
    svg("path", { class: "fall", d: slips.map(({ x, before, after }) => `M${x} ${before}V${after}`).join("") }),
  );
  const marks = points.map(({ decision, index, x, after }) => {
    const { verdict, outcome, chance } = decision.grade ?? {};
    const current = decision === open && "true";
    if (!isSlip(decision)) return placed(html("span", { class: current ? "dot open" : "dot" }), x, after);
    const label = `Turn ${decision.turn}: a ${verdict}, leaving ${prospect(outcome, chance)}`;
    const link = {
      href: linkTo(index),
      class: verdict ?? "",
      "aria-label": label,
      title: label,
      "aria-current": current,
    };
    return placed(html("a", link, verdict === "blunder" ? "??" : "?"), x, after);
  });
  const stride = Math.ceil((last - first) / mostTicks);
  const ticks = Array.from({ length: Math.ceil((last - first) / stride) }, (_, at) => first + at * stride);
  const levels = [1, 0.5, 0].map((chance) =>
    placed(html("span", { class: "level" }, `${100 * chance}%`), 0, heightOf(chance)),
  );
  return html(
    "figure",
    {},
    html("figcaption", { class: "hint" }, "Your estimated chance of winning, by turn"),
    html(
      "div",
      { class: "chances" },
      lines,
      levels,
      ticks.map((turn) => placed(html("span", { class: "tick" }, String(turn)), across(turn))),
      marks,
    ),
  );
}
