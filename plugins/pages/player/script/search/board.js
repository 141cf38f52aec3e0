/**
 * The fixed parts of a word search, read from the page. A square is its index in the grid, and a
 * run is its first and its last square.
 */

import { all, one, sure, tablePlace } from "../page.js";
import { secret } from "../secret.js";

export const squares = all("#grid .square");
export const boxes = all("#phrase .square");

/** The run of each line of the list, unless the page is a test. */
export const hiddenRuns = secret.runs;
export const phraseSolution = secret.solution.slice(squares.length);

/** @type {(square: number) => number[]} */
export const placeOf = (square) => tablePlace(squares[square]);

const squareByPlace = new Map(squares.map((_, square) => [placeOf(square).join(), square]));

/**
 * The square that lies so far to the right and down, if there is one.
 * @type {(square: number, right: number, down: number) => number | undefined}
 */
export function squareFrom(square, right, down) {
  const [col, row] = placeOf(square);
  return squareByPlace.get([col + right, row + down].join());
}

/** @type {(pair: Pair) => number[]} */
export function reachOf([first, last]) {
  return placeOf(last).map((end, axis) => end - placeOf(first)[axis]);
}

/**
 * The squares of a run, or none if it is not straight.
 * @type {(run: Pair) => number[]}
 */
export function squaresOf(run) {
  const [right, down] = reachOf(run);
  if (right && down && Math.abs(right) !== Math.abs(down)) return [];
  const length = Math.max(Math.abs(right), Math.abs(down)) + 1;
  /** @type {(_: unknown, step: number) => number | undefined} */
  const at = (_, step) => squareFrom(run[0], step * Math.sign(right), step * Math.sign(down));
  const found = Array.from({ length }, at);
  return found.every((square) => square !== undefined) ? found : [];
}

/**
 * The end of the straight run that is nearest to a drag of so many squares.
 * @type {(first: number, right: number, down: number) => number}
 */
export function endOfDrag(first, right, down) {
  const eighth = Math.PI / 4;
  const angle = Math.round(Math.atan2(down, right) / eighth) * eighth;
  const [x, y] = [Math.round(Math.cos(angle)), Math.round(Math.sin(angle))];
  let length = Math.round((right * x + down * y) / (x * x + y * y));
  while (squareFrom(first, length * x, length * y) === undefined) length--;
  return sure(squareFrom(first, length * x, length * y));
}

/** @type {(square: number) => string} */
export const letterAt = (square) => one("b", squares[square]).textContent;

/** @type {(run: Pair) => string} */
export const textOf = (run) => squaresOf(run).map(letterAt).join("");

/**
 * A word may be marked from either end.
 * @type {(one: Pair, other: Pair) => boolean}
 */
export const isSameRun = ([first, last], [start, end]) =>
  (first === start && last === end) || (first === end && last === start);
