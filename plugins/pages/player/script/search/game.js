/** The word search as a session sees it: what is stored, reported and handed in. */

import { clueLines } from "../lists.js";
import { secret } from "../secret.js";
import { hiddenRuns, squares, squaresOf, textOf } from "./board.js";
import { initial, isFound, withOutcome } from "./marking.js";

/**
 * A word counts if it was found, and none of its letters was revealed. A test lists its marks.
 * @type {(state: SearchState, line: number) => Answer}
 */
function answerTo(state, line) {
  const run = hiddenRuns ? isFound(state, line) && hiddenRuns[line] : state.found[line];
  const isOwn = !!run && squaresOf(run).every((square) => !state.helped.has(square));
  return { name: "", response: run ? textOf(run) : "", isRight: hiddenRuns ? isOwn : null };
}

/** @type {Game<SearchState>} */
export const wordSearch = {
  initial,
  cellCount: squares.length,

  resume(state) {
    const found = state.found.filter((run) => squaresOf(run).length > 0);
    return withOutcome({ ...state, found, message: "" });
  },

  savedCursor: ({ line, cursor }) => [line, cursor],

  withCursor: (state, [line, cursor]) =>
    clueLines[Number(line)] && squares[Number(cursor)]
      ? { ...state, line: Number(line), cursor: Number(cursor) }
      : state,

  report: (state) => ({
    answers: clueLines.map((_, line) => answerTo(state, line)),
    isComplete: state.isHandedIn || state.found.length >= clueLines.length,
  }),

  result(state) {
    /** @param {number} square */
    const inModel = (square) => secret.openCells.indexOf(square);
    return {
      letters: [],
      phrase: state.letters,
      revealed: [...state.helped].map(inModel).sort((a, b) => a - b),
      checks: state.checks,
      found: state.found.map((run) => run.map(inModel)),
    };
  },
};
