// The question "how do I block?", and the wording of its answer. The user's own block is written `0-1,2-1`.
import { html } from "../shell/dom.js";
import { figures, headline, number, tag } from "../shell/words.js";
import { playedOut } from "./lanes.js";
import { certainty, drawBasis, gradeTitle, when, worthText } from "./worth.js";

const causes = { life: "", poison: " to poison", commander_damage: " to commander damage" };

/** @param {Played} played */
export const lifeLost = ({ checks }) => checks?.at(-1)?.life_lost ?? 0;

/**
 * @param {BlockAnswer} answer
 * @param {Board} board
 * @returns {import("./question.js").Verdict}
 */
function judgeBest(answer, board) {
  /** @type {(title: string, sentence?: string | false) => import("../shell/dom.js").Child[]} */
  const head = (title, sentence) => [
    ...headline("Best block", title, certainty(answer)),
    sentence && html("p", {}, sentence),
  ];
  if (answer.survives === null) return { head: head("No surviving block found", "The search is not over.") };
  if (!answer.survives) {
    const needed = answer.life_needed;
    const why =
      typeof needed === "number"
        ? `With ${number(needed)} life, the block shown would.`
        : `The block shown loses${causes[answer.loss ?? "life"]}.`;
    return { head: head("No block survives", why) };
  }
  const lost = lifeLost(answer);
  const change = lost === 0 ? "Lose no life" : `${lost > 0 ? "Lose" : "Gain"} ${number(Math.abs(lost))} life`;
  const life = answer.after?.life ?? (board.request.life ?? 0) - lost;
  const now = !answer.checks ? "You survive" : board.request.life ? `You survive at ${number(life)} life` : change;
  const end = { win: `You have a forced win${when(answer)}`, loss: `Every block loses${when(answer)}`, open: null }[
    answer.outcome === "loss" && !answer.proven ? "open" : (answer.outcome ?? "open")
  ];
  const floor = answer.holds_floor === false && "No block keeps you above your floor.";
  const bound = !answer.proven && !answer.estimate && typeof answer.bound === "number";
  return {
    head: head(end ?? now, floor || (end !== null && `${now}.`)),
    details: [
      figures([
        ["This block", worthText(answer)],
        bound ? ["No block beats", worthText({ score: answer.bound })] : ["With no block", worthText(answer.no_block)],
      ]),
      ...drawBasis(answer),
    ],
  };
}

/**
 * @param {BlockAnswer} answer
 * @param {Graded} given
 * @returns {import("./question.js").Verdict}
 */
function judgeGiven(answer, given) {
  const subject = "Your block";
  if (given.legal === null) return { head: headline(subject, "Not graded yet", certainty(answer)) };
  if (!given.legal) {
    return { head: [...headline(subject, "That is not legal", tag("bad", "✕ Illegal")), html("p", {}, given.reason)] };
  }
  const dies = given.survives === false;
  const title = dies ? `You lose the game${causes[given.loss ?? "life"]}` : gradeTitle(answer, given, "block");
  const comfort = answer.survives ? "Another block survives." : answer.survives === false && "So does every block.";
  return {
    head: [...headline(subject, title, certainty(answer, given)), dies && comfort && html("p", {}, comfort)],
    details: [
      figures([
        [subject, worthText(given)],
        [answer.proven ? "Best block" : "Best so far", worthText(answer)],
      ]),
      ...drawBasis(answer),
    ],
  };
}

/** @type {import("./question.js").Question} */
export const blockQuestion = {
  name: "block",
  turns: "block_turns",
  advice: "To try a block, press one of your creatures and then an attacker.",

  readMove: (text) => ({
    blocks: [...text.matchAll(/(\d+)-(\d+)/g)].map(([, defender, attacker]) => [Number(defender), Number(attacker)]),
  }),
  writeMove: ({ blocks = [] }) => blocks.map((pair) => pair.join("-")).join(),
  moveOf: ({ blocks }) => blocks && { blocks },

  scene(sides, { blocks = [] }, played) {
    return playedOut({ ...sides, youAttack: false, blocks }, played?.fights, played?.after);
  },

  judge(answer, board) {
    const { given } = answer;
    return given ? judgeGiven(answer, given) : judgeBest(answer, board);
  },

  gestures: ({ blocks, defenders }, choose) => ({
    assign(defender, to) {
      const adds = to !== null && defenders[defender].blocksSeveral;
      const others = blocks.filter(([other, attacker]) => other !== defender || (adds && attacker !== to));
      choose({ blocks: to === null ? others : [...others, [defender, to]] });
    },
  }),
};
