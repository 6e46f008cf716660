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
 * Whether it lacks a grade for text that could still be ignored.
 * @param {Decision} decision
 */
export const isUnread = ({ grade, ignored }) => !ignored && /is not understood/.test(grade?.reason ?? "");

/**
 * Makes it wait for a grade again, as if unread text did nothing.
 * @param {Decision} decision
 */
export function ignoreUnread(decision) {
  decision.ignored = decision.grade?.reason ?? undefined;
  decision.grade = undefined;
}

/**
 * Whether it has a grade that leaves text out.
 * @param {Decision} decision
 */
export const leavesTextOut = ({ grade, ignored }) => Boolean(ignored && grade?.verdict);

/**
 * What every request about it adds.
 * @param {Decision} decision
 */
export const strictnessOf = ({ ignored }) => (ignored ? { strict: false } : {});

/**
 * Grades what `next` gives, until it gives nothing.
 * @param {() => Decision | undefined} next
 * @param {(decision: Decision) => void} onGraded
 * @param {AbortSignal} signal
 */
export async function gradeAll(next, onGraded, signal) {
  for (let decision = next(); decision; decision = next()) {
    try {
      const request = { ...decision.request, ...strictnessOf(decision), game: decision.kind, review: decision.review };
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
  return tag(looks[verdict][0], looks[verdict][1] + (leavesTextOut(decision) ? "*" : ""));
}

/**
 * A proven end, or else the estimated chance of winning. An end in a later combat has both, since cards are drawn first.
 * @param {Worth["outcome"]} outcome
 * @param {number | null | undefined} chance
 */
export function prospect(outcome, chance) {
  if (typeof chance !== "number") return worthText({ outcome });
  const estimate = worthText({ estimate: { chance } });
  if (outcome !== "win" && outcome !== "loss") return estimate;
  return worthText({ outcome }) + (chance > 0 && chance < 1 ? ` the race, ${estimate}` : "");
}
