/** Draws the squares, keeps the cursor in sight, and says to a screen reader what is there. */

import { boxes, gridSquares, squares } from "./board.js";
import { all, byId, data, make, say, setText } from "./page.js";
import { BLOCK, graphemes } from "./spelling.js";

const drawnStates = new Map();

function describe({ element, cell }) {
  const { word, place } = element.dataset;
  const has = (name) => element.classList.contains(name);
  const traits = ["wrong", "revealed", "given", "circled", "shaded"].filter(has);
  return [
    has("block") ? say("block") : cell.letter || say("blank"),
    ...traits.map((trait) => say(trait)),
    word && say("phrase_word", { number: Number(word) + 1 }),
    place && say("phrase_letter", { number: place }),
  ]
    .filter(Boolean)
    .join(", ");
}

function drawSquare(square, isCursor, inWord) {
  const { element, cell } = square;
  const state = [cell.letter, cell.markedWrong, cell.revealed, isCursor, inWord].join();
  if (drawnStates.get(square) === state) return;
  drawnStates.set(square, state);
  const flags = {
    cursor: isCursor,
    "in-word": inWord,
    wrong: cell.markedWrong,
    revealed: cell.revealed,
    block: data.hidesBlocks && cell.letter === BLOCK,
  };
  for (const [name, on] of Object.entries(flags)) element.classList.toggle(name, on);
  const letter = element.querySelector("b");
  letter.textContent = flags.block ? "" : cell.letter;
  letter.style.setProperty("--length", graphemes(cell.letter).length || 1);
  const label = element.querySelector("small")?.textContent;
  element.setAttribute("aria-label", (label ? `${label}: ` : "") + describe(square));
}

/** Lists under each word of an anagram what the grid has given so far, in the grid's order. */
function drawFound(list) {
  const lettersIn = (group) =>
    group
      .filter((square) => square.element.dataset.word === list.dataset.word)
      .map((square) => square.cell.letter);
  const placed = lettersIn(boxes);
  const letters = lettersIn(gridSquares).map((letter) => {
    const place = letter ? placed.indexOf(letter) : -1;
    if (place >= 0) placed.splice(place, 1);
    return make(place >= 0 ? "s" : "span", letter);
  });
  list.replaceChildren(...letters);
}

export function drawSquares({ cursor, rebus }) {
  const inWord = new Set(cursor.word.steps.map((step) => step.square));
  for (const square of squares) drawSquare(square, square === cursor.square, inWord.has(square));
  for (const list of all(".found")) drawFound(list);
  document.body.classList.toggle("rebus", rebus);
}

/** Reads the clue on coming to a word, and after that only the square. */
export function speak({ cursor }, isNewWord) {
  const position = say("position", { number: cursor.index + 1, count: cursor.word.steps.length });
  const clue = isNewWord ? `${byId("current").textContent}. ` : "";
  setText(byId("speech"), `${clue}${position}, ${describe(cursor.square)}`);
}

/** The field lies on the cursor, so that an input method opens its list there. */
export function placeField({ element, area }) {
  const square = element.getBoundingClientRect();
  const frame = area.getBoundingClientRect();
  Object.assign(area.querySelector("input").style, {
    left: `${square.left - frame.left + area.scrollLeft}px`,
    top: `${square.top - frame.top}px`,
    width: `${square.width}px`,
    height: `${square.height}px`,
  });
}

/** Scrolls the square into the room between the clue bar and a phone's keyboard. */
export function showSquare({ element, area }) {
  const square = element.getBoundingClientRect();
  const frame = area.getBoundingClientRect();
  const margin = square.height;
  const shortfall = (start, end, min, max) =>
    Math.min(start - margin - min, 0) || Math.max(end + margin - max, 0);
  area.scrollBy(shortfall(square.left, square.right, frame.left, frame.right), 0);
  const { offsetTop, height } = visualViewport;
  const top = offsetTop + byId("bar").offsetHeight;
  scrollBy(0, shortfall(square.top, square.bottom, top, offsetTop + height));
}
