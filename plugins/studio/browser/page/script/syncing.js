// Keeps the server's draft and this tab's document the same.

/** @import { Answer, Document, State } from "./types.js" */

import { ask, Offline, report } from "./api.js";
import { merge } from "./merging.js";
import { same, state, update, watch } from "./store.js";

const VERSION = 1;
/** The group of changes that arrive from there, which are undone together. */
const OTHER_TAB = "other tab";
const RETRY_MILLISECONDS = 1500;

/** @type {Promise<void> | null} */
let sending = null;
let listener = new AbortController();

/** Returns once the server has the document as it is now. */
export function flush() {
  sending ??= send().finally(() => {
    sending = null;
  });
  return sending;
}

async function send() {
  while (state.document !== state.stored.document) {
    const { id, document, stored } = state;
    keepUnsent(state);
    const answer = await ask("store", { id, revision: stored.revision, document });
    if (answer.document) receive(answer);
    else update({ stored: { document, revision: answer.revision, file: answer.file } });
  }
  localStorage.removeItem(`unsent ${state.id}`);
}

/**
 * Takes in another tab's changes, as a step that can be undone.
 * @param {Answer} draft
 */
function receive({ document: theirs, revision, file }) {
  const { document: ours, stored, past, edition } = state;
  if (revision < stored.revision) return;
  if (revision === stored.revision) {
    if (!same(file, stored.file)) update({ stored: { ...stored, file } });
    return;
  }
  const document = merge(stored.document, ours, theirs);
  update({ document, stored: { document: theirs, revision, file } });
  if (same(document, ours)) return;
  const lost = same(merge(stored.document, theirs, ours), document) ? [] : [theirs];
  const steps = [ours, ...lost].map((earlier) => ({ document: earlier, scores: {} }));
  const isLayoutOnly = same(withoutLayout(document), withoutLayout(ours));
  const goesOn = lost.length === 0 && state.group?.name === OTHER_TAB;
  const group = { name: OTHER_TAB, time: 0 };
  const history = isLayoutOnly || goesOn ? {} : { past: [...past, ...steps], future: [], group };
  update({ edition: edition + 1, ...history });
}

/** @param {Document} document */
function withoutLayout(document) {
  return { ...document, layout: null };
}

/**
 * The browser holds an edit until the server has it, in case either is killed.
 * @param {State} now
 */
function keepUnsent({ id, document, stored }) {
  const unsent = { version: VERSION, base: stored.document, document };
  try {
    localStorage.setItem(`unsent ${id}`, JSON.stringify(unsent));
  } catch {
    // There is no room for so large a document. Leaving the page asks first.
  }
}

/**
 * Returns a stored document with any edits that never arrived.
 * @param {string} id
 * @param {Document} stored
 */
export function withUnsent(id, stored) {
  const unsent = JSON.parse(localStorage.getItem(`unsent ${id}`) ?? "null");
  return unsent?.version === VERSION ? merge(unsent.base, unsent.document, stored) : stored;
}

/** Waits for changes while the tab is in view. A browser has only six connections for all tabs. */
export async function listen() {
  listener.abort();
  listener = new AbortController();
  const { signal } = listener;
  while (!signal.aborted && !document.hidden) {
    try {
      const known = state.offline ? 0 : state.stored.revision;
      const draft = await ask("load", { id: state.id, known }, { signal });
      await sending?.catch(() => {});
      if (signal.aborted) return;
      if (state.offline) update({ offline: false });
      receive(draft);
    } catch (error) {
      if (signal.aborted) return;
      report(error);
      if (!(error instanceof Offline)) return;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
    }
  }
}

export function startSyncing() {
  /** @type {Document | null} */
  let last = null;
  watch((now) => {
    if (now.document === now.stored.document || now.document === last) return;
    keepUnsent(now);
    last = now.offline ? null : now.document;
    if (!now.offline) flush().catch(report);
  });
  document.addEventListener("visibilitychange", listen);
  addEventListener("pagehide", () => listener.abort());
  addEventListener("beforeunload", (event) => {
    const isUnsent = state.document !== state.stored.document;
    if (isUnsent && !localStorage.getItem(`unsent ${state.id}`)) event.preventDefault();
  });
}
