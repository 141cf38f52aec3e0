// Cells, entries and the selection, as the state has them.

/** @import { Cell, Entry, GridState, Puzzle } from "../types.js" */

import { state } from "../store.js";
import { t } from "../texts.js";

const LARGEST_OPEN_SIDE = 7;

/** The state, which has a grid wherever this is called. */
export function grid() {
  return /** @type {GridState} */ (state);
}

/**
 * Returns a set in which a cell is found as `${cell}`.
 * @param {Iterable<unknown[]>} [cells]
 */
export function cellSet(cells = []) {
  return new Set([...cells].map(([row, col]) => `${row},${col}`));
}

/** @param {Puzzle} puzzle @param {Cell} cell */
export function isOpen(puzzle, [row, col]) {
  const text = puzzle.rows[row]?.[col];
  return typeof text === "string" && text !== "#";
}

/** @param {Puzzle} puzzle @param {Cell} cell */
export function letterAt(puzzle, cell) {
  return (isOpen(puzzle, cell) && puzzle.rows[cell[0]][cell[1]]) || "";
}

/** @param {Puzzle} puzzle @param {Cell} cell @returns {Cell} */
export function inside({ height, width }, [row, col]) {
  return [Math.max(0, Math.min(height - 1, row)), Math.max(0, Math.min(width - 1, col))];
}

/**
 * Returns the entry through the cursor: the one that runs its way, or else the other.
 * @param {GridState} now
 */
export function currentEntry({ document, cursor }) {
  const through = document.puzzle.entries.filter(({ cells }) =>
    cells.some((x) => `${x}` === `${cursor.cell}`),
  );
  return through.find((x) => x.direction === (cursor.down ? "down" : "across")) ?? through[0];
}

/**
 * Returns the selected rectangle's cells, or none.
 * @param {GridState} now
 * @returns {Cell[]}
 */
export function selection({ anchor, cursor }) {
  if (!anchor || `${anchor}` === `${cursor.cell}`) return [];
  const [rows, cols] = [0, 1].map((axis) => {
    const [one, other] = [anchor[axis], cursor.cell[axis]];
    return Array.from({ length: Math.abs(one - other) + 1 }, (_, n) => Math.min(one, other) + n);
  });
  return rows.flatMap((row) => cols.map((col) => /** @type {Cell} */ ([row, col])));
}

/** @param {GridState} now @param {Entry} entry */
export function isLocked({ document }, { cells }) {
  return document.locked.some((run) => `${run}` === `${cells}`);
}

/** @param {Puzzle} puzzle @param {Entry} entry */
export function isComplete(puzzle, { cells }) {
  return cells.length > 0 && cells.every((cell) => letterAt(puzzle, cell));
}

/** @param {Puzzle} puzzle */
export function isFull({ rows }) {
  return rows.every((row) => !row.includes(""));
}

/**
 * Whether a grid is too large to do without the blocks or bars that it still lacks.
 * @param {Puzzle} puzzle
 */
export function isBare({ rows, bars, width, height }) {
  const isParted =
    bars.right.length || bars.below.length || rows.flat().some((x) => x === "#" || x === null);
  return !isParted && Math.min(width, height) > LARGEST_OPEN_SIDE;
}

/**
 * Returns its letters, with a dot for each that is missing.
 * @param {Puzzle} puzzle
 * @param {Entry} entry
 */
export function pattern(puzzle, { cells }) {
  return cells.map((cell) => letterAt(puzzle, cell) || "·").join("");
}

/** @param {Entry} entry */
export function entryName({ number, direction }) {
  return `${number} ${t(direction === "other" ? "other_clues" : direction)}`;
}
