// Keeps the sheet up to date with the document. The server draws it, just as it would print it.

/** @import { Answer, Cell, State } from "../types.js" */

import { ask } from "../api.js";
import { example, isBlank } from "../list/editing.js";
import { same, state, update } from "../store.js";
import { follow, whileTyping } from "../tasks.js";

const IDLE_MILLISECONDS = 1000;
const LEAST_SAVING = 0.2;

/** @param {State} now */
function keyOf({ document, edition, solved, tab, setup, layingOut }) {
  if (layingOut?.edition === edition && layingOut.progress === "stopped") return null;
  const isInView = document.kind === "list" || (document.puzzle && tab === "sheet");
  return isInView ? `${edition} ${solved} ${setup.language}` : null;
}

export function followSheet() {
  follow(keyOf, fetchSheet, whileTyping);
  follow(layoutKey, fetchLooseness, () => IDLE_MILLISECONDS);
}

/** @param {State} now */
function layoutKey({ document, sheet, edition }) {
  return document.kind === "list" && sheet?.edition === edition ? `${edition}` : null;
}

/** @param {AbortSignal} signal */
async function fetchLooseness(signal) {
  const { saving } = await ask("tighter", { document: state.document }, { signal });
  update({ isLoose: saving >= LEAST_SAVING });
}

/** @param {AbortSignal} signal */
async function fetchSheet(signal) {
  const { document: own, solved, edition } = state;
  const isExample = own.kind === "list" && own.rows.every(isBlank);
  const onPart = (/** @type {Answer} */ { progress }) =>
    progress && update({ layingOut: { edition, progress } });
  const request = { document: isExample ? example() : own, solved };
  const answer = await ask("sheet", request, { signal, onPart });
  const pages = await Promise.all(answer.pages.map(loaded));
  const outdated = signal.aborted ? pages : (state.sheet?.pages ?? []);
  for (const { address } of outdated) URL.revokeObjectURL(address);
  signal.throwIfAborted();
  const { words = [], messages = [], mirrored = false } = answer;
  /** @type {Cell} */
  const size = [answer.layout?.puzzle.height, answer.layout?.puzzle.width];
  update({
    sheet: { pages, words, messages, size, mirrored, isExample, edition },
    layingOut: null,
  });
  keepLayout(isExample ? { layout: null, pins: [] } : answer);
}

/**
 * Decodes a page before it is shown, so that the sheet never flickers.
 * @param {Answer} page
 */
async function loaded({ svg, box, grid }) {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode();
  return { address: image.src, box, grid };
}

/**
 * The layout follows from an edit, so it is no step of its own.
 * @param {Answer} answer
 */
function keepLayout({ layout, pins }) {
  const { document } = state;
  if (document.kind !== "list" || layout === undefined) return;
  if (!same([layout, pins], [document.layout, document.pins])) {
    update({ document: { ...document, layout, pins } });
  }
}
