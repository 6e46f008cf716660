// Errors stand beside the text that caused them.
import { html } from "./dom.js";

/** The engine would not answer. */
export class Refusal extends Error {
  /** @param {Failure} failure */
  constructor(failure) {
    super(failure.cause ?? failure.message);
    this.failure = failure;
  }
}

/** The engine was not reached, and may be on another try. */
export class Unreachable extends Error {}

/** @param {unknown} error */
export const isAbort = (error) => error instanceof DOMException && error.name === "AbortError";

/**
 * The line of `text` around a place, with the word there marked.
 * @param {string} text
 * @param {number} line
 * @param {number} column
 */
function excerpt(text, line, column) {
  const reach = 24;
  const letters = [...(text.split("\n")[line - 1] ?? "")];
  const at = column - 1;
  const before = (at > reach ? "…" : "") + letters.slice(Math.max(0, at - reach), at).join("");
  const rest = letters.slice(at, at + reach).join("") + (letters.length > at + reach ? "…" : "");
  const word = /^.[^\s,;]*/u.exec(rest)?.[0] ?? "";
  return html("code", {}, before, html("mark", {}, word || " "), rest.slice(word.length));
}

/**
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 * @param {Refusal} refusal
 */
export function showError(input, { message, failure: { field, line, column } }) {
  const id = `${input.id || input.name}-error`;
  const inText = field === "board" && input instanceof HTMLTextAreaElement;
  const place = inText && line && column ? excerpt(input.value, line, column) : null;
  input.ariaInvalid = "true";
  input.setAttribute("aria-describedby", id);
  input.closest("details")?.setAttribute("open", "");
  (input.closest(".field, label") ?? input).after(html("p", { id, class: "error", role: "alert" }, message, place));
}

/** @param {Element} scope */
export function clearErrors(scope) {
  for (const error of scope.querySelectorAll(".error")) error.remove();
  for (const input of scope.querySelectorAll("[aria-invalid]")) {
    input.removeAttribute("aria-invalid");
    input.removeAttribute("aria-describedby");
  }
}

/**
 * Runs `action`. A refusal is shown at the input that `blame` finds for it, and is all that `scope` then shows.
 * @param {Element} scope
 * @param {(refusal: Refusal) => HTMLInputElement} blame
 * @param {() => Promise<void>} action
 */
export async function attempt(scope, blame, action) {
  try {
    await action();
    clearErrors(scope);
  } catch (error) {
    if (isAbort(error)) return;
    if (!(error instanceof Refusal)) throw error;
    const culprit = blame(error);
    clearErrors(scope);
    showError(culprit, error);
    culprit.focus();
  }
}
