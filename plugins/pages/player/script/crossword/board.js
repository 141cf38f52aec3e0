/**
 * The fixed parts of a game, read from the page.
 *
 * A square is an element. It shows a cell, which holds a letter: a numbered box of the phrase
 * shows the same cell as its square in the grid. A word is a list of steps, each of them a
 * square and a direction, so that a linked answer can turn a corner.
 */

import { all, byId, data, say, sure, tablePlace } from "../page.js";
import { secret } from "../secret.js";

/**
 * A cell's index is its place in a state's `letters`.
 * @type {Cell[]}
 */
export const cells = [];

/** @type {(place: number) => Cell} */
function makeCell(place) {
  const solution = secret.solution[place] ?? "";
  const printed = data.givens[place] ?? (data.isKey ? solution : "");
  const cell = { index: cells.length, solution, printed, fixed: data.isKey || printed !== "" };
  cells.push(cell);
  return cell;
}

/** @type {() => Square[]} */
function readSquares() {
  /** @type {Map<string | undefined, Cell>} */
  const numberedCells = new Map();
  return all(".square").map((element, index) => {
    const { place } = element.dataset;
    const cell = numberedCells.get(place) ?? makeCell(index);
    if (place) numberedCells.set(place, cell);
    return { element, cell, area: sure(element.closest("#grid, #phrase")), steps: [] };
  });
}

export const squares = readSquares();
export const gridSquares = squares.filter((square) => square.area === byId("grid"));
export const boxes = squares.slice(gridSquares.length);
export const gridCells = gridSquares.map((square) => square.cell);
export const squareOf = new Map(squares.map((square) => [square.element, square]));

/** @type {(word: WordData) => Word} */
function makeWord([name, clue, parts, breaks]) {
  /** @type {Word} */
  const word = { name, clue, breaks, steps: [], cells: [], isPhrase: false };
  for (const [direction, indexes] of parts) {
    for (const square of indexes.map((index) => squares[index])) {
      const step = { word, index: word.steps.length, square, cell: square.cell, direction };
      word.steps.push(step);
      square.steps.push(step);
    }
  }
  word.cells = word.steps.map((step) => step.cell);
  word.isPhrase = word.steps[0].square === boxes[0];
  return word;
}

/** @type {() => WordData[]} */
function phraseWords() {
  if (boxes.length === 0) return [];
  const indexes = boxes.map((_, index) => gridSquares.length + index);
  return [[say("solution_phrase"), null, [["across", indexes]], []]];
}

/** In the order of the Tab key, which ends with the phrase. */
export const words = [...data.words, ...phraseWords()].map(makeWord);

/**
 * The square's step in a direction. A linked answer wins over its own parts.
 * @type {(square: Square, direction: Direction) => Step | undefined}
 */
export function stepOf(square, direction) {
  const steps = square.steps.filter((step) => step.direction === direction);
  return steps.sort((a, b) => b.word.steps.length - a.word.steps.length)[0];
}

/**
 * The next square that way on the screen, over any blocks and gaps.
 * @type {(square: Square, right: number, down: number) => Square | null | undefined}
 */
export function neighbour(square, right, down) {
  if (boxes.includes(square)) {
    return right
      ? boxes[boxes.indexOf(square) + (square.area.dir === "rtl" ? -right : right)]
      : null;
  }
  const { rows } = sure(square.element.closest("table"));
  let { element } = square;
  do {
    const [column, row] = tablePlace(element);
    element = rows[row + down]?.cells[column + right];
  } while (element && !squareOf.has(element));
  return squareOf.get(element);
}
