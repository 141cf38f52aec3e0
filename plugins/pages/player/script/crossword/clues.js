/** Draws the clue lists, the word bank and the current clue. */

import { barContent, drawBar } from "../bar.js";
import { clueLines } from "../lists.js";
import { all, byId, data, make, say, sure } from "../page.js";
import { showInBoxes } from "../scrolling.js";
import { cellsOf, graphemes, plainForm } from "../spelling.js";
import { words } from "./board.js";
import { isFilled, letterIn } from "./state.js";

/** @type {[HTMLElement, string][]} */
const bank = all(".bank li").map((item) => [item, plainForm(cellsOf(item.textContent).join(""))]);
const MOST_CHOICES = 8;
const MOST_LEGIBLE_LETTERS = 2;
const LINE_MARGIN_PX = 24;

/**
 * A phone's keyboard hides a fill-in puzzle's lists, so the bar has the words that may fit.
 * @type {(word: Word) => string}
 */
function lengthAndChoices(word) {
  const length = say("letters", { count: word.steps.length });
  const list = all(".banks section").find((section) => section.firstChild?.textContent === length);
  const unused = [...(list?.querySelectorAll("li:not(.done)") ?? [])];
  const choices = unused.length > MOST_CHOICES ? [] : unused.map((item) => item.textContent);
  return [length, ...choices].join(" · ");
}

/** @type {(word: Word) => string} */
function textInPlaceOfClue(word) {
  if (word.isPhrase) return sure(byId("phrase").previousElementSibling).textContent;
  return clueLines.length > 0 && !data.hidesBlocks ? say("no_clue") : lengthAndChoices(word);
}

/** @type {(word: Word) => BarContent} */
export function clueOf(word) {
  const line = clueLines[word.clue ?? -1];
  return barContent(word.name, line, line ? "" : textInPlaceOfClue(word));
}

/**
 * A square is too small for a long rebus, so the bar repeats the one at the cursor.
 * @type {(state: State) => BarContent}
 */
function rebusAtCursor(state) {
  const letters = letterIn(state, state.cursor.cell);
  const isLong = graphemes(letters).length > MOST_LEGIBLE_LETTERS;
  return isLong ? [make("b", letters, "long-rebus"), " "] : [];
}

/** @type {(state: State) => void} */
function drawLines(state) {
  const crossing = state.cursor.square.steps.map((step) => step.word);
  for (const word of words) {
    const line = clueLines[word.clue ?? -1];
    if (!line) continue;
    line.setAttribute("aria-current", word === state.cursor.word);
    line.classList.toggle("crossing", crossing.includes(word));
    line.classList.toggle("done", !data.isKey && word.cells.every((cell) => isFilled(state, cell)));
  }
}

/**
 * Scrolls the lists to the clues of the cursor's square, and last to its own.
 * @type {(cursor: Step) => void}
 */
export function showLines(cursor) {
  for (const { word } of [...cursor.square.steps, cursor]) {
    if (word.clue !== null) showInBoxes([clueLines[word.clue]], LINE_MARGIN_PX);
  }
}

/**
 * Strikes out a listed word once it stands anywhere in the grid, rightly or not.
 * @type {(state: State) => void}
 */
function drawBank(state) {
  const written = words
    .filter((word) => !word.isPhrase && word.cells.every((cell) => letterIn(state, cell)))
    .map((word) => plainForm(word.cells.map((cell) => letterIn(state, cell)).join("")));
  for (const [item, letters] of bank) {
    const place = written.indexOf(letters);
    if (place >= 0) written.splice(place, 1);
    item.classList.toggle("done", place >= 0);
  }
}

/** @type {(state: State) => void} */
export function drawClues(state) {
  if (bank.length > 0) drawBank(state);
  drawBar([...rebusAtCursor(state), ...clueOf(state.cursor.word)], state.message);
  drawLines(state);
}
