// The question "how do I attack?", and the wording of its answer. The user's own attack is written `0,2`.
import { html } from "../shell/dom.js";
import { figures, headline, number, tag } from "../shell/words.js";
import { namesOf, playedOut, stacksOf } from "./lanes.js";
import { sidesOf } from "./units.js";
import { certainty, drawBasis, gradeTitle, when, worthText } from "./worth.js";

/**
 * @param {AttackAnswer} answer
 * @param {Board} board
 * @returns {import("./question.js").Verdict}
 */
function judgeBest(answer, board) {
  const { attackers } = sidesOf(board, answer.prelude);
  const { attack = [], proven, outcome } = answer;
  const plan = attack.length > 0 ? `Attack with ${namesOf(stacksOf(attackers, attack))}.` : "Attack with nothing.";
  const share =
    attack.length === attackers.length ? "everything" : `${number(attack.length)} of ${number(attackers.length)}`;
  const title = {
    win: `You have a forced win${when(answer)}`,
    loss: proven ? `Every plan loses${when(answer)}` : "No safe plan found",
    open: attack.length > 0 ? `Attack with ${share}` : "Stay home",
  }[outcome ?? "open"];
  const lethal = outcome === "win" && !when(answer);
  const noLethal = proven && !lethal && board.request.life !== undefined && "No lethal this turn. ";
  return {
    head: [...headline("Best attack", title, certainty(answer)), html("p", {}, noLethal, plan)],
    details: [
      figures([
        ["This plan", worthText(answer)],
        ["All in", worthText(answer.everything)],
        ["Stay home", worthText(answer.stay_home)],
      ]),
      ...drawBasis(answer),
    ],
  };
}

/**
 * @param {AttackAnswer} answer
 * @param {Graded} given
 * @returns {import("./question.js").Verdict}
 */
function judgeGiven(answer, given) {
  const subject = "Your attack";
  if (!given.legal) {
    return { head: [...headline(subject, "That is not legal", tag("bad", "✕ Illegal")), html("p", {}, given.reason)] };
  }
  return {
    head: [
      ...headline(subject, gradeTitle(answer, given, "attack"), certainty(answer, given)),
      answer.proven && answer.outcome === "loss" && html("p", {}, "Every attack loses."),
    ],
    details: [
      figures([
        [subject, worthText(given)],
        [answer.proven ? "Best attack" : "Best so far", worthText(answer)],
      ]),
      ...drawBasis(answer),
    ],
  };
}

/** @type {import("./question.js").Question} */
export const attackQuestion = {
  name: "attack",
  turns: "turns",
  advice: "Press one of your creatures to send it in, or to keep it home.",

  readMove: (text) => ({ attack: [...new Set(text.match(/\d+/g)?.map(Number))].sort((a, b) => a - b) }),
  writeMove: ({ attack = [] }) => attack.join(),
  moveOf: ({ attack }) => attack && { attack },

  scene(sides, { attack = [] }, played) {
    const { blocks = [], fights } = played?.line?.[0] ?? {};
    return playedOut({ ...sides, youAttack: true, attack, blocks }, fights, played?.after);
  },

  judge: (answer, board) => (answer.given ? judgeGiven(answer, answer.given) : judgeBest(answer, board)),

  gestures: ({ attack = [] }, choose) => ({
    toggle: (index) =>
      choose({ attack: attack.includes(index) ? attack.filter((other) => other !== index) : [...attack, index] }),
  }),
};
