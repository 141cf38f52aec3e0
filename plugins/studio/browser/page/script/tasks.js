// The page has the server work in three ways: in turn, as a task, and to follow the state.

/** @import { Answer, State } from "./types.js" */
/** @import { How } from "./api.js" */

import { report } from "./api.js";
import { state, update, watch } from "./store.js";

let queue = Promise.resolve();
/** @type {{ stopper: AbortController, edition: number } | null} */
let running = null;

/**
 * Does a quick step after those before it, so that fast keys keep their order.
 * @param {() => unknown} step
 */
export function inTurn(step) {
  queue = queue.then(step).then(
    () => {},
    (error) => Promise.resolve(error).then(report).catch(reportError),
  );
  return queue;
}

/**
 * Runs a search with its progress shown. An edit, another task or `stopTask` ends it.
 * @param {string} label @param {(how: How) => Promise<Answer>} request
 * @returns {Promise<Answer | null>} `null` if it failed or was stopped.
 */
export async function runTask(label, request) {
  stopTask();
  const task = { stopper: new AbortController(), edition: state.edition };
  running = task;
  update({ task: { label, progress: null }, messages: [], shown: [] });
  try {
    return await request({
      signal: task.stopper.signal,
      onPart: ({ progress }) => progress && update({ task: { label, progress } }),
    });
  } catch (error) {
    report(error);
    return null;
  } finally {
    if (running === task) stopTask();
  }
}

export function stopTask() {
  if (!running) return;
  running.stopper.abort();
  running = null;
  update({ task: null });
}

watch(({ edition }) => running && running.edition !== edition && stopTask());

/**
 * Keeps a result up to date. When its key changes, the request that is under way is cancelled.
 * @param {(state: State) => string | null} keyOf What the result depends on; `null` if none is
 *   wanted.
 * @param {(signal: AbortSignal, key: string) => Promise<unknown>} fetchResult
 * @param {(state: State) => number} [delay] Milliseconds to wait for further changes.
 */
export function follow(keyOf, fetchResult, delay = () => 0) {
  /** @type {string | null} */
  let last = null;
  let stopper = new AbortController();
  watch((now) => {
    const key = now.offline ? null : keyOf(now);
    if (key === last) return;
    last = key;
    stopper.abort();
    stopper = new AbortController();
    const { signal } = stopper;
    if (key === null) return;
    const start = () => signal.aborted || fetchResult(signal, key).catch(report);
    const wait = delay(now);
    if (wait > 0) setTimeout(start, wait);
    else start(); // a timer would fire only after the page is painted
  });
}

/**
 * A delay for `follow` that waits for the next key while the user types.
 * @param {State} now
 */
export function whileTyping({ group }) {
  return group?.name && performance.now() < group.time + 50 ? 100 : 0;
}
