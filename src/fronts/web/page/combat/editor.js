// The dialog in which a card is added, changed or removed.
import { byId, fill, html } from "../shell/dom.js";
import { latestOnly } from "../shell/engine.js";
import { attempt, clearErrors } from "../shell/errors.js";
import { lookUp, offerNames } from "./completion.js";
import { attach, blame, drawChips, forgetCard, form, input, showEntry, showPrinted, typedEntry } from "./form.js";
import { zonesOf } from "./players.js";
import { nameOf, sides, yourSide } from "./units.js";

const dialog = byId("editor", HTMLDialogElement);
const nextSignal = latestOnly();

/** What is offered for a list while no name is typed. */
function staples() {
  if (input("list").value.endsWith("permanents")) return ["Plains", "Island", "Swamp", "Mountain", "Forest"];
  return input("list").value === "may_have" ? ["+2/+2", "+3/+3", "removal", "3 damage"] : [];
}

/** Looks up the name in the field Card, fills in its card and offers those that it may become. */
async function completeCard() {
  const name = input("card").value.trim();
  const signal = nextSignal();
  const found = name ? await lookUp(name, signal) : { names: staples(), card: null };
  if (!found) return;
  if (found.card) showPrinted(found.card);
  const others = found.names.filter((other) => other !== found.card?.present.name);
  offerNames(byId("editor-names"), others, (chosen) => {
    input("card").value = chosen;
    input("card").dispatchEvent(new Event("input"));
    byId("editor-save").focus({ preventScroll: true });
  });
}

function setUpCompletion() {
  input("card").addEventListener("input", () => {
    forgetCard();
    completeCard();
  });
  const nextAttachment = latestOnly();
  const place = byId("editor-attachments");
  input("attached").addEventListener("input", async () => {
    const found = await lookUp(input("attached").value.trim(), nextAttachment());
    if (!found) return;
    offerNames(place, found.names, (name) => {
      attach(name);
      input("attached").focus();
      fill(place);
    });
  });
}

/** Gives each field of a number its buttons for one less and one more. */
function setUpSteppers() {
  for (const field of form.querySelectorAll(".stepped")) {
    const box = /** @type {HTMLInputElement} */ (field.querySelector("input"));
    /** @type {(by: number, sign: string, word: string) => HTMLElement} */
    const step = (by, sign, word) => {
      const click = () => (box.value = String(Math.max(Number(box.min || -Infinity), (Number(box.value) || 0) + by)));
      return html(
        "button",
        { type: "button", tabindex: -1, "aria-label": `${word} ${box.labels?.[0].textContent}`, click },
        sign,
      );
    };
    box.before(step(-1, "−", "Less"));
    box.after(step(1, "+", "More"));
  }
}

/**
 * @param {string} id
 * @param {string} name
 * @param {[string, string][]} options The first is chosen. With no other, the choice is not shown.
 */
function showChoice(id, name, options) {
  const labels = options.map(([value, title], at) =>
    html("label", {}, html("input", { type: "radio", name, value, checked: at === 0 && "" }), title),
  );
  fill(byId(id), byId(id).querySelector("legend"), labels);
  byId(id).hidden = options.length < 2;
}

/**
 * Offers what an attacker may attack besides the player.
 * @param {Board} board
 * @param {Entry} entry
 */
function showTargets(board, { target }) {
  let index = 0;
  const options = board.defender_permanents.flatMap(({ labels, present }) => {
    const attackable = present.types?.some((type) => type === "planeswalker" || type === "battle");
    const all = labels.map((label) => html("option", { value: index++ }, label));
    return attackable ? all : [];
  });
  if (typeof target === "string") options.push(html("option", { value: target }, `A ${target}`));
  fill(input("target"), html("option", { value: "" }, "The player"), options);
  byId("editor-target").dataset.any = String(options.length > 0);
}

/** Shows the fields that suit the list that is chosen. */
function fitToList() {
  const list = input("list").value;
  form.dataset.list = list.replace(/^(attacker|defender)_/, "");
  input("card").placeholder = list === "may_have" ? "A card, a trick, or set:fdn" : "Its name, if it is a real card";
  const isCreature = sides.some((side) => side === list);
  if (!input("card").value && isCreature && !input("power").value)
    input("power").value = input("toughness").value = "2";
  completeCard();
}

/**
 * @param {(changes: Record<string, unknown>) => Promise<void>} apply Has the engine change the board, and shows that.
 */
export function setUpEditor(apply) {
  /** @type {{board: Board, entry?: number} | null} */
  let target = null;

  /** @param {boolean} remove */
  function changes(remove) {
    const list = input("list").value;
    const entry = target?.entry;
    if (list === "may_have") {
      const cards = target?.board.request.may_have ?? [];
      return { may_have: cards.toSpliced(entry ?? cards.length, 1, ...(remove ? [] : [input("card").value])) };
    }
    const copies = entry !== undefined && input("copies").value === "one" ? 1 : undefined;
    return {
      edit: { list, entry, copies, with: remove ? undefined : { ...typedEntry(), ...(copies && { count: 1 }) } },
    };
  }

  /** @param {boolean} remove */
  const save = (remove) =>
    attempt(form, blame, async () => {
      await apply(changes(remove));
      dialog.close();
    });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    save(false);
  });
  byId("editor-remove").addEventListener("click", () => save(true));
  byId("editor-cancel").addEventListener("click", () => dialog.close());
  addEventListener("popstate", () => dialog.close());
  input("keywords").addEventListener("input", drawChips);
  byId("editor-list").addEventListener("change", fitToList);
  const fitToCopies = () => form.classList.toggle("one-copy", input("copies").value === "one");
  byId("editor-copies").addEventListener("change", fitToCopies);
  setUpCompletion();
  setUpSteppers();

  /**
   * @param {string} title
   * @param {Board} board
   * @param {[ListName, string][]} lists
   * @param {number} [at] The entry of the first list; none to add one.
   */
  function open(title, board, lists, at) {
    const [[list]] = lists;
    const found = at === undefined ? {} : (board.request[list]?.[at] ?? {});
    const entry = typeof found === "string" ? { card: found } : found;
    const count = entry.count ?? 1;
    target = { board, entry: at };
    clearErrors(form);
    byId("editor-title").textContent = title;
    byId("editor-remove").hidden = at === undefined;
    fill(byId("editor-attachments"));
    showChoice("editor-list", "list", lists);
    /** @type {[string, string][]} */
    const copies = [["all", `All ${count}`]];
    showChoice("editor-copies", "copies", count > 1 ? [["one", "One of them"], ...copies] : copies);
    showTargets(board, entry);
    showEntry(entry);
    fitToCopies();
    fitToList();
    dialog.showModal();
    // A phone's keyboard would cover the buttons.
    if (matchMedia("(pointer: fine)").matches) input("card").focus();
  }

  return {
    /** @type {(board: Board, side: SideName) => void} */
    add: (board, side) =>
      open(side === yourSide(board) ? "Add for you" : "Add for the opponent", board, zonesOf(board, side)),
    /** @type {(board: Board, list: ListName, entry: number) => void} */
    change: (board, list, entry) =>
      open(
        `Edit ${list === "may_have" ? "what they may have" : nameOf(board[list][entry].present)}`,
        board,
        [[list, ""]],
        entry,
      ),
  };
}
