// The rectangle game against the engine. State: board, first, moves, hints, map. Lengths are strings or BigInts.
import { go } from "../shell/address.js";
import { choiceControl, positionControl, switchControl, undoControls } from "../shell/controls.js";
import { byId, fill, html, inPortions } from "../shell/dom.js";
import { after, ask } from "../shell/engine.js";
import { attempt } from "../shell/errors.js";
import { replay } from "../shell/replay.js";
import { button, exact, figures, headline, proofTag, recordLine, tag } from "../shell/words.js";
import { drawFigure } from "./figure.js";
import { drawMap } from "./map.js";

const game = "rectangle";

const examples = [
  { title: "A bar of chocolate", state: { board: "16 x 10" } },
  { title: "The contest’s example", state: { board: "4 x 3" } },
  { title: "Lost from the start", state: { board: "23 x 11" } },
  { title: "The contest’s longest", state: { board: "100000000 x 99999998" } },
  { title: "The largest", state: { board: "1000000000000000000 x 999999999999999997" } },
];

/** @param {string[]} sides */
const sizeText = (sides) => sides.map(exact).join(" × ");

/** @param {Cut} cut */
const cutText = ({ side, position }) => `${side === 0 ? "vertical" : "horizontal"} at ${exact(position)}`;

/** @param {Cut} cut */
const moveOf = ({ side, position }) => `${side === 0 ? "v" : "h"}${position}`;

/**
 * @param {RectangleGame} played
 * @param {boolean} yourTurn
 * @param {boolean} hints
 * @param {(cut: Cut) => void} play
 */
function drawVerdict(played, yourTurn, hints, play) {
  if (played.move === null) {
    const why = `${yourTurn ? "You were" : "The engine was"} handed 1 × 1.`;
    return [...headline("Game over", yourTurn ? "The engine wins" : "You win"), html("p", {}, why)];
  }
  const title = yourTurn ? "Your move" : "The engine moves…";
  if (!hints || !yourTurn) {
    const rules = "Cut along a line. The larger part goes to the other player. Whoever is handed 1 × 1 loses.";
    return [...headline("Rectangle", title), html("p", {}, rules)];
  }
  const cuts = played.winning_cuts.map((cut) => button(`★ Cut ${cutText(cut)}`, () => play(cut)));
  return [
    ...headline(title, played.wins ? "You can win" : "Every cut loses", proofTag(true)),
    html("div", { class: "chips" }, cuts),
    figures([
      ["Cuts left in perfect play", exact(played.plies)],
      ["Grundy value", exact(played.grundy)],
    ]),
  ];
}

/**
 * @param {RectangleGame} played
 * @param {(ply: number) => boolean} isYours
 * @param {boolean} judged
 */
function drawRecord({ history, path }, isYours, judged) {
  const lines = inPortions(history, (cut, ply) => {
    const slip = judged && cut.better && tag("bad", `Threw the win away; ${cutText(cut.better)} kept it`);
    return recordLine(isYours(ply), `${cutText(cut)} leaves ${sizeText(path[ply + 1])}`, slip);
  });
  const empty = html("p", { class: "hint" }, "None yet. Click the rectangle, or type a cut.");
  return [html("h2", {}, "Moves"), lines.length > 0 ? html("ol", { class: "record" }, lines) : empty];
}

/**
 * The form with which a cut is typed, or stepped to with the arrow keys.
 * @param {(move: string) => Promise<void>} submit
 * @param {(cut: Cut) => void} preview
 */
function setUpCutForm(submit, preview) {
  const form = byId("rectangle-cut", HTMLFormElement);
  const position = byId("rectangle-position", HTMLInputElement);
  const typed = () => ({
    side: new FormData(form).get("direction") === "v" ? 0 : 1,
    position: position.value.trim().replace(/(?<=\d)[,\s](?=\d{3}(\D|$))/g, ""),
  });
  const isWhole = () => /^\d+$/.test(typed().position);
  const aim = () => isWhole() && preview(typed());
  form.addEventListener("input", aim);
  form.addEventListener("focusin", aim);
  position.addEventListener("keydown", (event) => {
    const step = { ArrowUp: 1n, ArrowDown: -1n }[event.key];
    if (!step || !isWhole() || BigInt(typed().position) + step < 1n) return;
    event.preventDefault();
    position.value = String(BigInt(typed().position) + step);
    aim();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(
      form,
      () => position,
      () => submit(moveOf(typed())),
    );
  });
}

/** @returns {View} */
export function rectangleView() {
  const showBoard = positionControl(game, examples, ["moves"]);
  const showFirst = choiceControl("rectangle-first", (first) => go(game, { first, moves: undefined }));
  const showHints = switchControl("rectangle-hints", (on) => go(game, { hints: on ? "on" : undefined }, true));
  const showMapped = switchControl("rectangle-mapped", (on) => go(game, { map: on ? undefined : "off" }, true));
  const showUndo = undoControls(game);
  /** @type {{submit: (move: string) => Promise<void>, preview: (cut: Cut) => void} | null} Null unless it is your move. */
  let turn = null;
  setUpCutForm(
    async (move) => turn?.submit(move),
    (cut) => turn?.preview(cut),
  );

  /** @type {View["show"]} */
  async function show(state, signal, onRead) {
    const { board = examples[0].state.board, moves = "" } = state;
    const engineFirst = state.first === "engine";
    const hints = state.hints === "on";
    showBoard(board);
    showFirst(engineFirst ? "engine" : "you");
    showHints(hints);
    showMapped(state.map !== "off");
    turn = null;

    const start = /** @type {const} */ ({ game: "rectangle_replay", board });
    const { played, warning } = await replay(start, moves, signal);
    onRead();
    /** @param {number} ply */
    const isYours = (ply) => (ply % 2 === 0) !== engineFirst;
    const yourTurn = isYours(played.history.length);
    const { move } = played;
    /** @param {Cut} cut */
    const play = (cut) => go(game, { board, moves: [...played.history, cut].map(moveOf).join() }, !yourTurn);
    const figure = drawFigure(
      played,
      yourTurn && hints ? played.winning_cuts.flatMap((cut) => [cut, { ...cut, position: cut.mirror }]) : [],
      yourTurn && move ? play : null,
    );
    fill(byId("rectangle-figure"), html("p", { class: "size" }, sizeText(played.sides)), figure.element);
    fill(byId("rectangle-verdict"), drawVerdict(played, yourTurn, hints, play), warning);
    fill(byId("rectangle-map"), state.map !== "off" && drawMap(played, isYours));
    fill(byId("rectangle-moves"), drawRecord(played, isYours, hints || move === null));
    showUndo(played.history.map((cut, ply) => ({ move: moveOf(cut), yours: isYours(ply) })));
    if (move && !yourTurn) {
      figure.preview(move);
      after(600, signal, () => play(move));
    } else if (move) {
      /** @param {string} next */
      const submit = async (next) => {
        const { history } = await ask({ ...start, moves: played.history.map(moveOf), next }, signal);
        play(history[history.length - 1]);
      };
      turn = { submit, preview: figure.preview };
    }
  }

  return { game, show };
}
