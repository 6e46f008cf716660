// The two players: their life, and the cards that they have beside their creatures. You are always the one below.
import { byId, classes, fill, html, inPortions } from "../shell/dom.js";
import { button, counted, number } from "../shell/words.js";
import { traitsOf } from "./card.js";
import { entryName, lifeOf, marksOf, nameOf, otherSide, playerOf, sides, yourSide } from "./units.js";

export const seats = /** @type {const} */ (["their", "your"]);

/**
 * @param {Board} board
 * @param {(typeof seats)[number]} seat
 */
export const sideAt = (board, seat) => (seat === "your" ? yourSide(board) : otherSide(yourSide(board)));

/**
 * The lists in which a player has cards, each with its title.
 * @param {Board} board
 * @param {SideName} side
 * @returns {[ListName, string][]}
 */
export function zonesOf(board, side) {
  const player = playerOf[side];
  /** @type {[ListName, string][]} */
  const zones = [
    [side, "Creature"],
    [`${player}_permanents`, "In play"],
    [`${player}_hand`, "Hand"],
    [`${player}_graveyard`, "Graveyard"],
  ];
  return side === yourSide(board) ? zones : [...zones, ["may_have", "May have"]];
}

/**
 * Whether neither player has a card anywhere.
 * @param {Board} board
 */
export const isBare = (board) =>
  sides.every((side) => zonesOf(board, side).every(([list]) => !board.request[list]?.length));

/**
 * @param {Entry | string} entry
 * @param {PieceView | undefined} view
 * @param {boolean} inHand Elsewhere a cost is of no use, and on a planeswalker it reads as loyalty.
 */
function describe(entry, view, inHand) {
  if (!view || typeof entry === "string") return [entryName(entry)];
  const { present, labels, is_creature, mana_cost } = view;
  const count = labels.length > 1 ? `${number(labels.length)} × ` : "";
  const size = is_creature && present.name ? [`${present.power}/${present.toughness}`] : [];
  const more = [...size, ...traitsOf(is_creature ? present : { ...present, keywords: [] }), ...marksOf(entry)];
  const cost = inHand ? mana_cost?.replace(/\{(\w+)\}/g, "$1") : undefined;
  return [count + nameOf(present), more.join(", ") || cost];
}

/**
 * @param {Board} board
 * @param {SideName} side
 * @param {((list: ListName, entry: number) => void) | null} edit
 */
export function drawZones(board, side, edit) {
  const zones = zonesOf(board, side).slice(1);
  const rows = zones.flatMap(([list, title]) => {
    /** @type {(Entry | string)[]} */
    const entries = board.request[list] ?? [];
    if (entries.length === 0) return [];
    const chips = inPortions(entries, (entry, at) => {
      const view = list === "may_have" ? undefined : board[list][at];
      const [name = "", more] = describe(entry, view, list.endsWith("_hand"));
      const looks = { class: classes({ chip: true, tapped: view?.present.tapped }), title: view?.lines?.join("\n") };
      const chip = edit
        ? button(name, () => edit(list, at), { ...looks, "data-key": `${list}-${at}` })
        : html("span", looks, name);
      if (more) chip.append(html("small", {}, ` ${more}`));
      return chip;
    });
    return [html("div", { class: "zone" }, html("h3", {}, title), html("div", { class: "chips" }, chips))];
  });
  const facts = factsOf(board.request, side);
  return facts ? [...rows, html("p", { class: "hint" }, facts)] : rows;
}

/**
 * What the text says of a player that has no card.
 * @param {CombatRequest} request
 * @param {SideName} side
 */
function factsOf(request, side) {
  const [poison, lands] =
    side === "attackers" ? [request.attacker_poison, request.attacker_lands] : [request.poison, request.lands];
  const unknown = request[`${playerOf[side]}_unknown_cards`];
  const facts = [
    poison && `${number(poison)} poison`,
    lands && `controls ${lands.join(", ")}`,
    unknown && `${counted(unknown, "unknown card")} in hand`,
    ...marksOf({ counters: request[`${playerOf[side]}_counters`] }),
  ];
  return facts.filter(Boolean).join(" · ");
}

/**
 * @param {Board} board
 * @param {(list: ListName, entry: number) => void} edit
 */
export function showPlayers(board, edit) {
  for (const seat of seats) {
    const side = sideAt(board, seat);
    const input = byId(`${seat}-life`, HTMLInputElement);
    // What is being typed there is newer than the board.
    if (input.dataset.typing === undefined) input.value = String(board.request[lifeOf[side]] ?? "");
    fill(byId(`${seat}-zones`), drawZones(board, side, edit));
  }
}

/**
 * Shows beside each life total what it becomes.
 * @param {Board} board
 * @param {Lives | undefined} lives
 * @param {string} moment Such as "after".
 */
export function showLives(board, lives, moment) {
  for (const seat of seats) {
    const life = lives?.[lifeOf[sideAt(board, seat)]];
    fill(byId(`${seat}-after`), typeof life === "number" && ["→ ", html("b", {}, number(life)), ` ${moment}`]);
  }
}
