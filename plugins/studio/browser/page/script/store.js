// The one state. It is never changed in place: each transaction makes the next.

/** @import { Document, Notice, State, Step } from "./types.js" */

const MOST_STEPS = 500;
const GROUP_MILLISECONDS = 1500;

/** @type {State} */
export let state;
/** @type {((state: State) => void)[]} */
const watchers = [];
let isDue = false;

/**
 * Changes some parts of the state.
 * @param {Partial<State>} changes
 */
export function update(changes) {
  state = Object.freeze({ ...state, ...changes });
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    for (const watcher of watchers) watcher(state);
  });
}

/** @param {(state: State) => void} watcher Called after each run of changes. */
export function watch(watcher) {
  watchers.push(watcher);
}

/**
 * Changes the document in a way that can be undone.
 * @param {Document} document
 * @param {{ group?: string, undoing?: Step["scores"], joins?: boolean }} [how] An edit that `joins`
 *   the last one, or soon follows one of its `group`, is undone with it. `undoing` has the personal
 *   scores from before.
 */
export function edit(document, { group = "", undoing = {}, joins = false } = {}) {
  const time = performance.now();
  const last = state.group;
  const follows = group && last?.name === group && time < last.time + GROUP_MILLISECONDS;
  const step = { document: state.document, scores: undoing };
  update({
    document,
    edition: state.edition + 1,
    past: joins || follows ? state.past : [...state.past.slice(1 - MOST_STEPS), step],
    future: [],
    group: { name: group, time },
    messages: [],
    shown: [],
  });
}

/**
 * Tells the user something.
 * @param {Notice[]} messages
 */
export function tell(messages) {
  update({ messages });
}

/** Returns an id for a row. */
export function newId() {
  return crypto.randomUUID().slice(-12);
}

/**
 * Whether two values would be the same as JSON.
 * @param {unknown} one
 * @param {unknown} other
 */
export function same(one, other) {
  return one === other || JSON.stringify(one) === JSON.stringify(other);
}
