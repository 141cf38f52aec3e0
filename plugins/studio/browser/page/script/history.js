// Undo and Redo, for the document and the personal word list alike. The steps outlast a reload.

/** @import { Scores, State } from "./types.js" */

import { ask } from "./api.js";
import { edit, state, update } from "./store.js";
import { inTurn } from "./tasks.js";

const VERSION = 1;
const KEPT_STEPS = [100, 20, 3];

export const undo = () => inTurn(() => travel("past", "future"));
export const redo = () => inTurn(() => travel("future", "past"));

/** @param {"past" | "future"} from @param {"past" | "future"} to */
async function travel(from, to) {
  const step = state[from].at(-1);
  if (!step) return;
  const scores = Object.keys(step.scores).length ? await sendScores(step.scores) : {};
  update({
    document: step.document,
    edition: state.edition + 1,
    [from]: state[from].filter((other) => other !== step),
    [to]: [...state[to], { document: state.document, scores }],
    group: null,
    messages: [],
    shown: [],
  });
}

/**
 * Changes the personal list, and returns the changes that undo that.
 * @param {Scores} changes
 */
export async function sendScores(changes) {
  const { undoing, personal, names } = await ask("score", { changes });
  update({ lists: { personal, names } });
  return /** @type {Scores} */ (undoing);
}

/**
 * Changes the personal list as a step that can be undone.
 * @param {Scores} changes
 */
export async function changeScores(changes) {
  const undoing = await sendScores(changes);
  edit(state.document, { undoing });
}

/** Leaves the last steps with the tab, as many as it has room for. */
export function keepHistory() {
  const { id, past, future } = state;
  for (const count of KEPT_STEPS) {
    const kept = { version: VERSION, past: past.slice(-count), future: future.slice(-count) };
    try {
      sessionStorage.setItem(`history ${id}`, JSON.stringify(kept));
      return;
    } catch {
      sessionStorage.removeItem(`history ${id}`);
    }
  }
}

/** @param {string} id @returns {Pick<State, "past" | "future">} */
export function keptHistory(id) {
  const kept = JSON.parse(sessionStorage.getItem(`history ${id}`) ?? "null");
  return kept?.version === VERSION
    ? { past: kept.past, future: kept.future }
    : { past: [], future: [] };
}
