// Combat: has the board read, wires up all that changes it, and has its answer shown.
//
// State: board; question; block or attack, the user's own move; show=best, to look away from that; turns or
// block_turns; unread=ignore; hidden=on, to keep the answer back; step, in the line of play.
import { go, typingSteps } from "../shell/address.js";
import { choiceControl, positionControl, switchControl, without } from "../shell/controls.js";
import { byId } from "../shell/dom.js";
import { latestOnly, remembering } from "../shell/engine.js";
import { attempt, Refusal } from "../shell/errors.js";
import { Showing } from "./answer.js";
import { completeBoardText } from "./completion.js";
import { setUpEditor } from "./editor.js";
import { examples } from "./examples.js";
import { setUpGestures } from "./gestures.js";
import { seats, showPlayers, sideAt } from "./players.js";
import { horizonOf, otherQuestion, questionNamed } from "./question.js";
import { lifeOf, yourSide } from "./units.js";

/**
 * @typedef {object} Current What the controls act on.
 * @property {string} text
 * @property {import("./question.js").Question} question
 * @property {Board} [board] Missing until the text is read.
 * @property {Showing} [showing]
 */

const game = "combat";
/** The names in the state that lose their meaning with other creatures. */
const moveNames = ["block", "attack", "show", "step"];
const noMove = without(moveNames);

const ask = remembering();
const nextSignal = latestOnly();
/** @type {Current} */
let current = { text: "", question: questionNamed() };

/**
 * The current board, with `changes`.
 * @param {Record<string, unknown>} changes Fields of a `board` request.
 */
const changed = (changes) =>
  ask({ game: "board", board: current.text, question: current.question.name, ...changes }, nextSignal());

/**
 * `promise`'s value, or null if the engine refuses.
 * @template T
 * @param {Promise<T>} promise
 */
const unlessRefused = (promise) =>
  promise.catch((error) => (error instanceof Refusal || error?.name === "AbortError" ? null : Promise.reject(error)));

/** @type {{before: string, after: string, question: string} | null} The last rewriting of the text for the other question. */
let rewritten = null;

/** Asks the other question of the same players. The user's words stay if they still mean that, or did last time. */
async function changeQuestion() {
  const { text } = current;
  const question = otherQuestion(current.question).name;
  if (rewritten?.after === text && rewritten.question === current.question.name) {
    const { before } = rewritten;
    rewritten = null;
    return go(game, { ...noMove, question, board: before });
  }
  const turned = await unlessRefused(changed({ turn_round: question }));
  const reread = turned && (await unlessRefused(changed({ question })));
  if (current.text !== text) return;
  const keeps = !turned || (reread?.text === turned.text && reread.me === yourSide(reread));
  rewritten = keeps ? null : { before: text, after: turned.text, question };
  go(game, { ...noMove, question, board: rewritten?.after ?? text });
}

async function swapSides() {
  const turned = await unlessRefused(changed({ turn_round: current.question.name }));
  if (turned) go(game, { ...noMove, board: turned.text });
}

/** @param {(typeof seats)[number]} seat */
function setUpLife(seat) {
  const input = byId(`${seat}-life`, HTMLInputElement);
  const type = typingSteps(input);
  const change = async () => {
    if (!current.showing) return;
    const { text } = await changed({ [lifeOf[sideAt(current.showing.board, seat)]]: input.value.trim() || null });
    const { question, own } = current.showing;
    type(game, { board: text, step: undefined, [question.name]: own && question.writeMove(own) });
  };
  input.addEventListener("input", () => {
    input.dataset.typing = "";
    attempt(byId(`${seat}-player`), () => input, change);
  });
  input.addEventListener("blur", () => delete input.dataset.typing);
  addEventListener("popstate", () => delete input.dataset.typing);
}

/** @param {string} whose */
function showWhose(whose) {
  const { question, showing, text } = current;
  const own = question.writeMove(showing?.own ?? {});
  const changes = whose === "yours" ? { [question.name]: own, show: undefined } : { show: "best", hidden: undefined };
  go(game, { board: text, step: undefined, ...changes });
}

/** Wires up the controls above the table, and returns the functions that set them. */
function setUpControls() {
  byId("combat-swap").addEventListener("click", swapSides);
  byId("combat-new").addEventListener("click", () =>
    go(game, { ...noMove, unread: undefined, board: "nothing vs nothing" }),
  );
  completeBoardText(byId("combat-text", HTMLTextAreaElement), byId("combat-names"));
  return {
    board: positionControl(game, examples, [...moveNames, "unread"]),
    question: choiceControl("combat-question", changeQuestion),
    turns: choiceControl("combat-turns", (turns) => go(game, { [current.question.turns]: turns, step: undefined })),
    whose: choiceControl("combat-whose", showWhose),
    hidden: switchControl("combat-hidden", (on) => go(game, { hidden: on ? "on" : undefined, step: undefined })),
  };
}

/** @returns {View} */
export function combatView() {
  const controls = setUpControls();
  const editor = setUpEditor(async (changes) => go(game, { ...noMove, board: (await changed(changes)).text }));
  /** @type {(list: ListName, entry: number) => void} */
  const edit = (list, entry) => current.board && editor.change(current.board, list, entry);
  const offer = setUpGestures(byId("combat-table"), byId("combat-hint"), edit);
  for (const seat of seats) {
    setUpLife(seat);
    byId(`${seat}-add`).addEventListener(
      "click",
      () => current.board && editor.add(current.board, sideAt(current.board, seat)),
    );
  }

  /** @type {View["show"]} */
  async function show(state, signal, onRead) {
    const question = questionNamed(state.question);
    const text = state.board ?? examples[0].state.board;
    current = { text, question, showing: current.showing };
    controls.board(text);
    controls.question(question.name);
    controls.hidden(state.hidden === "on");
    byId("combat-best").textContent = `Best ${question.name}`;
    byId("combat-yours").textContent = `Your ${question.name}`;

    const board = await ask({ game: "board", board: text, question: question.name }, signal);
    signal.throwIfAborted();
    // "I attack with ..." asks how to attack, whichever button is down.
    if (board.me !== yourSide(board) && state[question.name] === undefined) {
      const other = otherQuestion(question).name;
      const reread = await unlessRefused(ask({ game: "board", board: text, question: other }, signal));
      signal.throwIfAborted();
      if (reread && reread.me === yourSide(reread)) return go(game, { question: other }, true);
    }
    const showing = new Showing({ text, board, question, state, ask, offer, signal });
    current = { text, question, board, showing };
    onRead();
    controls.turns(horizonOf(question, state, board));
    controls.whose(showing.yours ? "yours" : "best");
    byId("combat-win", HTMLInputElement).disabled = !board.request.life || !board.request.attacker_life;
    showPlayers(board, edit);
    await showing.run();
  }

  return { game, show };
}
