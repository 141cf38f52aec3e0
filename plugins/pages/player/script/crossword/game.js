/** The crossword as a session sees it: what is stored, reported and handed in. */

import { data } from "../page.js";
import { secret } from "../secret.js";
import { BLOCK, inFormOf } from "../spelling.js";
import { boxes, cells, gridCells, words } from "./board.js";
import { initial, isFilled, isWrong, letterIn } from "./state.js";
import { withOutcome } from "./verdicts.js";

/** @type {(word: Word) => boolean} */
const earnsMark = (word) => !word.isPhrase && word.cells.some((cell) => !cell.fixed);

/**
 * A word counts if it is right, and none of its letters was ever revealed.
 * @type {(state: State, word: Word) => Answer}
 */
function answerTo(state, word) {
  /** @param {Cell} cell */
  const counts = (cell) =>
    isFilled(state, cell) && !isWrong(state, cell) && !state.helped.has(cell.index);
  return {
    name: word.name,
    response: word.cells.map((cell) => letterIn(state, cell) || "_").join(""),
    isRight: word.cells.every((cell) => cell.solution) ? word.cells.every(counts) : null,
  };
}

/** @type {Game<State>} */
export const crossword = {
  initial,
  cellCount: cells.length,

  resume(state) {
    const letters = cells.map(
      (cell) => cell.printed || inFormOf(cell.solution, letterIn(state, cell)),
    );
    return withOutcome({ ...state, letters, message: "", lastTyped: null, beforeTyping: null });
  },

  savedCursor: ({ cursor }) => [words.indexOf(cursor.word), cursor.index],

  withCursor: (state, [word, index]) => ({
    ...state,
    cursor: words[Number(word)]?.steps[Number(index)] ?? state.cursor,
  }),

  report: (state) => ({
    answers: words.filter(earnsMark).map((word) => answerTo(state, word)),
    isComplete: state.isHandedIn || gridCells.every((cell) => isFilled(state, cell)),
  }),

  /** A revealed box of the phrase counts for the square that its letter comes from. */
  result(state) {
    /** @param {string} letter */
    const written = (letter) => (data.hidesBlocks && letter === BLOCK ? "" : letter);
    const helped = [...state.helped].map(
      (index) => secret.sources?.[index - gridCells.length] ?? index,
    );
    return {
      letters: secret.openCells.map((index) => written(state.letters[index])),
      phrase: boxes.map(({ cell }) => letterIn(state, cell)),
      revealed: secret.openCells.flatMap((index, at) => (helped.includes(index) ? [at] : [])),
      checks: state.checks,
      found: [],
    };
  },
};
