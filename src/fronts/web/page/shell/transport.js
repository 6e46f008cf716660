// How a request reaches the engine: through `maximin serve`. The static site has site/transport.js in its place.
import { Unreachable } from "./errors.js";

/** What to say when an answer is overdue. */
export const slowness = "The server is slow to answer. Still waiting…";
export const whereLogsGo = "It is read by the server that shows this page, and is not kept.";

/**
 * @param {string} route
 * @param {string | Blob} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
async function post(route, body, signal) {
  try {
    // Browsers log every 400 as a fault of the page, and a half-typed board is none.
    return await (await fetch(`api/${route}?errors=200`, { method: "POST", body, signal })).json();
  } catch {
    signal?.throwIfAborted();
    throw new Unreachable("The server does not answer. Is it still running?");
  }
}

/**
 * The answer to `request`, which may be an error answer. Throws `Unreachable` if it is worth sending again.
 * @param {{game: string}} request
 * @param {AbortSignal} [signal] Aborting it also stops the solve.
 */
export const send = (request, signal) => post("solve", JSON.stringify(request), signal);

/**
 * As `send`, for the games in a log of MTG Arena.
 * @param {Blob} log
 * @param {AbortSignal} [signal]
 */
export const sendLog = (log, signal) => post("log", log, signal);
