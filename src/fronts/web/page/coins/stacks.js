// The stacks, between the purses of the two players.
import { classes, html, inPortions, unseen } from "../shell/dom.js";
import { number, signed, tag } from "../shell/words.js";

/** Of a taller stack, only so many coins at each end are drawn. */
const coinsAtEachEnd = 6;
const coinsInAPurse = 24;

/** @param {number} coin */
const coinClass = (coin) => classes({ coin: true, debt: coin < 0 });

/**
 * @param {CoinsGame} played
 * @param {End} end
 * @param {boolean} yours
 */
function drawPurse(played, end, yours) {
  const all = played.history.filter(({ player }) => player === end);
  const taken = all.slice(-coinsInAPurse);
  const moving = played.move !== null && played.turn === end;
  return html(
    "div",
    { class: classes({ player: true, purse: true, you: yours, engine: !yours }) },
    html("h2", {}, yours ? "You" : "Engine", html("small", {}, ` from the ${end}`)),
    moving && tag("plain", "to move"),
    html(
      "span",
      { class: "taken" },
      all.length > taken.length && html("small", {}, `${number(all.length - taken.length)} earlier, and`),
      taken.map(({ coin }) => html("span", { class: coinClass(coin) }, number(coin))),
    ),
    html("strong", { "data-total": end }, number(played.taken[end])),
  );
}

/**
 * @param {number[]} coins
 * @param {End} you
 */
function drawCoins(coins, you) {
  const hidden = coins.length - 2 * coinsAtEachEnd;
  const shown = hidden > 1 ? [...coins.slice(0, coinsAtEachEnd), ...coins.slice(-coinsAtEachEnd)] : coins;
  const drawn = shown.map((coin) => html("span", { class: coinClass(coin) }, `${number(coin)} `));
  drawn.at(you === "top" ? 0 : -1)?.classList.add("next");
  if (hidden > 1) drawn.splice(coinsAtEachEnd, 0, html("span", { class: "coin gap" }, `${number(hidden)} more `));
  for (const [at, coin] of drawn.entries()) coin.style.zIndex = String(drawn.length - at);
  return drawn;
}

/**
 * @param {CoinsGame} played
 * @param {End} you
 * @param {boolean} showValues
 * @param {(stack: number) => void} take
 */
export function drawStacks(played, you, showValues, take) {
  const yourTurn = played.turn === you;
  const moves = new Map(played.moves.map((move) => [move.stack, move]));
  const last = played.history.at(-1);

  /** @type {(coins: number[], stack: number) => HTMLElement} */
  const drawStack = (coins, stack) => {
    const drawn = drawCoins(coins, you);
    const move = yourTurn ? moves.get(stack) : undefined;
    const isBest = move?.value === played.value;
    const value = move && showValues ? `${isBest ? "★ " : ""}${signed(move.value)}` : "";
    const action = move ? `Take ${move.coin}${value && `, worth ${move.value}${isBest ? ", best" : ""}`}.` : "";
    const attributes = {
      type: "button",
      class: "pile",
      "data-key": coins.length > 0 && `stack-${stack}`,
      "aria-disabled": !move && "true",
      disabled: coins.length === 0 && "",
      click: () => move && take(stack),
    };
    return html(
      "div",
      { class: classes({ stack: true, touched: last?.stack === stack && last.player !== you }) },
      html("button", attributes, unseen(`Stack ${stack + 1}: `), drawn, unseen(coins.length > 0 ? action : "empty")),
      html("span", { class: "caption", "aria-hidden": "true" }, String(stack + 1)),
      html("span", { class: "worth" }, value && tag(isBest ? "good" : "plain", value)),
    );
  };

  const stacks = html("div", { class: "stacks" }, inPortions(played.stacks, drawStack));
  return [drawPurse(played, "top", you === "top"), stacks, drawPurse(played, "bottom", you === "bottom")];
}
