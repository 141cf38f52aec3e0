/** Draws the clue lists, the word bank and the bar with the current clue. */

import { boxes, words } from "./board.js";
import { all, byId, data, make, say, setText } from "./page.js";
import { secret } from "./secret.js";

export const clueLines = all(".clue");

const bankItems = all(".bank li");
const LONG_CLUE = 90;
const MOST_CHOICES = 8;

const isPhrase = (word) => word.steps[0].square === boxes[0];

/** A phone's keyboard hides a fill-in puzzle's lists, so the bar has the words that may fit. */
function lengthAndChoices(word) {
  const length = say("letters", { count: word.steps.length });
  const list = all(".banks section").find((section) => section.firstChild.textContent === length);
  const unused = [...(list?.querySelectorAll("li:not(.done)") ?? [])];
  const choices = unused.length > MOST_CHOICES ? [] : unused.map((item) => item.textContent);
  return [length, ...choices].join(" · ");
}

function textInPlaceOfClue(word) {
  if (isPhrase(word)) return byId("phrase").previousElementSibling.textContent;
  return clueLines.length > 0 && !data.hidesBlocks ? say("no_clue") : lengthAndChoices(word);
}

function drawCurrent(word) {
  const line = clueLines[word.clue];
  const text =
    line?.querySelector(".text").cloneNode(true) ?? make("span", textInPlaceOfClue(word));
  text.dir = line?.dir || document.dir;
  byId("current").replaceChildren(make("strong", word.name), " ", text);
  byId("current").classList.toggle("long", text.textContent.length > LONG_CLUE);
}

/** Scrolls only the list, since the page has to stay with the grid. */
function showLine(line) {
  const list = line.closest("ol");
  const above = line.offsetTop < list.scrollTop;
  const below = line.offsetTop + line.offsetHeight > list.scrollTop + list.clientHeight;
  if (above || below) list.scrollTop = line.offsetTop - list.clientHeight / 4;
}

function drawLines(cursor) {
  const crossing = cursor.square.steps.map((step) => step.word);
  for (const word of words) {
    const line = clueLines[word.clue];
    if (!line) continue;
    line.setAttribute("aria-current", word === cursor.word);
    line.classList.toggle("crossing", crossing.includes(word));
    line.classList.toggle("done", !data.isKey && word.cells.every((cell) => cell.filled));
  }
  for (const word of crossing) if (word.clue !== null) showLine(clueLines[word.clue]);
}

/** Strikes out a listed word once it stands anywhere in the grid, rightly or not. */
function drawBank() {
  const written = words
    .filter((word) => !isPhrase(word) && word.cells.every((cell) => cell.letter))
    .map((word) => word.cells.map((cell) => cell.letter).join(""));
  for (const item of bankItems) {
    const place = written.indexOf(item.textContent.replace(/[ -]/g, ""));
    if (place >= 0) written.splice(place, 1);
    item.classList.toggle("done", place >= 0);
  }
}

function drawAnnotations(shown) {
  for (const note of all(".annotation")) note.remove();
  for (const [line, text] of shown ? Object.entries(secret.annotations) : []) {
    clueLines[line].after(Object.assign(make("p", text, "annotation"), { dir: "auto" }));
  }
}

export function drawClues({ cursor, message }, isSolved) {
  drawBank();
  drawCurrent(cursor.word);
  setText(byId("message"), message);
  drawAnnotations(isSolved || data.isKey);
  drawLines(cursor);
}
