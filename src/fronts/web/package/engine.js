// The WebAssembly engine in a worker, which answers one call at a time and is replaced to cancel one.

/**
 * @typedef {object} Thread A worker that runs calls.js.
 * @property {(message: Order) => void} post
 * @property {() => void} end
 * @property {(busy: boolean) => void} [keepAlive] Whether it keeps the process from ending.
 *
 * @typedef {object} Platform
 * @property {() => Promise<WebAssembly.Module>} compile
 * @property {(onReport: (report: Report) => void) => Thread} spawn
 * @property {() => Promise<Uint8Array | string>} cards Packed cards, or why there are none. Asked when a call needs them.
 *
 * @typedef {{request: string} | {log: Blob}} Call
 * @typedef {Call & {module?: WebAssembly.Module, cards?: Uint8Array | string}} Order
 * @typedef {{text: string} | {needsCards: true} | {fault: string}} Report
 */

/** Most calls end within so many milliseconds, and waiting for one is cheaper than a new worker. */
const grace = 150;

/**
 * `promise`, but rejected as soon as `signal` is aborted.
 * @template T
 * @param {Promise<T>} promise
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
function unlessAborted(promise, signal) {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason);
    if (signal?.aborted) abort();
    signal?.addEventListener("abort", abort);
    promise.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
  });
}

export class Engine {
  #platform;
  /** @type {Thread | null} */
  #thread = null;
  /** @type {(report: Report) => void} */
  #onReport = () => {};
  /** @type {Promise<unknown>} Settles when the last call has left the worker. */
  #queue = Promise.resolve();

  /** @param {Platform} platform */
  constructor(platform) {
    this.#platform = platform;
  }

  /**
   * The JSON text that answers `call`, once the calls before it are done.
   * @param {Call} call
   * @param {AbortSignal} [signal] Rejects the promise at once, and stops the work.
   */
  call(call, signal) {
    const text = this.#queue.then(() => this.#answer(call, signal));
    this.#queue = text.catch(() => {});
    return unlessAborted(text, signal);
  }

  /** Makes the calls from now on ask the platform for cards afresh. */
  forgetCards() {
    this.#queue = this.#queue.then(() => this.#endThread());
  }

  /**
   * @param {Call} call
   * @param {AbortSignal} [signal]
   */
  async #answer(call, signal) {
    let report = await this.#exchange(call, signal);
    if ("needsCards" in report) {
      const cards = await unlessAborted(this.#platform.cards(), signal);
      report = await this.#exchange({ ...call, cards }, signal);
    }
    if ("text" in report) return report.text;
    throw new Error(`the engine failed: ${"fault" in report ? report.fault : "it has no cards"}`);
  }

  /**
   * @param {Order} order
   * @param {AbortSignal} [signal]
   * @returns {Promise<Report>}
   */
  async #exchange(order, signal) {
    const module = this.#thread ? undefined : await this.#platform.compile();
    signal?.throwIfAborted();
    const thread = (this.#thread ??= this.#platform.spawn(
      (report) => this.#thread === thread && this.#onReport(report),
    ));
    return new Promise((resolve) => {
      /** @type {ReturnType<typeof setTimeout> | undefined} */
      let timer;
      const giveUp = () => (timer = setTimeout(() => this.#onReport({ fault: "cancelled" }), grace));
      this.#onReport = (report) => {
        clearTimeout(timer);
        signal?.removeEventListener("abort", giveUp);
        thread.keepAlive?.(false);
        if ("fault" in report) this.#endThread();
        resolve(report);
      };
      signal?.addEventListener("abort", giveUp);
      thread.keepAlive?.(true);
      thread.post({ ...order, module });
    });
  }

  #endThread() {
    this.#thread?.end();
    this.#thread = null;
  }
}
