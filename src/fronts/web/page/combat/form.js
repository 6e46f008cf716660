// The fields of the editor, and the entry of a request that they stand for.
import { byId, fill, html } from "../shell/dom.js";
import { button } from "../shell/words.js";
import { entryName } from "./units.js";

const commonAbilities = [
  ...["flying", "reach", "first strike", "double strike", "deathtouch"],
  ...["trample", "lifelink", "menace", "vigilance", "indestructible"],
];
const colorNames = { W: "white", U: "blue", B: "black", R: "red", G: "green" };
const commonCounters = ["+1/+1", "-1/-1"];
/** The fields that a card fills in. They are sent only if they differ from the card's. */
const printedFields = /** @type {const} */ (["power", "toughness", "keywords", "colors", "types"]);

export const form = byId("editor-form", HTMLFormElement);

/** @param {string} name */
export const input = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/** @param {string} name */
const typed = (name) => input(name).value.trim();

/** @param {string} name */
const wordsIn = (name) =>
  typed(name)
    .split(",")
    .map((words) => words.trim())
    .filter(Boolean);

/** @type {Entry} The entry being edited, for all of it that has no field here. */
let original = {};
/** @type {Partial<Record<string, string>>} What the card's own values look like in the fields. */
let printed = {};
/** @type {Entry[]} */
let attached = [];

/**
 * Buttons, each of which puts a word into the list in a field, or takes it out.
 * @param {string} name
 * @param {[word: string, title: string][]} words
 */
function drawToggles(name, words) {
  const present = wordsIn(name);
  const toggles = words.map(([word, title]) => {
    const others = present.filter((other) => other.toLowerCase() !== word.toLowerCase());
    const toggle = () => {
      input(name).value = (others.length < present.length ? others : [...present, word]).join(", ");
      drawChips();
    };
    return button(title, toggle, { "aria-pressed": String(others.length < present.length) });
  });
  fill(byId(`editor-${name}`), toggles);
}

export function drawChips() {
  drawToggles(
    "keywords",
    commonAbilities.map((ability) => [ability, ability]),
  );
  drawToggles("colors", Object.entries(colorNames));
  const rows = attached.map((entry, at) => {
    const name = entryName(entry);
    const theirs = entry.controller === "opponent";
    /** @param {Entry[]} instead */
    const replace = (...instead) => {
      attached = attached.toSpliced(at, 1, ...instead);
      drawChips();
    };
    const changeHands = () => replace({ ...entry, controller: theirs ? undefined : "opponent" });
    return html(
      "li",
      { class: "chips" },
      html("b", {}, name),
      button("Cast by the other player", changeHands, { "aria-pressed": String(theirs), "data-key": `whose-${at}` }),
      button("✕", () => replace(), { "aria-label": `Take off ${name}`, "data-key": `off-${at}` }),
    );
  });
  fill(byId("editor-attached"), rows);
}

/** @param {string} card */
export function attach(card) {
  attached = [...attached, { card }];
  input("attached").value = "";
  drawChips();
}

/**
 * Makes `card` the one in the fields. Those that the user has changed stay as they are.
 * @param {PieceView | null} card
 */
export function showPrinted(card) {
  const { keywords = [], colors = [], types = [] } = card?.present ?? {};
  const [power = "", toughness = ""] = card?.printed ?? [];
  const values = {
    power,
    toughness,
    keywords: keywords.join(", "),
    colors: colors.join(", "),
    types: types.join(", "),
  };
  for (const name of printedFields) {
    if (original[name] === undefined && typed(name) === (printed[name] ?? "")) input(name).value = String(values[name]);
    printed[name] = String(values[name]);
  }
  byId("editor-text").textContent = card?.lines?.join("\n") ?? "";
  form.classList.toggle("no-creature", card?.is_creature === false);
  drawChips();
}

/** Clears all that came with the card, for its name has been changed. */
export function forgetCard() {
  const { can_block, must_block, band, commander_damage } = original;
  original = { can_block, must_block, band, commander_damage };
  for (const name of [...printedFields, "name"]) input(name).value = "";
  input("shown").checked = false;
  printed = {};
  showPrinted(null);
}

/** @param {Entry} entry */
export function showEntry(entry) {
  [original, printed, attached] = [entry, {}, entry.attached ?? []];
  const { counters = {} } = entry;
  const others = Object.entries(counters).filter(([name]) => !commonCounters.includes(name));
  const values = {
    ...entry,
    power: entry.power ?? entry.base?.[0],
    toughness: entry.toughness ?? entry.base?.[1],
    count: entry.count ?? 1,
    plus: counters[commonCounters[0]],
    minus: counters[commonCounters[1]],
    counters: others.map(([name, count]) => `${count} ${name}`),
    attached: "",
  };
  for (const field of form.querySelectorAll("input:not([type=radio]), select")) {
    const { name, type } = /** @type {HTMLInputElement} */ (field);
    const value = /** @type {Record<string, unknown>} */ (values)[name];
    if (type === "checkbox") input(name).checked = value === true;
    else input(name).value = [value ?? ""].flat().join(", ");
  }
  input("shown").checked = entry.power !== undefined || entry.toughness !== undefined;
  showPrinted(null);
}

/** `3 loyalty, shield` as counters. A count that is no number is left for the engine to refuse. */
function typedCounters() {
  /** @type {[string, string][]} */
  const counters = wordsIn("counters").map((words) => {
    const [, count = "1", name] = /^(?:(\d+)\s+)?(.*)$/.exec(words) ?? [];
    return [name, count];
  });
  counters.unshift([commonCounters[0], typed("plus")], [commonCounters[1], typed("minus")]);
  return Object.fromEntries(counters.filter(([, count]) => count && count !== "0"));
}

/** The entry that the fields stand for. Numbers go as typed, since the engine reads them from strings too. */
export function typedEntry() {
  const card = typed("card") || undefined;
  /** @param {(typeof printedFields)[number]} name */
  const differs = (name) => !card || original[name] !== undefined || typed(name) !== (printed[name] ?? "");
  const [power, toughness] = [typed("power"), typed("toughness")];
  const shown = input("shown").checked;
  const list = (/** @type {(typeof printedFields)[number]} */ name) => (differs(name) ? wordsIn(name) : undefined);
  return {
    ...original,
    card,
    name: typed("name") || undefined,
    power: shown ? power : undefined,
    toughness: shown ? toughness : undefined,
    base: !shown && (differs("power") || differs("toughness")) ? [power, toughness] : undefined,
    keywords: list("keywords"),
    colors: list("colors"),
    types: list("types"),
    count: typed("count"),
    counters: typedCounters(),
    attached: typed("attached") ? [...attached, { card: typed("attached") }] : attached,
    damage: typed("damage") || undefined,
    value: typed("value") || undefined,
    target: typed("target") || undefined,
    tapped: input("tapped").checked,
    summoning_sick: input("summoning_sick").checked,
  };
}

/**
 * The field that a refusal of the entry is about.
 * @param {import("../shell/errors.js").Refusal} refusal
 */
export function blame({ failure: { path = "" } }) {
  const [, name = "", rest = ""] = /^(?:edit\.with|\w+\[\d+\])\.(\w+)(.*)/.exec(path) ?? [];
  if (name === "base") return input(rest === "[1]" ? "toughness" : "power");
  if (name === "counters" && /\d\/[+-]\d/.test(rest)) return input(rest.includes("+") ? "plus" : "minus");
  return form.querySelector(`input[name="${name}"]:not([type=hidden])`) ? input(name) : input("card");
}
