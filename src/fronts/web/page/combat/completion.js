// Offers the names of cards while one is typed.
import { fill } from "../shell/dom.js";
import { after, ask, latestOnly } from "../shell/engine.js";
import { isAbort, Refusal } from "../shell/errors.js";
import { button } from "../shell/words.js";

const mostNames = 6;

/**
 * What the engine knows of a name; null once a later one is asked for.
 * @param {string} name
 * @param {AbortSignal} signal
 */
export function lookUp(name, signal) {
  return ask({ game: "card", name }, signal).catch((error) =>
    isAbort(error) || error instanceof Refusal ? null : Promise.reject(error),
  );
}

/**
 * @param {HTMLElement} place
 * @param {string[]} names
 * @param {(name: string) => void} choose
 */
export function offerNames(place, names, choose) {
  fill(
    place,
    names.slice(0, mostNames).map((name) => button(name, () => choose(name))),
  );
}

/** @param {string} text */
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/**
 * The runs of words that end `text` and may start a name, the longest first. What follows a creature's numbers is an
 * ability, for which the cards need not be loaded.
 * @param {string} text
 */
function endings(text) {
  const phrase =
    text
      .slice(-80)
      .split(/[,;:\n]| (?:vs|with|and) /)
      .at(-1) ?? "";
  if (/\d\/\d/.test(phrase)) return [];
  const words = /[\p{L}'’ -]+$/u.exec(phrase)?.[0].trimStart().split(" ") ?? [];
  return words.map((_, at) => words.slice(at).join(" ")).filter((ending) => ending.length >= 3);
}

/**
 * Completes the name that is being typed in a board's text.
 * @param {HTMLTextAreaElement} text
 * @param {HTMLElement} place
 */
export function completeBoardText(text, place) {
  const nextSignal = latestOnly();
  /** @param {AbortSignal} signal */
  async function complete(signal) {
    const caret = text.selectionStart;
    for (const ending of endings(text.value.slice(0, caret))) {
      const found = await lookUp(ending, signal);
      if (!found) return;
      const names = found.names.filter((name) => folded(name).startsWith(folded(ending)));
      if (names.length === 0) continue;
      return offerNames(place, found.card && names.length === 1 ? [] : names, (name) => {
        text.setRangeText(name, caret - ending.length, caret, "end");
        text.focus();
        text.dispatchEvent(new Event("input"));
        fill(place);
      });
    }
    fill(place);
  }
  text.addEventListener("input", () => {
    const signal = nextSignal();
    after(150, signal, () => complete(signal));
  });
  addEventListener("popstate", () => fill(place));
}
