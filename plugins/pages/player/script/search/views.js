/** Draws a word search: its rings, its list and its phrase. */

import { barContent, drawBar } from "../bar.js";
import { clueLines, drawAnnotations } from "../lists.js";
import { all, byId, data, make, one, say, setText, spokenText } from "../page.js";
import { boxes, letterAt, placeOf, reachOf, squares, squaresOf } from "./board.js";
import { isFound, outcome } from "./marking.js";

/** As many as theme.css has. */
const TINTS = 6;

/**
 * It is missing, and is not used, where the puzzle has no phrase.
 * @type {HTMLInputElement}
 */
export const phraseField = one("#phrase .field");

/** @type {(run: Pair, className: string) => void} */
function drawRing(run, className) {
  const ring = make("u", "", `ring ${className}`);
  const [right, down] = reachOf(run);
  ring.style.setProperty("--right", String(right));
  ring.style.setProperty("--down", String(down));
  squares[run[0]].append(ring);
}

/** @type {(state: SearchState) => void} */
function drawRings({ found, anchor, cursor }) {
  for (const ring of all(".ring")) ring.remove();
  for (const [index, run] of found.entries()) drawRing(run, `tint-${(index % TINTS) + 1}`);
  if (anchor === null) return;
  drawRing([anchor, squaresOf([anchor, cursor]).length > 0 ? cursor : anchor], "open");
}

/** @type {(state: SearchState) => void} */
function drawPhrase({ letters }) {
  const next = letters.includes("") ? letters.indexOf("") : letters.length - 1;
  for (const [index, box] of boxes.entries()) {
    setText(one("b", box), letters[index]);
    box.classList.toggle("cursor", index === next);
  }
  // While it takes the typing, the field may be ahead of the boxes.
  if (phraseField && document.activeElement !== phraseField) phraseField.value = letters.join("");
}

/** @type {(line: HTMLElement) => BarContent} */
export function lineContent(line) {
  return barContent(line.querySelector(".label")?.textContent, line);
}

/**
 * Reads the clue on coming to it, and after that only the square.
 * @type {(state: SearchState, isNewLine: boolean) => void}
 */
function speak(state, isNewLine) {
  const [column, row] = placeOf(state.cursor).map((index) => index + 1);
  const isMarked = state.found.some((run) => squaresOf(run).includes(state.cursor));
  const letter = letterAt(state.cursor);
  const clue = isNewLine ? `${spokenText(byId("current"))}. ` : "";
  const square = isMarked ? say("marked", { word: letter }) : letter;
  setText(byId("speech"), `${clue}${square}, ${say("place", { row, column })}`);
}

/** @type {(state: SearchState) => void} */
export function drawSearch(state) {
  const isSolved = outcome(state).startsWith("solved");
  const line = clueLines[state.line];
  const isNewLine = line.getAttribute("aria-current") !== "true";
  document.body.classList.toggle("solved", isSolved);
  if (!data.isKey) drawRings(state);
  for (const [index, square] of squares.entries()) {
    square.classList.toggle("cursor", index === state.cursor);
    square.classList.toggle("revealed", state.revealed.has(index));
  }
  for (const [index, other] of clueLines.entries()) {
    other.setAttribute("aria-current", other === line);
    other.classList.toggle("done", isFound(state, index));
  }
  drawPhrase(state);
  drawAnnotations(isSolved || data.isKey);
  drawBar(lineContent(line), state.message);
  speak(state, isNewLine);
}
