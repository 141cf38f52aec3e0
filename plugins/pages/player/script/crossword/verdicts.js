/** Check and Reveal, and what is said of a full grid. */

import { data, say } from "../page.js";
import { cells, gridCells } from "./board.js";
import { toggled } from "./editing.js";
import { isFilled, isLocked, isWrong, letterIn } from "./state.js";

/**
 * The cells of a scope, and its name.
 * @type {(step: Step, scope: Scope) => [Cell[], string]}
 */
function extent({ word, cell, index }, scope) {
  const position = say("position", { number: index + 1, count: word.steps.length });
  /** @type {Record<Scope, [Cell[], string]>} */
  const extents = {
    letter: [[cell], `${word.name}, ${position}`],
    word: [word.cells, word.name],
    puzzle: [cells, say("puzzle")],
  };
  return extents[scope];
}

/**
 * The cursor has left the letter just typed, and that is the one that is meant.
 * @type {(state: State, scope: Scope) => State}
 */
export function check(state, scope) {
  const [chosen, name] = extent(state.lastTyped ?? state.cursor, scope);
  const written = chosen.filter((cell) => letterIn(state, cell) && !isLocked(state, cell));
  const wrong = written.filter((cell) => isWrong(state, cell)).map((cell) => cell.index);
  let verdict = wrong.length > 0 ? "mistakes" : "no_mistakes";
  if (!written.some((cell) => cell.solution)) verdict = "unknown";
  if (written.length === 0) verdict = "nothing_to_check";
  return {
    ...state,
    wrong: new Set([...state.wrong, ...wrong]),
    checks: state.checks + 1,
    message: `${name} – ${say(verdict, { count: wrong.length })}`,
  };
}

/** @type {(state: State, cell: Cell) => State} */
function revealCell(state, { index, solution }) {
  return {
    ...state,
    letters: state.letters.with(index, solution),
    wrong: toggled(state.wrong, index, false),
    revealed: toggled(state.revealed, index, true),
    helped: toggled(state.helped, index, true),
  };
}

/** @type {(state: State, scope: Scope) => State} */
export function reveal(state, scope) {
  const [chosen, name] = extent(state.cursor, scope);
  const known = chosen.filter((cell) => cell.solution);
  if (known.length === 0) return { ...state, message: `${name} – ${say("unknown")}` };
  return known
    .filter((cell) => !isLocked(state, cell) && letterIn(state, cell) !== cell.solution)
    .reduce(revealCell, { ...state, lastTyped: null });
}

/**
 * The key of the message that gives the result, once the grid is full.
 * @type {(state: State) => string}
 */
export function outcome(state) {
  /** @param {Cell[]} group */
  const areFilled = (group) => group.every((cell) => isFilled(state, cell));
  /** @param {Cell[]} group */
  const haveMistake = (group) => group.some((cell) => isWrong(state, cell));
  if (data.isKey || !areFilled(gridCells)) return "";
  if (haveMistake(gridCells)) return "not_yet";
  if (gridCells.some((cell) => !cell.solution)) return "grid_full";
  if (!areFilled(cells)) return "grid_solved";
  if (haveMistake(cells)) return "wrong_phrase";
  return state.helped.size > 0 ? "solved_with_help" : "solved";
}

/** @type {Change<State>} */
export function withOutcome(state) {
  const key = outcome(state);
  if (!key || state.message) return state;
  return { ...state, message: say(key, { count: state.helped.size }) };
}
