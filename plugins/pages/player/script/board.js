/**
 * The fixed parts of a game, read from the page.
 *
 * A square is an element. It shows a cell, which holds a letter: a numbered box of the phrase
 * shows the same cell as its square in the grid. A word is a list of steps, each of them a
 * square and a direction, so that a linked answer can turn a corner.
 */

import { all, byId, data, say } from "./page.js";
import { secret } from "./secret.js";
import { BLOCK, capitals } from "./spelling.js";

class Cell {
  constructor(element, solution) {
    this.solution = capitals(solution);
    this.given = element.classList.contains("given");
    this.printed = element.querySelector("b").textContent;
    this.reset();
  }

  reset() {
    this.letter = this.printed;
    this.revealed = false;
    this.markedWrong = false;
  }

  get locked() {
    return this.given || this.revealed || data.isKey;
  }

  /** The blocks of a diagramless puzzle may be left empty. */
  get filled() {
    return this.letter !== "" || (data.hidesBlocks && this.solution === BLOCK);
  }

  get wrong() {
    return (
      !this.locked && this.letter !== "" && this.solution !== "" && this.letter !== this.solution
    );
  }

  write(letter) {
    if (this.locked || letter === this.letter) return;
    this.letter = letter;
    this.markedWrong = false;
  }
}

function readSquares() {
  const numberedCells = new Map();
  return all(".square").map((element, index) => {
    const { place } = element.dataset;
    const cell = numberedCells.get(place) ?? new Cell(element, secret.solution[index]);
    if (place) numberedCells.set(place, cell);
    return { element, cell, area: element.closest("#grid, #phrase"), steps: [] };
  });
}

export const squares = readSquares();
export const gridSquares = squares.filter((square) => square.area === byId("grid"));
export const boxes = squares.slice(gridSquares.length);
export const cells = [...new Set(squares.map((square) => square.cell))];
export const squareOf = new Map(squares.map((square) => [square.element, square]));

function makeWord({ name, clue, parts }) {
  const word = { name, clue, steps: [] };
  for (const [direction, indexes] of parts) {
    for (const square of indexes.map((index) => squares[index])) {
      const step = { word, index: word.steps.length, square, direction };
      word.steps.push(step);
      square.steps.push(step);
    }
  }
  word.cells = word.steps.map((step) => step.square.cell);
  return word;
}

function phraseWords() {
  if (boxes.length === 0) return [];
  const indexes = boxes.map((_, index) => gridSquares.length + index);
  return [{ name: say("solution_phrase"), clue: null, parts: [["across", indexes]] }];
}

/** In the order of the Tab key, which ends with the phrase. */
export const words = [...data.words, ...phraseWords()].map(makeWord);

/** The square's step in a direction. A linked answer wins over its own parts. */
export function stepOf(square, direction) {
  const steps = square.steps.filter((step) => step.direction === direction);
  return steps.sort((a, b) => b.word.steps.length - a.word.steps.length)[0];
}

/** The next square that way on the screen, over any blocks and gaps. */
export function neighbour(square, right, down) {
  if (boxes.includes(square)) {
    return right
      ? boxes[boxes.indexOf(square) + (square.area.dir === "rtl" ? -right : right)]
      : null;
  }
  const { rows } = square.element.closest("table");
  let { element } = square;
  do {
    element = rows[element.parentElement.rowIndex + down]?.cells[element.cellIndex + right];
  } while (element && !squareOf.has(element));
  return squareOf.get(element);
}
