// The address is `#game?name=value&...`. It is all in the fragment, which no server sees and no board is too long for.

/** @typedef {Record<string, string | undefined>} Changes An undefined value takes its name away. */

/** Safari refuses more than 100 changes of the history in 30 s, so quick replacements are written together. */
const betweenWrites = 320;

let fragment = location.hash;
let onChange = () => {};
let written = -Infinity;
let delayed = 0;
/** How many states have been shown. */
let shown = 0;

export function currentPlace() {
  const [game, ...query] = fragment.slice(1).split("?");
  return { game, query: new URLSearchParams(query.join("?")) };
}

/**
 * Calls `listener` now, and after every change of the address.
 * @param {() => void} listener
 */
export function watchAddress(listener) {
  onChange = () => {
    shown += 1;
    listener();
  };
  addEventListener("popstate", () => {
    clearTimeout(delayed);
    fragment = location.hash;
    onChange();
  });
  // A press may follow a link, or copy the address.
  addEventListener("pointerdown", write);
  addEventListener("blur", write);
  onChange();
}

function write() {
  clearTimeout(delayed);
  if (fragment === location.hash) return;
  history.replaceState(null, "", fragment);
  written = performance.now();
}

/**
 * @param {string} game
 * @param {Changes} changes
 */
export function linkTo(game, changes, query = new URLSearchParams()) {
  for (const [name, value] of Object.entries(changes)) {
    if (value === undefined) query.delete(name);
    else query.set(name, value);
  }
  return `#${game}?${String(query).replaceAll("%2F", "/").replaceAll("%2C", ",")}`;
}

/**
 * Changes the state of `game`. With `replace`, Back skips the state that is left.
 * @param {string} game
 * @param {Changes} changes
 */
export function go(game, changes, replace = false) {
  const next = linkTo(game, changes, currentPlace().query);
  if (replace || next === fragment) {
    fragment = next;
    clearTimeout(delayed);
    if (performance.now() - written > betweenWrites) write();
    else delayed = window.setTimeout(write, betweenWrites);
  } else {
    write();
    history.pushState(null, "", (fragment = next));
  }
  onChange();
}

/**
 * As `go`, for what is typed in `input`: all that is typed before it is left, or before a `pause` of so many
 * milliseconds, is one step for Back.
 * @param {HTMLElement} input
 * @returns {(game: string, changes: Changes) => void}
 */
export function typingSteps(input, pause = Infinity) {
  let last = { shown: -1, at: 0 };
  input.addEventListener("focus", () => (last.shown = -1));
  return (game, changes) => {
    go(game, changes, last.shown === shown && performance.now() - last.at < pause);
    last = { shown, at: performance.now() };
  };
}
