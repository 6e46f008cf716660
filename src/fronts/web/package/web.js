// What the engine needs of a browser.

/** @type {import("./engine.js").Platform["spawn"]} */
export function spawn(onReport) {
  const worker = new Worker(new URL("./web-worker.js", import.meta.url), { type: "module" });
  worker.addEventListener("message", ({ data }) => onReport(data));
  worker.addEventListener("error", ({ message }) => onReport({ fault: message ?? "its worker could not be loaded" }));
  return { post: (order) => worker.postMessage(order), end: () => worker.terminate() };
}

/** @param {URL | string} address */
export async function download(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} could not be loaded: status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}
