// Numbers and lists in words, and the small pieces from which every verdict is made.
import { html } from "./dom.js";

/** @typedef {import("./dom.js").Child} Child */

/** @param {number} value */
export function number(value) {
  return value.toLocaleString("en", { maximumFractionDigits: 3 }).replace("-", "−");
}

/** @param {number} value */
export function signed(value) {
  return value > 0 ? `+${number(value)}` : number(value || 0);
}

/** @param {string} digits An integer of any size. */
export function exact(digits) {
  return BigInt(digits).toLocaleString("en");
}

/** @param {number} chance From 0 to 1. An estimate is never shown as certain. */
export function percent(chance) {
  return `${Math.min(99, Math.max(1, Math.round(100 * chance)))}%`;
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {string[]} items */
export function list(items) {
  return new Intl.ListFormat("en-GB").format(items);
}

/**
 * A list that is cut short if it is long.
 * @param {string[]} names
 */
export function some(names) {
  return list(names.length > 5 ? [...names.slice(0, 4), `${names.length - 4} more`] : names);
}

/**
 * @param {"good" | "bad" | "guess" | "plain"} tone
 * @param {string} text
 */
export function tag(tone, text) {
  return html("span", { class: `tag ${tone}` }, text);
}

/** @param {boolean} proven */
export function proofTag(proven) {
  return proven ? tag("good", "✓ Proven") : tag("bad", "? Not proven");
}

/**
 * The head of a verdict.
 * @param {string} subject
 * @param {string} title
 * @param {Child} [badge]
 */
export function headline(subject, title, badge) {
  return [html("div", { class: "subject" }, html("span", {}, subject), badge), html("h2", {}, title)];
}

/** @param {[string, string][]} entries Each is a name and its figure. */
export function figures(entries) {
  const rows = entries.map(([name, figure]) => html("div", {}, html("dt", {}, name), html("dd", {}, figure)));
  return html("dl", { class: "figures" }, rows);
}

/**
 * @param {string} text
 * @param {() => void} click
 * @param {import("./dom.js").Attributes} [attributes]
 */
export function button(text, click, attributes = {}) {
  return html("button", { type: "button", "data-key": text.replaceAll(" ", "-"), click, ...attributes }, text);
}

/**
 * One line of a game's record.
 * @param {boolean} yours
 * @param {string} text
 * @param {Child} remark
 */
export function recordLine(yours, text, remark) {
  const who = html("b", { class: yours ? "you" : "engine" }, yours ? "You" : "Engine");
  return html("li", {}, who, html("span", {}, text), remark);
}
