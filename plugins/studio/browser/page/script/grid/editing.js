// Every change to a grid. The server makes those that touch letters or numbers.

/** @import { Answer, Cell, Entry, GridDocument, Puzzle } from "../types.js" */

import { ask } from "../api.js";
import { changeScores } from "../history.js";
import { edit, same, state, tell, update } from "../store.js";
import { inTurn, runTask } from "../tasks.js";
import { notice, t } from "../texts.js";
import { cellSet, grid, isComplete, isLocked, isOpen, selection } from "./places.js";

const MOST_NAMED = 5;

/** @param {Partial<GridDocument>} changes @param {string} [group] */
export function change(changes, group) {
  edit({ .../** @type {GridDocument} */ (state.document), ...changes }, { group });
}

/** @param {Partial<Puzzle>} changes @param {string} [group] */
export function changePuzzle(changes, group) {
  change({ puzzle: { ...grid().document.puzzle, ...changes } }, group);
}

/** @param {number} at @param {(entry: Entry) => Entry} changed @param {string} [group] */
export function changeEntry(at, changed, group) {
  const { entries } = grid().document.puzzle;
  changePuzzle({ entries: entries.with(at, changed(entries[at])) }, group);
}

/**
 * Takes the server's document, and tells of the clues that left with their words.
 * @param {Answer} answer
 * @param {boolean} [joins]
 */
function take({ document, notices }, joins) {
  const { shelf } = grid().document;
  const words = Object.keys(document.shelf).filter((word) => !(word in shelf));
  edit(document, { joins });
  const named =
    words.length > MOST_NAMED
      ? [...words.slice(0, MOST_NAMED), `+${words.length - MOST_NAMED}`]
      : words;
  tell(words.length ? [notice("shelved", { words: named.join(", ") }), ...notices] : notices);
}

/**
 * Asks again if the document has changed meanwhile.
 * @param {string} action
 * @param {object} request
 */
async function changeOnServer(action, request) {
  for (;;) {
    const { document } = state;
    const answer = await ask(action, { document, ...request });
    if (state.document !== document) continue;
    if (!same(answer.document, document)) take(answer);
    return;
  }
}

/** @param {[Cell, string][]} letters */
export async function write(letters) {
  const locked = cellSet(grid().document.locked.flat());
  const { rows } = grid().document.puzzle;
  const changes = letters.filter(([[row, col], text]) => rows[row][col] !== text.toUpperCase());
  if (changes.length > 0 && changes.every(([cell]) => locked.has(`${cell}`)))
    tell([notice("is_locked")]);
  else await changeOnServer("write", { letters });
}

/** @param {"blocks" | "bars_right" | "bars_below" | "circles"} marking @param {Cell[]} cells */
export function toggle(marking, cells) {
  return changeOnServer("toggle", { marking, cells });
}

/** Empties the selection, or without one the grid. Locked entries stay. */
export function clear() {
  const { puzzle } = grid().document;
  const all = puzzle.rows.flatMap((line, row) =>
    line.map((_, col) => /** @type {Cell} */ ([row, col])),
  );
  const cells = selection(grid()).length ? selection(grid()) : all;
  return write(cells.filter((cell) => isOpen(puzzle, cell)).map((cell) => [cell, ""]));
}

/** @param {Entry} entry */
export function toggleLock(entry) {
  const { locked } = grid().document;
  const others = locked.filter((run) => !same(run, entry.cells));
  change({ locked: isLocked(grid(), entry) ? others : [...locked, entry.cells] });
}

/**
 * A theme entry that has its word is locked too.
 * @param {Entry} entry
 */
export function toggleTheme(entry) {
  const { puzzle, locked } = grid().document;
  const entries = puzzle.entries.map((x) => (x === entry ? { ...x, theme: !x.theme } : x));
  const locks = !entry.theme && isComplete(puzzle, entry) && !isLocked(grid(), entry);
  change({ puzzle: { ...puzzle, entries }, locked: locks ? [...locked, entry.cells] : locked });
}

/** @param {string} label @param {string} action @param {object} request @param {boolean} [joins] */
async function search(label, action, request, joins = false) {
  await inTurn(() => {});
  const answer = await runTask(label, (how) =>
    ask(action, { document: state.document, ...request }, how),
  );
  if (!answer) return false;
  take(answer, joins);
  return true;
}

/**
 * Makes the first grid, or places the blocks that the grid still needs.
 * @param {boolean} designed
 */
export async function start(designed) {
  const isFirst = !grid().document.puzzle;
  if ((await search(t("designing"), "start", { designed })) && isFirst) {
    const cell = grid().document.puzzle.entries[0]?.cells[0] ?? [0, 0];
    update({ cursor: { cell, down: false }, anchor: null, tab: "words" });
  }
}

export function fill() {
  return search(t("filling"), "fill", { cells: selection(grid()) });
}

/** @param {Entry} entry */
export function replace({ cells }) {
  return search(t("replacing"), "replace", { cells });
}

/**
 * Bans an entry's word and replaces it, in one step.
 * @param {Entry} entry
 */
export async function ban({ answer, cells }) {
  await inTurn(() => changeScores({ [answer]: 0 }));
  await search(t("replacing"), "replace", { cells }, true);
}
