// Messages about the page itself, which stay in view until their cause is gone.
import { byId, fill, html } from "./dom.js";

/** @type {Map<unknown, HTMLElement>} */
const notices = new Map();

/** Several requests may have the same to say. */
const draw = () =>
  fill(byId("notices"), [...new Map([...notices.values()].map((notice) => [notice.textContent, notice])).values()]);

/**
 * @param {unknown} key A later notice with this key takes its place.
 * @param {string} text
 * @param {Node} [action]
 */
export function showNotice(key, text, action) {
  if (notices.get(key)?.textContent === text) return;
  notices.set(key, html("p", {}, text, action));
  draw();
}

/** @param {unknown} key */
export function clearNotice(key) {
  if (notices.delete(key)) draw();
}
