/** The state of play, and every change to it. It knows nothing of events or drawing. */

import { cells, gridSquares, words } from "./board.js";
import { along } from "./cursor.js";
import { data, say } from "./page.js";

const gridCells = gridSquares.map((square) => square.cell);

export class Game {
  cursor = words[0].steps[0];
  /** Whether all typing goes into one cell. */
  rebus = false;
  /** Shown in place of the clue until the next action. */
  message = "";
  /** The letters typed since the cursor was last placed, each with the state to undo it. */
  pending = [];

  moveTo(step) {
    this.cursor = step;
    this.rebus = false;
    this.pending = [];
  }

  toggleRebus() {
    if (!this.rebus) this.rebus = true;
    else this.moveTo(along(this.cursor, this.cursor.square.cell.letter ? 1 : 0));
  }

  /** Whether the last key typed a letter, and the word goes on. */
  get midWord() {
    return this.pending.length > 0 && this.pending.at(-1).step !== this.cursor;
  }

  /**
   * Replaces the pending letters. A dead key, an input method or a vowel sign changes what
   * was typed before it, so the letters that differ are taken back and typed again.
   */
  retype(letters) {
    const wanted = this.rebus && letters.length > 0 ? [letters.join("")] : letters;
    const firstChange = this.pending.findIndex((typed, index) => typed.letter !== wanted[index]);
    while (firstChange >= 0 && this.pending.length > firstChange) {
      const { step, cursor, before } = this.pending.pop();
      Object.assign(step.square.cell, before);
      this.cursor = cursor;
    }
    for (const letter of wanted.slice(this.pending.length)) this.type(letter);
  }

  /** A locked letter may be typed over or left out. */
  type(letter) {
    const { cursor } = this;
    const takes = ({ square: { cell } }) => !cell.locked || cell.letter === letter;
    const step = (!this.rebus && cursor.word.steps.slice(cursor.index).find(takes)) || cursor;
    const { cell } = step.square;
    this.pending.push({ letter, step, cursor, before: { ...cell } });
    cell.write(letter);
    this.cursor = this.rebus ? step : along(step, 1);
  }

  /** Erases the letter just typed, or else the one at the cursor, or else the one before. */
  backspace() {
    const { cell } = this.cursor.square;
    const back = cell.letter && !cell.locked ? 0 : -1;
    this.moveTo(this.pending.at(-1)?.step ?? along(this.cursor, back));
    this.clear("letter");
  }

  check(scope) {
    const wrong = this.cellsIn(scope).filter((cell) => cell.wrong);
    for (const cell of wrong) cell.markedWrong = true;
    this.message = wrong.length > 0 ? say("mistakes", { count: wrong.length }) : say("no_mistakes");
    this.noteUnknown(scope);
  }

  reveal(scope) {
    for (const cell of this.cellsIn(scope)) {
      if (cell.locked || !cell.solution || cell.letter === cell.solution) continue;
      cell.write(cell.solution);
      cell.revealed = true;
    }
    this.noteUnknown(scope);
  }

  clear(scope) {
    for (const cell of this.cellsIn(scope)) {
      if (scope === "puzzle") cell.reset();
      else cell.write("");
    }
    if (scope === "puzzle") this.moveTo(words[0].steps[0]);
  }

  cellsIn(scope) {
    return { letter: [this.cursor.square.cell], word: this.cursor.word.cells, puzzle: cells }[
      scope
    ];
  }

  noteUnknown(scope) {
    if (!this.cellsIn(scope).some((cell) => cell.solution)) this.message = say("unknown");
  }

  /** The key of the message that gives the result, once the grid is full. */
  get outcome() {
    if (data.isKey || !gridCells.every((cell) => cell.filled)) return "";
    if (gridCells.some((cell) => cell.wrong)) return "not_yet";
    if (gridCells.some((cell) => !cell.solution)) return "grid_full";
    return cells.every((cell) => cell.filled && !cell.wrong) ? "solved" : "grid_solved";
  }
}
