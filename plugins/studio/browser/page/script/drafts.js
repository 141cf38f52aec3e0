// Which draft the tab shows. Its id is in the address, so a reload and Back find it again.

/** @import { Document, Notice } from "./types.js" */

import { ask, Refusal, report } from "./api.js";
import { focus } from "./dom.js";
import { keepHistory, keptHistory } from "./history.js";
import { newId, state, tell, update } from "./store.js";
import { flush, listen, withUnsent } from "./syncing.js";
import { inTurn, stopTask } from "./tasks.js";

/** @param {string} id @param {Notice[]} [messages] */
export async function showDraft(id, messages = []) {
  const { document: stored, revision, file } = await ask("load", { id });
  if (state.id) {
    stopTask();
    await flush();
    keepHistory();
  }
  const document = withUnsent(id, stored);
  update({
    id,
    document,
    stored: { document: stored, revision, file },
    edition: (state.edition ?? 0) + 1,
    ...keptHistory(id),
    group: null,
    messages,
    dialog: null,
    made: null,
    task: null,
    sheet: null,
    isLoose: false,
    nextRow: newId(),
    before: null,
    layingOut: null,
    having: "",
    held: null,
    cursor: { cell: document.puzzle?.entries[0]?.cells[0] ?? [0, 0], down: false },
    anchor: null,
    tool: "letters",
    tab: "words",
    words: null,
    survey: {},
    review: null,
    shown: [],
  });
  sessionStorage.setItem(`last ${document.kind}`, id);
  if (location.hash !== `#${id}`)
    history[location.hash ? "pushState" : "replaceState"](null, "", `#${id}`);
  focus("[data-first]");
  listen();
}

/** Shows the draft in the address, or else the one that the studio started with. */
export async function showAddressedDraft() {
  const { draft, notices } = state.setup;
  const id = location.hash.slice(1);
  try {
    await (id ? showDraft(id) : showDraft(draft, notices));
  } catch (error) {
    if (!(error instanceof Refusal) || !id) throw error;
    await showDraft(draft);
    tell(error.faults);
  }
}

/** @param {Document | Document["kind"]} document @param {Notice[]} [messages] */
export async function newDraft(document, messages) {
  await showDraft((await ask("create", { document })).id, messages);
}

/**
 * Goes to the last draft of a kind that this tab has shown.
 * @param {Document["kind"]} kind
 */
export function switchTo(kind) {
  const id = sessionStorage.getItem(`last ${kind}`);
  if (kind !== state.document.kind) inTurn(() => (id ? showDraft(id) : newDraft(kind)));
}

export function followAddress() {
  addEventListener("hashchange", () => showAddressedDraft().catch(report));
  addEventListener("pagehide", keepHistory);
}
