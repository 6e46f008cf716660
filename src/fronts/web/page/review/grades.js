// Has the decisions of a log graded, one by one, and words their grades.
import { ask } from "../shell/engine.js";
import { Refusal } from "../shell/errors.js";
import { tag } from "../shell/words.js";
import { worthText } from "../combat/worth.js";

/** @param {LoggedGame} game */
export const yourDecisions = ({ decisions }) => decisions.filter(({ mine }) => mine);

/** @param {Decision} decision */
export const isWaiting = ({ grade, reason }) => !grade && !reason;

/** @param {Decision} decision */
export const isSlip = ({ grade }) => grade?.verdict === "mistake" || grade?.verdict === "blunder";

/**
 * Grades what `next` gives, until it gives nothing.
 * @param {() => Decision | undefined} next
 * @param {(decision: Decision) => void} onGraded
 * @param {AbortSignal} signal
 */
export async function gradeAll(next, onGraded, signal) {
  for (let decision = next(); decision; decision = next()) {
    try {
      const request = { ...decision.request, game: decision.kind, review: decision.review };
      decision.grade = /** @type {Review} */ (/** @type {unknown} */ (await ask(request, signal)));
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Refusal)) throw error;
      decision.grade = { verdict: null, reason: error.message };
    }
    onGraded(decision);
  }
}

/** @param {Decision} decision */
export function gradeTag(decision) {
  const verdict = decision.grade?.verdict;
  if (!verdict) return tag("plain", isWaiting(decision) ? "Grading…" : "Not graded");
  const looks = /** @type {const} */ ({
    best: ["good", "✓ Best"],
    good: ["good", "Good"],
    mistake: ["guess", "? Mistake"],
    blunder: ["bad", "?? Blunder"],
  });
  return tag(looks[verdict][0], looks[verdict][1]);
}

/**
 * A proven end, or else the estimated chance of winning.
 * @param {Worth["outcome"]} outcome
 * @param {number | null | undefined} chance
 */
export function prospect(outcome, chance) {
  return worthText({ outcome, estimate: typeof chance === "number" ? { chance } : undefined });
}
