// Controls that mirror the address. Each function wires one up, and returns the function that sets what it shows.
import { go, typingSteps } from "./address.js";
import { byId, fill, html } from "./dom.js";

/** @typedef {{title: string, state: State & {board: string}}} Example */

/**
 * The text of a game's position, with its list of examples.
 * @param {string} game
 * @param {Example[]} examples
 * @param {string[]} progress The names in the state that lose their meaning with a new position.
 * @returns {(board: string) => void}
 */
export function positionControl(game, examples, progress) {
  const text = byId(`${game}-text`, HTMLTextAreaElement);
  const list = byId(`${game}-examples`, HTMLSelectElement);
  const type = typingSteps(text, 1500);
  let shown = "";
  text.addEventListener("input", () => {
    const samePosition = text.value.trim() === shown.trim();
    type(game, { ...without(samePosition ? [] : progress), board: text.value });
  });
  // In a box of one line, Enter means "done". Shift and Enter start another.
  text.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.shiftKey && text.rows === 1) event.preventDefault();
  });

  fill(
    list,
    html("option", { value: "", hidden: "" }, "Choose…"),
    examples.map(({ title }) => html("option", {}, title)),
  );
  list.addEventListener("change", () => {
    const example = examples[list.selectedIndex - 1];
    if (example) go(game, { ...without(progress), ...example.state });
  });

  return (board) => {
    shown = board;
    if (text.value !== board) text.value = board;
    list.selectedIndex = examples.findIndex(({ state }) => state.board === board) + 1;
  };
}

/** @param {string[]} names */
export function without(names) {
  return Object.fromEntries(names.map((name) => [name, undefined]));
}

/**
 * A group of radio buttons.
 * @param {string} id
 * @param {(value: string) => void} onChoose
 * @returns {(value: string) => void}
 */
export function choiceControl(id, onChoose) {
  const options = [...byId(id).querySelectorAll("input")];
  for (const option of options) option.addEventListener("change", () => onChoose(option.value));
  return (value) => {
    for (const option of options) option.checked = option.value === value;
  };
}

/**
 * @param {string} id
 * @param {(on: boolean) => void} onSwitch
 * @returns {(on: boolean) => void}
 */
export function switchControl(id, onSwitch) {
  const box = byId(id, HTMLInputElement);
  box.addEventListener("change", () => onSwitch(box.checked));
  return (on) => (box.checked = on);
}

/**
 * Undo and Restart, for a game whose state lists its `moves`.
 * @param {string} game
 * @returns {(moves: {move: string, yours: boolean}[]) => void}
 */
export function undoControls(game) {
  const [undo, restart] = [byId(`${game}-undo`), byId(`${game}-restart`)];
  /** @type {string | null} The moves before the user's last one. */
  let earlier = null;
  undo.addEventListener("click", () => earlier === null || go(game, { moves: earlier || undefined }));
  restart.addEventListener("click", () => go(game, { moves: undefined }));
  return (moves) => {
    const last = moves.findLastIndex(({ yours }) => yours);
    const before = moves.slice(0, last).map(({ move }) => move);
    earlier = last < 0 ? null : before.join();
    // Not `disabled`, which would drop the keyboard's focus.
    undo.ariaDisabled = String(earlier === null);
  };
}
