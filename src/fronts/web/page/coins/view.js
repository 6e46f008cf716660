// The coins game against the engine. State: board, you, first, moves, values.
import { go } from "../shell/address.js";
import { choiceControl, positionControl, switchControl, undoControls } from "../shell/controls.js";
import { byId, fill, html, inPortions } from "../shell/dom.js";
import { after } from "../shell/engine.js";
import { replay } from "../shell/replay.js";
import { button, figures, headline, number, proofTag, recordLine, tag } from "../shell/words.js";
import { drawStacks } from "./stacks.js";

const game = "coins";

const examples = [
  { title: "Greed does not pay", state: { board: "3 9 5 | 1 3 4 4 | 8 2 5 6 4 | 9 2 | 1 6 8" } },
  { title: "Three stacks", state: { board: "1 3 2 | 5 4 6 | 8 7" } },
  { title: "Debts", state: { board: "4 -6 2 | -3 5 | 1 -2 7 0 3 | -1" } },
  {
    title: "Tall stacks",
    state: { board: "3 1 4 1 5 9 2 | 6 5 3 5 8 9 | 7 9 3 2 3 8 4 | 6 2 6 4 3 | 3 8 3 2 7 9 5 0 2" },
  },
];

/** @param {End} end */
const otherEnd = (end) => (end === "top" ? "bottom" : "top");

/** @param {CoinsGame} played */
const movesOf = ({ history }) => history.map(({ stack }) => stack);

/**
 * @param {CoinsGame} played
 * @param {End} you
 * @param {boolean} showValues
 */
function drawVerdict(played, you, showValues) {
  const [yours, theirs] = [played.totals[you], played.totals[otherEnd(you)]];
  const totals = figures([
    ["You", number(yours)],
    ["Engine", number(theirs)],
  ]);
  if (played.move === null) {
    const margin = number(Math.abs(yours - theirs));
    const result =
      yours === theirs ? "A draw" : yours > theirs ? `You win by ${margin}` : `The engine wins by ${margin}`;
    const slip = played.history.findIndex(({ player, cost }) => player === you && cost > 0);
    const advice = slip < 0 ? "You played perfectly." : `Your first slip was move ${slip + 1}.`;
    const again = () => go(game, { moves: movesOf(played).slice(0, slip).join() || undefined });
    const back = slip >= 0 && button(`Go back to move ${slip + 1}`, again);
    return [...headline("Game over", result), html("p", {}, advice), back, totals];
  }
  const title = played.turn === you ? "Your move" : "The engine moves…";
  if (showValues) {
    const meaning =
      "A move’s value is your final lead, if both sides then play perfectly. Perfect play from here ends:";
    return [...headline("Coins", title, proofTag(true)), html("p", {}, meaning), totals];
  }
  const rules = `Take the ${you} coin of any stack. The engine takes from the ${otherEnd(you)}. The larger total wins.`;
  return [...headline("Coins", title), html("p", {}, rules)];
}

/**
 * @param {CoinsGame} played
 * @param {End} you
 * @param {boolean} showValues
 */
function drawRecord(played, you, showValues) {
  const judged = showValues || played.move === null;
  const lines = inPortions(played.history, ({ player, stack, coin, cost, best }) => {
    const slip = judged && cost > 0 && tag("bad", `Cost ${number(cost)}; stack ${best + 1} was best`);
    return recordLine(player === you, `${number(coin)} from stack ${stack + 1}`, slip);
  });
  const empty = html("p", { class: "hint" }, "None yet.");
  return [html("h2", {}, "Moves"), lines.length > 0 ? html("ol", { class: "record" }, lines) : empty];
}

/** @returns {View} */
export function coinsView() {
  const showBoard = positionControl(game, examples, ["moves"]);
  const showYou = choiceControl("coins-you", (you) => go(game, { you, moves: undefined }));
  const showFirst = choiceControl("coins-first", (first) => go(game, { first, moves: undefined }));
  const showSwitch = switchControl("coins-values", (on) => go(game, { values: on ? "on" : undefined }, true));
  const showUndo = undoControls(game);

  /** @type {View["show"]} */
  async function show(state, signal, onRead) {
    const { board = examples[0].state.board, moves = "" } = state;
    const you = state.you === "bottom" ? "bottom" : "top";
    const engineFirst = state.first === "engine";
    const showValues = state.values === "on";
    showBoard(board);
    showYou(you);
    showFirst(engineFirst ? "engine" : "you");
    showSwitch(showValues);

    const turn = engineFirst ? otherEnd(you) : you;
    const { played, warning } = await replay({ game: "coins_replay", board, turn }, moves, signal);
    onRead();
    /** @param {number} stack */
    const take = (stack) => go(game, { board, moves: [...movesOf(played), stack].join() }, played.turn !== you);
    fill(byId("coins-table"), drawStacks(played, you, showValues, take));
    fill(byId("coins-verdict"), drawVerdict(played, you, showValues), warning);
    fill(byId("coins-moves"), drawRecord(played, you, showValues));
    showUndo(played.history.map(({ player, stack }) => ({ move: String(stack), yours: player === you })));
    const { move } = played;
    if (move !== null && played.turn !== you) after(450, signal, () => take(move));
  }

  return { game, show };
}
