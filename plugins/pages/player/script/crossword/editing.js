/** The changes that move the cursor, and write or erase letters. */

import { data, say } from "../page.js";
import { restarted } from "../progress.js";
import { cellsOf, inFormOf, plainForm } from "../spelling.js";
import { gridCells } from "./board.js";
import { along, turned } from "./cursor.js";
import { initial, isLocked, letterIn } from "./state.js";

/** @type {(state: State, cursor: Step) => State} */
export function moveTo(state, cursor) {
  return { ...state, cursor, rebus: false, lastTyped: null };
}

/** @type {(set: Set<number>, item: number, on: boolean) => Set<number>} */
export function toggled(set, item, on) {
  const copy = new Set(set);
  if (on) copy.add(item);
  else copy.delete(item);
  return copy;
}

/**
 * A guess in a numbered box may replace another guess, but no letter from the grid.
 * @type {(state: State, step: Step, typed: string) => State}
 */
export function write(state, { word, cell }, typed) {
  if (isLocked(state, cell)) return state;
  const [old, letter] = [letterIn(state, cell), inFormOf(cell.solution, typed)];
  const isGuess = word.isPhrase && gridCells.includes(cell);
  if (isGuess && old && !state.guessed.has(cell.index)) {
    return letter === old ? state : { ...state, message: say("kept", { letter: old }) };
  }
  return {
    ...state,
    letters: state.letters.with(cell.index, letter),
    wrong: letter === old ? state.wrong : toggled(state.wrong, cell.index, false),
    guessed: toggled(state.guessed, cell.index, isGuess && letter !== ""),
  };
}

/** @type {(state: State, steps: Step[], letters: string[]) => State} */
export function writeAll(state, steps, letters) {
  return steps.reduce((next, step, index) => write(next, step, letters[index] ?? ""), state);
}

/**
 * Erases the letter just typed, or else the one at the cursor, or else the one before.
 * @type {Change<State>}
 */
export function backspace(state) {
  const { cursor, lastTyped } = state;
  const back = letterIn(state, cursor.cell) && !isLocked(state, cursor.cell) ? 0 : -1;
  const step = lastTyped ?? along(cursor, back);
  return write(moveTo(state, step), step, "");
}

/** @type {(state: State, scope: Scope) => State} */
export function clear(state, scope) {
  const { cursor, lastTyped } = state;
  if (scope === "puzzle") return restarted(initial, state);
  if (scope === "word") return writeAll(moveTo(state, cursor), cursor.word.steps, []);
  return lastTyped && !letterIn(state, cursor.cell) ? backspace(state) : write(state, cursor, "");
}

/** @type {Change<State>} */
export function toggleRebus(state) {
  const { cursor, rebus } = state;
  if (!rebus) return { ...state, rebus: true };
  return moveTo(state, along(cursor, letterIn(state, cursor.cell) ? 1 : 0));
}

/**
 * Turns at the cursor, or if no word crosses there, at the letter just typed.
 * @type {Change<State>}
 */
export function turn(state) {
  const pivot = [state.cursor, state.lastTyped].find((step) => step && turned(step) !== step);
  return moveTo(state, pivot ? turned(pivot) : state.cursor);
}

/**
 * Writes a listed word into the current one, or in a diagramless grid from the cursor on.
 * @type {(state: State, text: string) => State}
 */
export function place(state, text) {
  const { word, index } = state.cursor;
  const solution = word.cells.map((cell) => cell.solution);
  const typed = cellsOf(text);
  // Only the solution can tell which letters share a rebus square.
  const letters = plainForm(solution.join("")) === plainForm(typed.join("")) ? solution : typed;
  const steps = data.hidesBlocks ? word.steps.slice(index, index + letters.length) : word.steps;
  /** @type {(step: Step, at: number) => boolean} */
  const takes = ({ cell }, at) =>
    !isLocked(state, cell) || plainForm(letterIn(state, cell)) === plainForm(letters[at]);
  if (word.isPhrase || steps.length !== letters.length || !steps.every(takes)) {
    return { ...state, message: say("no_fit", { word: text }) };
  }
  return writeAll(moveTo(state, state.cursor), steps, letters);
}
