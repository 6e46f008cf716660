// Building and finding elements. Strings only ever become text nodes and attribute values, never markup.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | false | undefined | (() => void)>} Attributes A function listens. */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== false && value !== undefined) element.setAttribute(name, String(value));
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children.flat());
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children.flat());
}

/**
 * @template {HTMLElement} [E=HTMLElement]
 * @param {string} id
 * @param {new () => E} [type]
 * @returns {E}
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof (type ?? HTMLElement))) throw new Error(`the page has no fitting #${id}`);
  return /** @type {E} */ (element);
}

/**
 * Replaces what `container` holds. If the focus was inside, it returns to the element that shares a word of its
 * `data-key`, or else to the first that has one, or else it waits on the container.
 * @param {HTMLElement} container
 * @param {(Child | Child[])[]} children
 */
export function fill(container, ...children) {
  const focused = container.contains(document.activeElement) ? document.activeElement : null;
  container.replaceChildren();
  build(container, {}, children.flat());
  if (!focused) return;
  const key = CSS.escape(focused.getAttribute("data-key")?.split(" ").at(-1) ?? "");
  const heir = container.querySelector(`[data-key~="${key}"]`) ?? container.querySelector("[data-key]");
  if (!heir) container.tabIndex = -1;
  (heir instanceof HTMLElement ? heir : container).focus({ preventScroll: true });
}

/**
 * Draws the first few hundred of `items`, and a button that draws more.
 * @template T
 * @param {T[]} items
 * @param {(item: T, index: number) => HTMLElement} draw
 * @returns {HTMLElement[]}
 */
export function inPortions(items, draw, from = 0) {
  const to = from + 200;
  const drawn = items.slice(from, to).map((item, index) => draw(item, from + index));
  if (to >= items.length) return drawn;
  const reveal = () => {
    const rest = inPortions(items, draw, to);
    more.replaceWith(...rest);
    rest[0].querySelector("button")?.focus();
  };
  const button = html("button", { type: "button", click: reveal }, `Show more (${items.length - to} left)`);
  const more = html(drawn[0].tagName, { class: "more" }, button);
  return [...drawn, more];
}

/**
 * The names whose condition holds, for a class attribute.
 * @param {Record<string, unknown>} conditions
 */
export function classes(conditions) {
  return Object.keys(conditions)
    .filter((name) => conditions[name])
    .join(" ");
}

/**
 * Text for screen readers alone.
 * @param {string} text
 */
export function unseen(text) {
  return html("span", { class: "unseen" }, text);
}
