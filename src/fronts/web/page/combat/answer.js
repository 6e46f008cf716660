// Lays out the table and the engine's answer, for one state of the address.
import { go } from "../shell/address.js";
import { byId, fill, html } from "../shell/dom.js";
import { ifSlow } from "../shell/engine.js";
import { Refusal } from "../shell/errors.js";
import { button, headline, some, tag } from "../shell/words.js";
import { lifeLost } from "./block.js";
import { drawLine, drawPlays, drawStepper, sceneAfter, stepsOf } from "./line.js";
import { isBare, showLives } from "./players.js";
import { ownMove, requestFor } from "./question.js";
import { drawTable, showTable } from "./table.js";
import { drawTradeoff } from "./tradeoff.js";
import { drawTricks } from "./tricks.js";
import { sidesOf } from "./units.js";

/** @typedef {import("../shell/dom.js").Child} Child */

/**
 * In milliseconds. A first look gives a hard board a move at once, and is too short to be worth cancelling while the
 * user types.
 */
const limits = { firstLook: 120, search: 10_000, tradeoff: 2000 };
/** An answer within so many milliseconds is drawn together with its board. */
const unnoticed = 30;

/**
 * @param {CardNote[]} notes
 * @param {string} title
 * @param {Child} action
 */
function drawNotes(notes, title, action) {
  const items = notes.map(({ card, text, hint }) =>
    html("li", {}, html("b", {}, card), ` ${text}`, hint && html("span", { class: "hint" }, hint)),
  );
  return html("div", { class: "notes" }, html("h3", {}, title), html("ul", {}, items), action);
}

export class Showing {
  /**
   * @param {object} parts
   * @param {string} parts.text
   * @param {Board} parts.board
   * @param {import("./question.js").Question} parts.question
   * @param {State} parts.state
   * @param {typeof import("../shell/engine.js").ask} parts.ask
   * @param {(moves: import("./gestures.js").Moves, advice: string) => void} parts.offer
   * @param {AbortSignal} parts.signal
   */
  constructor({ text, board, question, state, ask, offer, signal }) {
    this.text = text;
    this.board = board;
    this.question = question;
    this.state = state;
    this.ask = ask;
    this.offer = offer;
    this.signal = signal;
    this.request = requestFor(question, text, state, board);
    this.own = ownMove(question, state, board);
    /** Whether the table shows the user's move, and not the best. */
    this.yours = state.hidden === "on" || (this.own !== undefined && state.show !== "best");
  }

  /** @param {Move} move */
  choose = (move) => {
    const { name, writeMove } = this.question;
    go("combat", { board: this.text, [name]: writeMove(move), show: undefined, step: undefined });
  };

  async run() {
    if (isBare(this.board)) return this.#showBare(headline("New board", "Add creatures, or type them"));
    if (this.state.hidden === "on") return this.#showHidden();
    try {
      const answer = await this.#search();
      await this.#showTradeoff(answer);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#showRefusal(error);
    }
  }

  async #search() {
    const request = { ...this.request, ...this.own, explain: true };
    const waiting = () => this.#showBare(headline("One moment", "Searching…"));
    const first = this.ask({ ...request, time_limit_ms: limits.firstLook }, this.signal);
    let answer = await ifSlow(first, unnoticed, this.signal, waiting);
    this.signal.throwIfAborted();
    if (answer.stop === "time") {
      const provisional = answer;
      const second = this.ask({ ...request, time_limit_ms: limits.search }, this.signal);
      answer = await ifSlow(second, 0, this.signal, () => this.#showAnswer(provisional, true));
    }
    this.#showAnswer(answer, false);
    return answer;
  }

  /**
   * The table with no answer.
   * @param {Child[]} head
   * @param {Child[]} [details]
   */
  #showBare(head, details = []) {
    const scene = this.question.scene(sidesOf(this.board), (this.yours && this.own) || {});
    showTable(byId("combat-table"), scene, true);
    this.offer(this.question.gestures(scene, this.choose), this.question.advice);
    showLives(this.board, undefined, "");
    fill(byId("combat-verdict"), head);
    fill(byId("combat-details"), details);
    for (const part of ["stepper", "tricks", "tradeoff", "story"]) fill(byId(`combat-${part}`));
  }

  #showHidden() {
    const { name, writeMove } = this.question;
    const check = () => go("combat", { hidden: undefined, show: undefined, [name]: writeMove(this.own ?? {}) });
    const head = headline("The answer is hidden", `Find the best ${name}`);
    this.#showBare([...head, button(`Check my ${name}`, check, { class: "primary" })]);
  }

  /** @param {Refusal} refusal */
  #showRefusal({ message, failure: { unmodelled, path } }) {
    const { name } = this.question;
    if (unmodelled) {
      const ignore = button("Answer as if it did nothing", () => go("combat", { unread: "ignore" }), {
        class: "primary",
      });
      const head = headline("No answer", "Some text is not understood", tag("guess", "Unread text"));
      const cards = html("p", {}, `On ${some([...new Set(unmodelled.map(({ card }) => card))])}.`);
      return this.#showBare([...head, cards, ignore], [drawNotes(unmodelled, "It can matter here", null)]);
    }
    const ownIsAtFault = this.state[name] !== undefined && path?.startsWith(name);
    const remedy = ownIsAtFault ? `Forget my ${name}` : "Try again";
    const retry = button(remedy, () => go("combat", ownIsAtFault ? { [name]: undefined } : {}));
    this.#showBare([...headline("No answer", "The engine refuses this"), html("p", {}, message), retry]);
  }

  /**
   * @param {CombatAnswer} answer
   * @param {boolean} searching Whether a better one is on its way.
   */
  #showAnswer(answer, searching) {
    const { board, question } = this;
    const given = this.yours ? answer.given : undefined;
    const { head, details = [] } = question.judge({ ...answer, given }, board);
    const heed = button("Do not ignore it", () => go("combat", { unread: undefined }));
    const notes = answer.unmodelled && drawNotes(answer.unmodelled, "Answered as if this did nothing", heed);
    fill(
      byId("combat-verdict"),
      head,
      drawPlays(board, given ?? answer),
      searching && html("p", { class: "hint" }, "Still searching…"),
    );
    fill(byId("combat-details"), details, notes);
    fill(byId("combat-tricks"), drawTricks(board, answer, given ?? answer, question, this.choose));
    this.#showPlay(answer.prelude, given && this.own ? this.own : answer, given ?? answer);
  }

  /**
   * The table, at the end of the combat or at a step of the line.
   * @param {Prelude | undefined} prelude
   * @param {Move} move
   * @param {Played} played
   */
  #showPlay(prelude, move, played) {
    const { board, question } = this;
    const steps = stepsOf(played.events ?? []);
    const count = /^\d+$/.test(this.state.step ?? "") ? Math.min(Number(this.state.step), steps.length) : null;
    const stepping = count !== null && steps.length > 0;
    /** @param {number | null} to */
    const goTo = (to) => go("combat", { board: this.text, step: to?.toString() }, stepping);
    const start = sidesOf(board);
    const scene = stepping
      ? sceneAfter(board, start, steps, count)
      : question.scene(sidesOf(board, prelude), move, played);
    showTable(byId("combat-table"), scene, !stepping);
    this.offer(stepping ? {} : question.gestures(scene, this.choose), stepping ? "" : question.advice);
    showLives(board, stepping ? steps[count - 1]?.at(-1) : played.after, stepping ? "now" : "after");
    fill(byId("combat-stepper"), drawStepper(board, steps, count, goTo));

    const second = steps.findLastIndex(([{ turn }]) => turn === 2);
    const back = second >= 0 && { ...sceneAfter(board, start, steps, second + 1), lit: undefined };
    const title = `Then ${question.name === "attack" ? "their" : "your"} best attack back`;
    const sequel =
      back && back.attack?.length && html("div", { class: "panel" }, html("h2", {}, title), drawTable(back, false));
    /** @param {number} to */
    const jump = (to) => {
      goTo(to);
      byId("combat-stage").scrollIntoView({ block: "nearest" });
    };
    fill(byId("combat-story"), drawLine(board, steps, count, jump), sequel || null);
  }

  /** @param {BlockAnswer} answer */
  async #showTradeoff(answer) {
    const place = byId("combat-tradeoff");
    if (!answer.survives) return fill(place);
    const { writeMove } = this.question;
    /** @param {TradeoffPoint} point */
    const isShown = (point) =>
      this.yours ? writeMove(point) === writeMove(this.own ?? {}) : point.life_lost === lifeLost(answer);
    const request = { ...this.request, goal: "score", turns: 1, tradeoff: true, time_limit_ms: limits.tradeoff };
    try {
      const asked = this.ask({ ...request, game: "block" }, this.signal);
      const { tradeoff = [], proven } = await ifSlow(asked, 200, this.signal, () => fill(place));
      fill(place, drawTradeoff(tradeoff, proven, isShown, this.choose));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(place, html("p", { class: "panel hint" }, `No plot of what life costs: ${error.message}`));
    }
  }
}
