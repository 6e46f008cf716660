// The review of an Arena log. The log is held in memory alone; the state only counts into it: game, decision.
import { currentPlace, linkTo } from "../shell/address.js";
import { byId, fill, html, inPortions } from "../shell/dom.js";
import { latestOnly, readLog, remembering } from "../shell/engine.js";
import { isAbort, Refusal } from "../shell/errors.js";
import { whereLogsGo } from "../shell/transport.js";
import { button, counted, tag } from "../shell/words.js";
import { drawDecision } from "./decision.js";
import { joined, watchFiles } from "./files.js";
import {
  gradeAll,
  gradeTag,
  ignoreUnread,
  isSlip,
  isUnread,
  isWaiting,
  leavesTextOut,
  yourDecisions,
} from "./grades.js";
import { drawChances } from "./plot.js";

const game = "review";
const ask = remembering();
const [nextReading, nextGrading, nextDrawing] = [latestOnly(), latestOnly(), latestOnly()];

/** @type {LoggedGame[]} */
let games = [];
let grading = false;

/** What the address picks out of the log. */
function chosen() {
  const { query } = currentPlace();
  const asked = Number(query.get("game") ?? 1) - 1;
  const index = games[asked] ? asked : 0;
  const decisions = games[index] ? yourDecisions(games[index]) : [];
  /** @type {Decision | undefined} */
  const decision = decisions[Number(query.get("decision")) - 1];
  return { index, decisions, decision };
}

/** @param {LoggedGame} logged */
const resultOf = ({ won }) => (won === null ? "No winner" : won ? "Won" : "Lost");

function showGames() {
  const { index } = chosen();
  const items = inPortions(games, (logged, at) => {
    const decisions = yourDecisions(logged);
    const slips = decisions.filter(isSlip).length;
    const state = decisions.some(isWaiting)
      ? tag("plain", "Grading…")
      : slips > 0 && tag("bad", counted(slips, "mistake"));
    // Without this, a game with no grades would pass for one with no mistakes.
    const ungraded = decisions.filter((decision) => !isWaiting(decision) && !decision.grade?.verdict).length;
    const gaps = ungraded > 0 && [" ", tag("plain", `${ungraded} not graded`)];
    const link = {
      href: linkTo(game, { game: String(at + 1) }),
      "aria-current": at === index && "true",
      "data-key": `game-${at}`,
    };
    const summary = html("span", { class: "hint" }, ` ${resultOf(logged)}, ${counted(logged.turns, "turn")} `);
    return html("li", {}, html("a", link, html("b", {}, `Game ${at + 1}`), summary, state, gaps));
  });
  fill(byId("review-games"), games.length > 0 && html("ol", {}, items));
}

/**
 * What unread text does to the grades of a game, and the press that ignores it.
 * @param {Decision[]} decisions
 */
function drawUnread(decisions) {
  const unread = decisions.filter(isUnread);
  const ignore = () => {
    unread.forEach(ignoreUnread);
    showAll();
  };
  const offer = [
    html("span", { class: "hint" }, `Text that is not understood can matter in ${counted(unread.length, "decision")}.`),
    button("Grade as if it did nothing", ignore),
  ];
  return [
    decisions.some(leavesTextOut) && html("p", { class: "unread hint" }, "* Graded as if unread text did nothing."),
    unread.length > 0 && html("p", { class: "unread chips" }, offer),
  ];
}

function showGame() {
  const { index, decisions, decision: open } = chosen();
  const logged = games[index];
  if (!logged) return fill(byId("review-game"));
  /** @param {number} at */
  const link = (at) => linkTo(game, { game: String(index + 1), decision: String(at + 1) });
  const items = decisions.map((decision, at) => {
    const attributes = { href: link(at), "aria-current": decision === open && "true", "data-key": `decision-${at}` };
    return html("li", {}, html("a", attributes, `Turn ${decision.turn}, ${decision.kind} `, gradeTag(decision)));
  });
  fill(
    byId("review-game"),
    html("h2", {}, `Game ${index + 1}: ${resultOf(logged).toLowerCase()} in ${counted(logged.turns, "turn")}`),
    drawChances(logged, decisions, open, link),
    items.length > 0
      ? html("ol", { class: "decisions" }, items)
      : html("p", { class: "hint" }, "You had no attack or block to choose."),
    drawUnread(decisions),
  );
}

async function showDecision() {
  const { decision } = chosen();
  const signal = nextDrawing();
  const place = byId("review-decision");
  try {
    const drawn = decision && (await drawDecision(decision, ask, signal));
    if (!signal.aborted) fill(place, drawn);
  } catch (error) {
    if (!isAbort(error)) throw error;
  }
}

/** Grades all of your decisions, starting from what is on show. */
async function grade() {
  if (grading) return;
  grading = true;
  const next = () => {
    const { decisions, decision } = chosen();
    return [...(decision ? [decision] : []), ...decisions, ...games.flatMap(yourDecisions)].find(isWaiting);
  };
  /** @param {Decision} decision */
  const onGraded = (decision) => {
    showGames();
    if (chosen().decisions.includes(decision)) showGame();
    if (chosen().decision === decision) showDecision();
  };
  const signal = nextGrading();
  await gradeAll(next, onGraded, signal);
  if (!signal.aborted) grading = false;
}

function stopGrading() {
  nextGrading();
  grading = false;
}

/** @param {File[]} files */
async function read(files) {
  const signal = nextReading();
  const status = byId("review-status");
  location.hash = linkTo(game, {});
  stopGrading();
  status.className = "";
  fill(status, "Reading…");
  try {
    const log = await readLog(await joined(files), signal);
    games = log.games;
    const unfinished = log.unfinished > 0 && ` Left out: ${counted(log.unfinished, "game")} without an end.`;
    fill(
      status,
      `${counted(games.length, "finished game")}.`,
      unfinished,
      log.advice.map((advice) => ` ${advice}`),
    );
  } catch (error) {
    if (signal.aborted) return;
    // A folder, or a file that Arena has written to since it was chosen.
    if (!(error instanceof Refusal || error instanceof DOMException)) throw error;
    status.className = "error";
    fill(
      status,
      error instanceof Refusal ? error.message : "that file cannot be read; close Arena, and choose it again",
    );
  }
  if (currentPlace().game === game) await showAll();
}

async function showAll() {
  byId("review-help").hidden = games.length > 0;
  showGames();
  showGame();
  const drawn = showDecision();
  grade();
  await drawn;
}

/** @returns {View} */
export function reviewView() {
  byId("review-privacy").textContent = whereLogsGo;
  watchFiles(byId("review-file", HTMLInputElement), read);

  /** @type {View["show"]} */
  async function show(state, signal) {
    // The other games need the engine.
    signal.addEventListener("abort", () => currentPlace().game === game || stopGrading());
    await showAll();
    if (state.decision && !signal.aborted)
      byId("review-decision").firstElementChild?.scrollIntoView({ block: "nearest" });
  }

  return { game, show };
}
