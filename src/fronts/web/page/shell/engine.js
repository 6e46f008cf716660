// Asking the engine. Every rule of every game is on the other side of these calls.
import { Refusal, Unreachable } from "./errors.js";
import { clearNotice, showNotice } from "./notices.js";
import { send, sendLog, slowness } from "./transport.js";

/** In milliseconds: how late an answer is before the page says so, and the pause between two tries. */
const [overdue, betweenTries] = [2000, 700];

/**
 * Calls `attempt` until the engine is reached. No answer comes back once `signal` is aborted.
 * @param {() => Promise<any>} attempt
 * @param {number} expected How many milliseconds it may rightly take.
 * @param {AbortSignal} [signal]
 */
async function insist(attempt, expected, signal) {
  for (;;) {
    const late = setTimeout(() => showNotice(attempt, slowness), expected + overdue);
    try {
      const answer = await attempt();
      signal?.throwIfAborted();
      if (answer.error) throw new Refusal(answer.error);
      clearNotice(attempt);
      return answer;
    } catch (error) {
      if (!(error instanceof Unreachable)) {
        clearNotice(attempt);
        throw error;
      }
      showNotice(attempt, `${error.message} Trying again…`);
    } finally {
      clearTimeout(late);
    }
    await new Promise((resume) => setTimeout(resume, betweenTries));
  }
}

/**
 * Throws a `Refusal` for an error answer.
 * @template {keyof Answers} Game
 * @param {{game: Game, time_limit_ms?: number} & Record<string, unknown>} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<Answers[Game]>}
 */
export function ask(request, signal) {
  return insist(() => send(request, signal), request.time_limit_ms ?? 0, signal);
}

/**
 * @param {Blob} log
 * @param {AbortSignal} signal
 * @returns {Promise<Log>}
 */
export function readLog(log, signal) {
  const bytesPerMillisecond = 5000;
  return insist(() => sendLog(log, signal), log.size / bytesPerMillisecond, signal);
}

/**
 * As `ask`, with the last few answers kept, so that looking back and forth asks nothing twice.
 * @returns {typeof ask}
 */
export function remembering() {
  const most = 8;
  const answers = new Map();
  return async (request, signal) => {
    const key = JSON.stringify(request);
    if (!answers.has(key)) answers.set(key, await ask(request, signal));
    const answer = answers.get(key);
    if (answers.size > most) answers.delete(answers.keys().next().value);
    return answer;
  };
}

/**
 * Calls `action` after a while, unless `signal` is aborted first.
 * @param {number} milliseconds
 * @param {AbortSignal} signal
 * @param {() => void} action
 */
export function after(milliseconds, signal, action) {
  setTimeout(() => signal.aborted || action(), milliseconds);
}

/**
 * `promise`, with `meanwhile` called if it takes longer than `milliseconds`.
 * @template T
 * @param {Promise<T>} promise
 * @param {number} milliseconds
 * @param {AbortSignal} signal
 * @param {() => void} meanwhile
 */
export function ifSlow(promise, milliseconds, signal, meanwhile) {
  const timer = setTimeout(() => signal.aborted || meanwhile(), milliseconds);
  return promise.finally(() => clearTimeout(timer));
}

/** A source of signals, each of which aborts the one before. */
export function latestOnly() {
  let controller = new AbortController();
  return () => {
    controller.abort();
    controller = new AbortController();
    return controller.signal;
  };
}
