/** The state of a crossword, and what can be read from one. */

import { data } from "../page.js";
import { blankProgress } from "../progress.js";
import { BLOCK } from "../spelling.js";
import { cells, words } from "./board.js";

/** @type {State} */
export const initial = {
  ...blankProgress(cells.map((cell) => cell.printed)),
  cursor: words[0]?.steps[0],
  /** Whether all typing goes into one cell. */
  rebus: false,
  /** Shown under the clue until the next action. */
  message: "",
  /** The step that took the last letter, until the cursor is placed again. */
  lastTyped: null,
  /** The state before the letters that are still in the text field, if there are any. */
  beforeTyping: null,
};

/** @type {(state: State, cell: Cell) => string} */
export const letterIn = (state, cell) => state.letters[cell.index];

/** @type {(state: State, cell: Cell) => boolean} */
export const isLocked = (state, cell) => cell.fixed || state.revealed.has(cell.index);

/**
 * The blocks of a diagramless puzzle may be left empty.
 * @type {(state: State, cell: Cell) => boolean}
 */
export const isFilled = (state, cell) =>
  letterIn(state, cell) !== "" || (data.hidesBlocks && cell.solution === BLOCK);

/** @type {(state: State, cell: Cell) => boolean} */
export const isWrong = (state, cell) =>
  !isLocked(state, cell) &&
  cell.solution !== "" &&
  ![cell.solution, ""].includes(letterIn(state, cell));
