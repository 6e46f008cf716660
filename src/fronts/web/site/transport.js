// Takes the place of page/shell/transport.js in the static site: the engine runs on this device.
import { XzReadableStream } from "xz-decompress";
import { Engine } from "../package/engine.js";
import { gunzipped, once } from "../package/library.js";
import { download, spawn } from "../package/web.js";
import { Unreachable } from "../page/shell/errors.js";
import { keepCards, workOffline } from "./offline.js";

/** @param {string} name */
const load = (name) => download(new URL(name, import.meta.url));

/** @param {Uint8Array<ArrayBuffer>} bytes */
const fromXz = (bytes) => new Response(new XzReadableStream(new Blob([bytes]).stream())).arrayBuffer();

const compile = once(async () => {
  const bytes = await load("engine.pack")
    .then(fromXz)
    .catch(() => {
      throw new Unreachable("The engine could not be loaded.");
    });
  // Only now, so that it takes nothing from the first answer. A browser that refuses it still has the page.
  workOffline().catch(() => {});
  return WebAssembly.compile(bytes);
});

const loadCards = once(async () => {
  const bytes = await gunzipped(await load("cards.pack"));
  keepCards();
  return bytes.length > 0 ? bytes : "this site has no cards; give the numbers, as in 4/4 flying";
});
const cards = () =>
  loadCards().catch(
    () => "the cards are not on this device yet; go online once, or give the numbers, as in 4/4 flying",
  );

/** Two, so that reading a board or completing a name never waits for a search. */
const [reader, searcher] = [1, 2].map(() => new Engine({ compile, spawn, cards }));

export const slowness = "Loading the engine and its cards…";
export const whereLogsGo = "It is read on this device, and goes nowhere.";

/**
 * @param {Promise<string>} text
 * @param {AbortSignal} [signal]
 */
async function parsed(text, signal) {
  try {
    return JSON.parse(await text);
  } catch (error) {
    signal?.throwIfAborted();
    if (error instanceof Unreachable || !(error instanceof Error)) throw error;
    return { error: { message: error.message } };
  }
}

/** @type {typeof import("../page/shell/transport.js").send} */
export function send(request, signal) {
  const engine = request.game === "block" || request.game === "attack" ? searcher : reader;
  return parsed(engine.call({ request: JSON.stringify(request) }, signal), signal);
}

/** @type {typeof import("../page/shell/transport.js").sendLog} */
export function sendLog(log, signal) {
  return parsed(searcher.call({ log }, signal), signal);
}
