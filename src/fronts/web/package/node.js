import { readFile } from "node:fs/promises";
import { Worker } from "node:worker_threads";
import { library } from "./library.js";

/** @type {import("./engine.js").Platform["spawn"]} */
function spawn(onReport) {
  // The program's own options, such as --eval's --input-type, do not suit the worker.
  const worker = new Worker(new URL("./node-worker.js", import.meta.url), { execArgv: [] });
  worker.on("message", onReport).on("error", (error) => onReport({ fault: String(error) }));
  return {
    post: (order) => worker.postMessage(order),
    end: () => worker.terminate(),
    keepAlive: (busy) => (busy ? worker.ref() : worker.unref()),
  };
}

export { InputError } from "./library.js";
export const { solve, useCards } = library(spawn, readFile);
