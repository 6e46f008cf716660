// What the two questions have in common, and the request that a state of the address stands for.
import { attackQuestion } from "./attack.js";
import { blockQuestion } from "./block.js";

/**
 * @typedef {import("../shell/dom.js").Child} Child
 * @typedef {import("./lanes.js").Scene} Scene
 *
 * @typedef {object} Verdict
 * @property {Child[]} head What stays in view.
 * @property {Child[]} [details]
 *
 * @typedef {object} Question
 * @property {"block" | "attack"} name Also the name in the state of the user's own move.
 * @property {string} turns The name in the state of how far it looks ahead.
 * @property {string} advice
 * @property {(text: string) => Move} readMove
 * @property {(move: Move) => string} writeMove
 * @property {(holder: Move) => Move | undefined} moveOf The move in a request or an answer, and nothing else of it.
 * @property {(sides: import("./units.js").Sides, move: Move, played?: Played) => Scene} scene
 * @property {(answer: CombatAnswer, board: Board) => Verdict} judge
 * @property {(scene: Scene, choose: (move: Move) => void) => import("./gestures.js").Moves} gestures
 */

/** @param {string} [name] */
export const questionNamed = (name) => (name === "attack" ? attackQuestion : blockQuestion);

/** @param {Question} question */
export const otherQuestion = (question) => (question === blockQuestion ? attackQuestion : blockQuestion);

/**
 * The user's own move: the one in the address, or else the one that the board's text states.
 * @param {Question} question
 * @param {State} state
 * @param {Board} board
 */
export function ownMove(question, state, board) {
  const written = state[question.name];
  return written === undefined ? question.moveOf(board.request) : question.readMove(written);
}

/**
 * How far the answer looks ahead: "win", or a number of turns.
 * @param {Question} question
 * @param {State} state
 * @param {Board} board
 */
export function horizonOf(question, state, { request }) {
  const chosen = state[question.turns];
  if (chosen && /^[1-9]$/.test(chosen)) return chosen;
  const canWin = request.life !== undefined && request.attacker_life !== undefined;
  const stated = request.goal === "score" || request.turns !== undefined;
  return canWin && (chosen === "win" || !stated) ? "win" : String(request.turns ?? 1);
}

/**
 * The request for the board of `text`, with the settings of `state`.
 * @param {Question} question
 * @param {string} text
 * @param {State} state
 * @param {Board} board
 */
export function requestFor(question, text, state, board) {
  const horizon = state[question.turns] === undefined ? null : horizonOf(question, state, board);
  return {
    game: question.name,
    board: text,
    show_board: false,
    ...(horizon && (horizon === "win" ? { goal: "win" } : { goal: "score", turns: Number(horizon) })),
    ...(state.unread === "ignore" && { strict: false }),
  };
}
