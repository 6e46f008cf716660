// What runs in the worker: the calls of wasm/binding.cpp.
import load from "./maximin.js";

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

/** @type {import("./maximin.js").Exports} */
let engine;

/** @param {Uint8Array} bytes */
function put(bytes) {
  // This may grow the memory, which replaces HEAPU8.
  const at = engine._maximin_input(bytes.length) >>> 0;
  engine.HEAPU8.set(bytes, at);
}

function output() {
  const at = engine._maximin_output() >>> 0;
  return decoder.decode(engine.HEAPU8.subarray(at, at + engine._maximin_output_size()));
}

/** @param {Blob} log */
async function readLog(log) {
  if (!engine._maximin_begin_log()) return false;
  const pieces = log.stream().getReader();
  for (let piece = await pieces.read(); !piece.done; piece = await pieces.read()) {
    put(piece.value);
    engine._maximin_feed_log();
  }
  engine._maximin_end_log();
  return true;
}

/** @param {string} request */
function solve(request) {
  put(encoder.encode(request));
  return engine._maximin_solve();
}

/**
 * @param {import("./engine.js").Order} order
 * @returns {Promise<import("./engine.js").Report>}
 */
export async function obey(order) {
  const { module, cards } = order;
  try {
    if (module)
      engine = await load({ instantiateWasm: (imports, done) => done(new WebAssembly.Instance(module, imports)) });
    if (typeof cards === "string") {
      put(encoder.encode(cards));
      engine._maximin_lack_cards();
    } else if (cards) {
      put(cards);
      if (!engine._maximin_use_cards()) return { text: output() };
    }
    const answered = "log" in order ? await readLog(order.log) : solve(order.request);
    return answered ? { text: output() } : { needsCards: true };
  } catch (fault) {
    return { fault: String(fault) };
  }
}
