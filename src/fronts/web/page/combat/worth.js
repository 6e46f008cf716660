// What a move is worth, in words. What is proven and what is estimated are never said in one breath.
import { html } from "../shell/dom.js";
import { counted, number, percent, proofTag, signed, tag } from "../shell/words.js";

/** @typedef {Worth & {legal?: boolean | null, survives?: boolean | null}} Valued */

/** @param {Worth} worth */
export const isEstimate = ({ outcome, estimate }) => outcome === "open" && estimate !== undefined;

/** @param {Valued} [worth] */
export function worthText(worth = {}) {
  if (worth.legal === false) return "Illegal";
  const turn = (worth.ends_in ?? 1) > 1 ? ` in ${worth.ends_in}` : "";
  if (worth.survives === false || worth.outcome === "loss") return `Loses${turn}`;
  if (worth.outcome === "win") return `Wins${turn}`;
  if (worth.estimate) return `≈ ${percent(worth.estimate.chance)}`;
  return typeof worth.score === "number" ? signed(worth.score) : "Unknown";
}

/**
 * When a forced end comes, such as " in turn 3".
 * @param {Worth} worth
 */
export const when = ({ ends_in = 1 }) => (ends_in > 1 ? ` in turn ${ends_in}` : "");

/**
 * How sure a verdict on `worth` is.
 * @param {CombatAnswer} answer
 * @param {Worth} worth
 */
export function certainty(answer, worth = answer) {
  if (!answer.proven) return proofTag(false);
  if (answer.unmodelled) return tag("guess", "Text left out");
  return isEstimate(worth) ? tag("guess", "≈ Estimate") : proofTag(true);
}

/**
 * What the figures of an answer mean.
 * @param {CombatAnswer} answer
 */
export function drawBasis(answer) {
  const { estimate, proven, turns = 1, outcome, score } = answer;
  const horizon = turns > 1 ? `within ${counted(turns, "turn")}` : "in this combat";
  /** @type {(badge: Node, text: string) => HTMLElement} */
  const claim = (badge, text) => html("p", { class: "claim" }, badge, " ", text);
  if (estimate && isEstimate(answer)) {
    return [
      proven &&
        !answer.unmodelled &&
        claim(proofTag(true), `Neither player can force a win ${horizon}, with the cards on the table.`),
      claim(tag("guess", "≈ Estimate"), `From there, you win about ${percent(estimate.chance)} of games.`),
    ];
  }
  if (when(answer)) return [html("p", { class: "hint" }, "With the cards on the table: none is drawn between turns.")];
  if (outcome === "win" || outcome === "loss" || typeof score !== "number") return [];
  const span = turns > 1 ? `, after ${counted(turns, "turn")}` : "";
  return [html("p", { class: "hint" }, `A score is your survivors less theirs, with life at its price${span}.`)];
}

/**
 * The title of the verdict on a legal move of the user's own that does not lose at once.
 * @param {CombatAnswer} answer
 * @param {Graded} given
 * @param {string} noun
 */
export function gradeTitle(answer, given, noun) {
  if (given.outcome === "loss") return `You lose the game${when(given)}`;
  if (answer.outcome === "win" && given.outcome === "open") return "It misses a forced win";
  if (given.verdict === "best") return `A best ${noun}!`;
  if (given.chance_lost)
    return `About ${counted(Math.max(1, Math.round(100 * given.chance_lost)), "point")} of chance lost`;
  if (given.behind_best) return `${number(given.behind_best)} short of the best`;
  if (given.outcome === "win") return `It wins${when(given)}`;
  return given.behind_best === 0 ? "As good as any found" : "It is legal";
}
