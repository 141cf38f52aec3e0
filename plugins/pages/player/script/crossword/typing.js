/** Decides which squares typed letters go to. Locked letters may be typed or left out. */

import { inFormOf, plainForm } from "../spelling.js";
import { along } from "./cursor.js";
import { write, writeAll } from "./editing.js";
import { isLocked, letterIn } from "./state.js";

/**
 * One step for each letter. With `overLocked`, a letter that matches a locked one goes there.
 * @type {(state: State, letters: string[], overLocked: boolean) => Step[]}
 */
function align(state, letters, overLocked) {
  let { cursor } = state;
  return letters.map((letter) => {
    /** @param {Step} step */
    const takes = ({ cell }) =>
      !isLocked(state, cell) ||
      (overLocked && plainForm(letterIn(state, cell)) === plainForm(letter));
    const step = cursor.word.steps.slice(cursor.index).find(takes) ?? cursor;
    cursor = along(step, 1);
    return step;
  });
}

/**
 * After a given L, an L may be that one or the next. It is the next if the solution says so, or
 * where that is unknown, if the letters then fill the word.
 * @type {(state: State, letters: string[]) => Step[]}
 */
function stepsFor(state, letters) {
  const [over, between] = [true, false].map((overLocked) => align(state, letters, overLocked));
  const { word, index } = state.cursor;
  const free = word.steps.slice(index).filter(({ cell }) => !isLocked(state, cell));
  const doubt = over.findIndex((step, at) => step !== between[at]);
  if (doubt < 0 || letters.length > free.length) return over;
  if (!between[doubt].cell.solution) return letters.length === free.length ? between : over;
  /** @type {(step: Step, at: number) => boolean} */
  const isRight = ({ cell }, at) =>
    !isLocked(state, cell) && inFormOf(cell.solution, letters[at]) === cell.solution;
  /** @param {Step[]} steps */
  const score = (steps) => steps.filter(isRight).length;
  return isRight(between[doubt], doubt) && score(between) > score(over) ? between : over;
}

/**
 * Types all the letters of the text field anew. A dead key, an input method or a vowel sign
 * changes what was typed before it.
 * @type {(state: State, letters: string[]) => State}
 */
export function retype(state, letters) {
  const before = state.beforeTyping ?? state;
  const start = { ...before, message: "", beforeTyping: before };
  if (letters.length === 0) return start;
  if (before.rebus) return write(start, before.cursor, letters.join(""));
  const steps = stepsFor(before, letters);
  const lastTyped = steps[steps.length - 1];
  return { ...writeAll(start, steps, letters), lastTyped, cursor: along(lastTyped, 1) };
}

/**
 * Whether a space belongs to the answer here, as in NEW YORK.
 * @type {(state: State) => boolean}
 */
export function isAtWordBreak(state) {
  const { lastTyped, beforeTyping, cursor } = state;
  if (!lastTyped || !beforeTyping || lastTyped === cursor) return false;
  /** @param {Cell} cell */
  const isPassed = (cell) => isLocked(state, cell);
  const { word, index } = cursor;
  return word.breaks.some((at) => at >= index && word.cells.slice(index, at).every(isPassed));
}
