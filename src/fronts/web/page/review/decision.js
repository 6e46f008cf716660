// One decision: your move beside the best, and the ways to take its board elsewhere.
import { drawPlays } from "../combat/line.js";
import { drawZones } from "../combat/players.js";
import { questionNamed } from "../combat/question.js";
import { drawTable } from "../combat/table.js";
import { lifeOf, otherSide, sidesOf, yourSide } from "../combat/units.js";
import { linkTo } from "../shell/address.js";
import { html } from "../shell/dom.js";
import { Refusal } from "../shell/errors.js";
import { number, tag } from "../shell/words.js";
import { gradeTag, leavesTextOut, prospect, strictnessOf } from "./grades.js";

/** @typedef {typeof import("../shell/engine.js").ask} Ask */

/** In milliseconds, for playing out one combat. */
const timeLimit = 2000;

/**
 * @param {Board} board
 * @param {SideName} side
 */
function drawPlayer(board, side) {
  const yours = side === yourSide(board);
  const life = board.request[lifeOf[side]];
  const title = html("h3", {}, yours ? "You" : "Opponent", life !== undefined && ` at ${number(life)} life`);
  return html("div", { class: `zones ${yours ? "you" : "them"}` }, title, drawZones(board, side, null));
}

/**
 * The table with `move` played out against the best reply, and what is cast on the way.
 * @param {Board} board
 * @param {Move & {strict?: boolean}} move
 * @param {Ask} ask
 * @param {AbortSignal} signal
 */
async function drawMove(board, move, ask, signal) {
  const question = questionNamed(board.request.game);
  const request = { ...board.request, ...move, goal: "score", turns: 1, explain: true, time_limit_ms: timeLimit };
  const answer = await ask(request, signal).catch((error) => (error instanceof Refusal ? null : Promise.reject(error)));
  const scene = question.scene(sidesOf(board, answer?.prelude), move, answer?.given);
  return [drawTable(scene, false), drawPlays(board, answer?.given)];
}

/**
 * @param {Decision} decision
 * @param {Ask} ask
 * @param {AbortSignal} signal
 */
export async function drawDecision(decision, ask, signal) {
  const { turn, kind, request, grade } = decision;
  const head = html("div", { class: "chips" }, html("h2", {}, `Turn ${turn}: your ${kind}`), gradeTag(decision));
  const why = html("p", {}, grade?.why || grade?.reason || decision.reason);
  if (!request) return [head, why];

  const { moveOf } = questionNamed(kind);
  const position = {
    ...request,
    game: /** @type {const} */ ("board"),
    question: kind,
    blocks: undefined,
    attack: undefined,
  };
  const board = await ask(position, signal).catch((error) => (error instanceof Refusal ? null : Promise.reject(error)));
  if (!board) return [head, why];
  /** @type {(title: string, worth: string | false, move: Move) => Promise<HTMLElement>} */
  const column = async (title, worth, move) =>
    html(
      "div",
      {},
      html("h3", { class: "chips" }, title, worth && tag("plain", worth)),
      await drawMove(board, { ...move, ...strictnessOf(decision) }, ask, signal),
    );
  const graded = grade?.verdict ? grade : null;
  const best = graded?.verdict !== "best" && graded?.best && moveOf(graded.best);
  const columns = [
    await column(`Your ${kind}`, !!graded && prospect(graded.outcome, graded.chance), moveOf(request) ?? {}),
  ];
  if (best) columns.push(await column(`Best ${kind}`, prospect(graded.best_outcome, graded.best_chance), best));

  // These links hold the board, and nothing else of the log.
  const state = { board: board.text, question: kind, ...(decision.ignored && { unread: "ignore" }) };
  const links = html(
    "div",
    { class: "chips" },
    html("a", { class: "button primary", href: linkTo("combat", { ...state, hidden: "on" }) }, "Try it again"),
    html("a", { class: "button", href: linkTo("combat", state) }, "Open the board"),
  );
  const you = yourSide(board);
  return [
    head,
    why,
    leavesTextOut(decision) &&
      html("p", { class: "claim hint" }, tag("guess", "Text left out"), ` ${decision.ignored}`),
    links,
    drawPlayer(board, otherSide(you)),
    html("div", { class: "beside" }, columns),
    drawPlayer(board, you),
  ];
}
