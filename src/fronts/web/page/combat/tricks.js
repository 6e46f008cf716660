// What to play around: the cards that the opponent may have, their other replies, and their open mana.
import { html, inPortions } from "../shell/dom.js";
import { button, counted, number, percent, some, tag } from "../shell/words.js";
import { personal } from "./units.js";
import { worthText } from "./worth.js";

/** @param {Gap} gap */
function gapText({ chance, score }) {
  if (chance !== undefined) return chance >= 0.005 ? `about ${percent(chance)} of your chance` : "nothing";
  if (score === null) return "the result";
  return score > 0 ? number(score) : "nothing";
}

/**
 * @param {Tricks} tricks
 * @param {import("./question.js").Question} question
 * @param {(move: Move) => void} choose
 */
function drawGroups({ plain, groups, unpayable, unmodelled = [] }, question, choose) {
  const { name, writeMove } = question;
  const items = inPortions(groups, (group, at) => {
    const same = plain && writeMove(plain) === writeMove(group.best);
    const harmless = worthText(group.plain) === worthText(plain);
    const effect = harmless ? "Changes nothing." : `The usual ${name}: ${worthText(group.plain)}.`;
    const remedy = same
      ? !harmless && ` No other ${name} does better.`
      : ` Playing around it: ${worthText(group.best)}, and costs ${gapText(group.cost)} if they lack it.`;
    const show = !same && button(`Show that ${name}`, () => choose(group.best), { "data-key": `around-${at}` });
    return html("li", {}, html("b", {}, some(group.cards)), html("p", {}, effect, remedy), show);
  });
  const usual = plain && html("p", {}, `If they have nothing: ${worthText(plain)}. `);
  usual?.append(button(`Show the usual ${name}`, () => plain && choose(plain)));
  const unread = [...new Set(unmodelled.map(({ card }) => card))];
  return [
    usual,
    html("ul", {}, items),
    unpayable.length > 0 && html("p", { class: "hint" }, `They cannot pay for ${some(unpayable)}.`),
    unread.length > 0 && html("p", {}, tag("guess", "Not understood"), ` ${some(unread)}: left out.`),
  ];
}

/**
 * @param {Board} board
 * @param {Reply[]} replies
 */
function drawReplies(board, replies) {
  const items = inPortions(replies, (reply) => {
    const response = reply.response.map((play) => `${personal(board, play)}. `).join("");
    return html(
      "li",
      {},
      html("b", {}, personal(board, reply.play)),
      html("p", {}, `${response}Result: ${worthText(reply)}.`),
    );
  });
  return [html("h3", {}, "If they do otherwise"), html("ul", {}, items)];
}

/** @param {OpenMana} mana */
function manaText({ tried, unchanged_up_to, loses_at }) {
  if (unchanged_up_to >= tried) return `Their abilities change nothing, with up to ${number(tried)} mana.`;
  const loss = loses_at === null ? "" : ` With ${number(loses_at)}, you lose.`;
  return `Their abilities change the result once they have ${counted(unchanged_up_to + 1, "land")} untapped.${loss}`;
}

/**
 * @param {Board} board
 * @param {CombatAnswer} answer
 * @param {Played} played The move on show.
 * @param {import("./question.js").Question} question
 * @param {(move: Move) => void} choose
 */
export function drawTricks(board, { may_have, open_mana }, { replies }, question, choose) {
  if (!may_have && !open_mana && !replies) return null;
  return html(
    "div",
    { class: "panel tricks" },
    html("h2", {}, "What to play around"),
    may_have && drawGroups(may_have, question, choose),
    open_mana && html("p", {}, manaText(open_mana)),
    replies && drawReplies(board, replies),
  );
}
