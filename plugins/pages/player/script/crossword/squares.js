/** Draws the squares, and says to a screen reader what is there. */

import { all, byId, data, make, one, say, setText, spokenText } from "../page.js";
import { BLOCK, graphemes } from "../spelling.js";
import { boxes, gridSquares, squares } from "./board.js";
import { letterIn } from "./state.js";

/** @type {Map<Square, string>} */
const drawnLooks = new Map();

/** @type {(state: State, square: Square) => string} */
function describe(state, { element, cell }) {
  const { word, place } = element.dataset;
  /** @param {string} name */
  const has = (name) => element.classList.contains(name);
  const traits = ["wrong", "revealed", "given", "circled", "shaded"].filter(has);
  return [
    has("block") ? say("block") : letterIn(state, cell) || say("blank"),
    ...traits.map((trait) => say(trait)),
    word && say("phrase_word", { number: Number(word) + 1 }),
    place && say("phrase_letter", { number: place }),
  ]
    .filter(Boolean)
    .join(", ");
}

/** @type {(state: State, square: Square, inWord: boolean) => void} */
function drawSquare(state, square, inWord) {
  const { element, cell } = square;
  const letter = letterIn(state, cell);
  const flags = {
    cursor: square === state.cursor.square,
    "in-word": inWord,
    wrong: state.wrong.has(cell.index),
    revealed: state.revealed.has(cell.index),
    block: data.hidesBlocks && letter === BLOCK,
  };
  const look = [letter, ...Object.values(flags)].join();
  if (drawnLooks.get(square) === look) return;
  drawnLooks.set(square, look);
  for (const [name, on] of Object.entries(flags)) element.classList.toggle(name, on);
  const holder = one("b", element);
  holder.textContent = flags.block ? "" : letter;
  holder.style.setProperty("--length", String(graphemes(letter).length || 1));
  const label = element.querySelector("small")?.textContent;
  element.setAttribute("aria-label", (label ? `${label}: ` : "") + describe(state, square));
}

/**
 * Lists under each word of an anagram what the grid has given so far, in the grid's order.
 * @type {(state: State, list: HTMLElement) => void}
 */
function drawFound(state, list) {
  /** @param {Square[]} group */
  const lettersIn = (group) =>
    group
      .filter((square) => square.element.dataset.word === list.dataset.word)
      .map((square) => letterIn(state, square.cell));
  const placed = lettersIn(boxes);
  const letters = lettersIn(gridSquares).map((letter) => {
    const place = letter ? placed.indexOf(letter) : -1;
    if (place >= 0) placed.splice(place, 1);
    return make(place >= 0 ? "s" : "span", letter);
  });
  list.replaceChildren(...letters);
}

/** @type {(state: State) => void} */
export function drawSquares(state) {
  const inWord = new Set(state.cursor.word.steps.map((step) => step.square));
  for (const square of squares) drawSquare(state, square, inWord.has(square));
  for (const list of all(".found")) drawFound(state, list);
  document.body.classList.toggle("rebus", state.rebus);
}

/**
 * Reads the clue on coming to a word, and after that only the square.
 * @type {(state: State, isNewWord: boolean) => void}
 */
export function speak(state, isNewWord) {
  const { index, word, square } = state.cursor;
  const position = say("position", { number: index + 1, count: word.steps.length });
  const clue = isNewWord ? `${spokenText(byId("current"))}. ` : "";
  setText(byId("speech"), `${clue}${position}, ${describe(state, square)}`);
}

/**
 * The field lies on the cursor, so that an input method opens its list there.
 * @type {(square: Square) => void}
 */
export function placeField({ element, area }) {
  const square = element.getBoundingClientRect();
  const frame = area.getBoundingClientRect();
  Object.assign(one(".field", area).style, {
    left: `${square.left - frame.left + area.scrollLeft}px`,
    top: `${square.top - frame.top}px`,
    width: `${square.width}px`,
    height: `${square.height}px`,
  });
}
