// The package's functions, for any platform. index.d.ts describes them.
import { Engine } from "./engine.js";

export class InputError extends Error {
  name = "InputError";

  /** @param {{message: string}} failure The `error` of the answer, whose fields it takes. */
  constructor(failure) {
    super(failure.message);
    Object.assign(this, failure);
  }
}

/**
 * Calls `load` once, or again after it has failed.
 * @template T
 * @param {() => Promise<T>} load
 */
export function once(load) {
  /** @type {Promise<T> | undefined} */
  let loading;
  return () =>
    (loading ??= load().catch((error) => {
      loading = undefined;
      throw error;
    }));
}

/**
 * `bytes`, unpacked if they are gzipped. A host may or may not have done that on the way.
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export async function gunzipped(bytes) {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(unpacked).arrayBuffer());
}

/**
 * JSON would round a large integer and write NaN as null, which the engine takes for an absent field.
 * @param {string} _name
 * @param {unknown} value
 */
const exactly = (_name, value) =>
  typeof value === "bigint" || (typeof value === "number" && !Number.isFinite(value)) ? String(value) : value;

/**
 * @param {import("./engine.js").Platform["spawn"]} spawn
 * @param {(place: URL | string) => Promise<Uint8Array<ArrayBuffer>>} read
 */
export function library(spawn, read) {
  /** @type {Uint8Array | string} */
  let cards = "no cards are loaded; call useCards, or give the numbers";
  const compile = once(async () => WebAssembly.compile(await read(new URL("./maximin.wasm", import.meta.url))));
  const engine = new Engine({ compile, spawn, cards: async () => cards });

  /**
   * @param {object} request
   * @param {{signal?: AbortSignal}} [options]
   */
  async function solve(request, { signal } = {}) {
    if (typeof request !== "object" || request === null) throw new TypeError("a request is an object");
    const text = JSON.stringify({ big_as_string: true, ...request }, exactly);
    const answer = JSON.parse(await engine.call({ request: text }, signal));
    if (!answer.error) return answer;
    // Without a field of text, these count in JSON that the caller never saw.
    if (!answer.error.field) {
      answer.error = { ...answer.error, message: answer.error.cause, line: undefined, column: undefined };
    }
    throw new InputError(answer.error);
  }

  /** @param {Uint8Array | ArrayBuffer | URL | string} source */
  async function useCards(source) {
    const isPlace = typeof source === "string" || source instanceof URL;
    const [before, given] = [cards, await gunzipped(isPlace ? await read(source) : new Uint8Array(source))];
    cards = given;
    engine.forgetCards();
    try {
      await solve({ game: "card", name: "any" });
    } catch (error) {
      cards = before;
      engine.forgetCards();
      throw error;
    }
  }

  return { solve, useCards };
}
