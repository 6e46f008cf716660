// Arranges a combat for drawing: a lane for each attacker with its blockers, with equal creatures and lanes stacked.
import { list } from "../shell/words.js";
import { nameOf } from "./units.js";

/**
 * @typedef {import("./units.js").Unit} Unit
 *
 * @typedef {object} Stack Equal creatures with the same fate.
 * @property {Unit[]} units
 * @property {number[]} indices
 * @property {boolean} dies
 * @property {boolean} lit
 *
 * @typedef {object} Lane One fight, or several equal ones.
 * @property {Stack} attacker
 * @property {Stack[]} blockers
 * @property {boolean} home It does not attack.
 * @property {Fight} [fight] Missing while the engine has not said how it ends.
 *
 * @typedef {object} Scene
 * @property {Unit[]} attackers
 * @property {Unit[]} defenders
 * @property {boolean} youAttack
 * @property {Pairing[]} blocks
 * @property {Fight[]} [fights]
 * @property {number[]} [attack] Which attackers attack; all unless given.
 * @property {Set<string>} [dead] By id.
 * @property {Set<string>} [lit] By id: those that the step on show is about.
 */

/**
 * `scene`, with how the engine says that its combat ends.
 * @param {Scene} scene
 * @param {Fight[] | undefined} fights
 * @param {After | undefined} after
 * @returns {Scene}
 */
export function playedOut(scene, fights, after) {
  const dead = [
    ...(after?.dead_attackers ?? []).map((index) => scene.attackers[index]?.id),
    ...(after?.dead_defenders ?? []).map((index) => scene.defenders[index]?.id),
  ];
  return { ...scene, fights, dead: new Set(dead) };
}

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => unknown} keyOf
 * @returns {Map<unknown, T[]>} In order of first appearance.
 */
export function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}

/** @typedef {Pick<Scene, "dead" | "lit">} Fates */

/**
 * The same for creatures that may share a stack.
 * @param {Unit} unit
 * @param {Fates} fates
 */
const looksOf = ({ id, kind }, { dead, lit }) => `${dead?.has(id)} ${lit?.has(id)} ${kind}`;

/**
 * @param {Unit[]} side
 * @param {number[]} indices
 * @param {Fates} fates
 * @returns {Stack}
 */
function stackOf(side, indices, { dead, lit }) {
  const units = indices.map((index) => side[index]);
  return { units, indices, dies: dead?.has(units[0].id) ?? false, lit: lit?.has(units[0].id) ?? false };
}

/**
 * @param {Unit[]} side
 * @param {number[]} indices
 * @param {Fates} [fates]
 */
export function stacksOf(side, indices, fates = {}) {
  const groups = groupBy(indices, (index) => looksOf(side[index], fates));
  return [...groups.values()].map((group) => stackOf(side, group, fates));
}

/**
 * Such as "Wall and 2 × 1/1".
 * @param {Stack[]} stacks
 */
export function namesOf(stacks) {
  const most = 6;
  const names = stacks.map(({ units }) => (units.length > 1 ? `${units.length} × ` : "") + nameOf(units[0].now));
  const others = stacks.slice(most - 1).reduce((sum, { units }) => sum + units.length, 0);
  return list(names.length > most ? [...names.slice(0, most - 1), `${others} others`] : names);
}

/**
 * @param {Scene} scene
 * @returns {{lanes: Lane[], idle: Stack[]}} `idle` are the defenders that block nothing.
 */
export function arrange(scene) {
  const { attackers, defenders, fights = [] } = scene;
  const blocks = scene.blocks.filter(([defender, attacker]) => defenders[defender] && attackers[attacker]);
  const fightOf = new Map(fights.map((fight) => [fight.attacker, fight]));
  const attacking = new Set(scene.attack ?? attackers.keys());
  const pairings = groupBy(blocks, ([, attacker]) => attacker);
  /** @param {number} attacker */
  const gangOf = (attacker) => (pairings.get(attacker) ?? []).map(([defender]) => defender);
  /** @param {number} attacker */
  const looks = (attacker) => {
    const gang = gangOf(attacker).map((defender) => looksOf(defenders[defender], scene));
    const lost = fightOf.get(attacker)?.life_lost;
    return JSON.stringify([looksOf(attackers[attacker], scene), attacking.has(attacker), gang.sort(), lost]);
  };
  const lanes = [...groupBy([...attackers.keys()], looks).values()].map((indices) => ({
    attacker: stackOf(attackers, indices, scene),
    blockers: stacksOf(defenders, [...new Set(indices.flatMap(gangOf))], scene),
    home: !attacking.has(indices[0]),
    fight: fightOf.get(indices[0]),
  }));
  const busy = new Set(blocks.map(([defender]) => defender));
  const idle = [...defenders.keys()].filter((defender) => !busy.has(defender));
  return { lanes, idle: stacksOf(defenders, idle, scene) };
}
