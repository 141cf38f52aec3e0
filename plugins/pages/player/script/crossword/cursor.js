/** Where each kind of move leads. The cursor is a step of a word. */

import { data, sure } from "../page.js";
import { neighbour, squares, stepOf, words } from "./board.js";

/**
 * Moves within the word, and stops at its ends.
 * @type {(step: Step, distance: number) => Step}
 */
export function along(step, distance) {
  const { steps } = step.word;
  return steps[Math.max(0, Math.min(step.index + distance, steps.length - 1))];
}

/**
 * The start of the next or the previous word, if there is one.
 * @type {(step: Step, distance: number) => Step | undefined}
 */
export function wordAfter(step, distance) {
  return words[words.indexOf(step.word) + distance]?.steps[0];
}

/**
 * Likewise, but the first word follows the last.
 * @type {(step: Step, distance: number) => Step}
 */
export function wordAround(step, distance) {
  return wordAfter(step, distance) ?? sure(words.at(distance > 0 ? 0 : -1)).steps[0];
}

/**
 * The start of the last word in the grid, or of the phrase.
 * @type {(area: Element | null) => Step}
 */
export function lastWordIn(area) {
  return sure(words.findLast((word) => word.steps[0].square.area === area)).steps[0];
}

/**
 * Keeps to the word, or else to the direction, where the square allows it.
 * @type {(step: Step, square: Square, direction?: Direction) => Step}
 */
export function onto(step, square, direction = step.direction) {
  const inWord = square.steps.find((other) => other.word === step.word);
  if (inWord?.direction === direction) return inWord;
  return stepOf(square, direction) ?? inWord ?? square.steps[0];
}

/**
 * The next word through the same square.
 * @type {(step: Step) => Step}
 */
export function turned(step) {
  const { square } = step;
  const ways = [
    stepOf(square, "across"),
    stepOf(square, "down"),
    ...square.steps.filter((other) => other.direction === "other"),
  ].filter(Boolean);
  const here = step.direction === "other" ? step : stepOf(square, step.direction);
  return sure(ways[(ways.indexOf(here) + 1) % ways.length]);
}

/**
 * An arrow across the word first switches to the crossing word, if there is one.
 * @type {(step: Step, right: number, down: number) => Step}
 */
export function byArrow(step, right, down) {
  const direction = down ? "down" : "across";
  const turn = step.direction !== direction && stepOf(step.square, direction);
  if (turn) return turn;
  const square = neighbour(step.square, right, down);
  return square ? onto(step, square, direction) : step;
}

/**
 * Where a line of the clue lists leads: a "See 4" leads into the middle of a linked answer.
 * @type {(line: number) => Step}
 */
export function startOfClue(line) {
  if (!data.pointers[line]) return sure(words.find((word) => word.clue === line)).steps[0];
  const [index, direction] = data.pointers[line];
  return sure(stepOf(squares[index], direction));
}
