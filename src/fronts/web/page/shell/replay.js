// A game against the engine is its start and its moves, which the engine plays through each time.
import { html } from "./dom.js";
import { ask } from "./engine.js";
import { Refusal } from "./errors.js";

/**
 * The game after `moves`, as the address lists them. Of a damaged list, it is played as far as it goes.
 * @template {"coins_replay" | "rectangle_replay"} Game
 * @param {{game: Game} & Record<string, unknown>} start
 * @param {string} moves
 * @param {AbortSignal} signal
 * @returns {Promise<{played: Answers[Game], warning?: HTMLElement}>}
 */
export async function replay(start, moves, signal) {
  const all = moves.split(",").filter(Boolean);
  try {
    return { played: await ask({ ...start, moves: all }, signal) };
  } catch (error) {
    const bad = error instanceof Refusal && /^moves\[(\d+)\]/.exec(error.failure.path ?? "");
    if (!bad) throw error;
    const good = Number(bad[1]);
    const warning = html(
      "p",
      { class: "notes" },
      `Move ${good + 1} of this link does not fit, so the game stops before it.`,
    );
    return { played: await ask({ ...start, moves: all.slice(0, good) }, signal), warning };
  }
}
