/** Starts a crossword, and connects its events, its changes and its views. */

import { clueLines, drawAnnotations } from "../lists.js";
import { byId, data, keepFocus, targetOf } from "../page.js";
import { isSideBySide, showOnPage, watchViewport } from "../scrolling.js";
import { Session } from "../session.js";
import { buttonFor, connectToolbar } from "../toolbar.js";
import { squareOf, words } from "./board.js";
import { clueOf, drawClues, showLines } from "./clues.js";
import { onto, startOfClue, turned, wordAround } from "./cursor.js";
import { clear, moveTo, place, toggleRebus } from "./editing.js";
import { crossword } from "./game.js";
import { Keyboard } from "./keyboard.js";
import { drawSquares, placeField, speak } from "./squares.js";
import { check, outcome, reveal, withOutcome } from "./verdicts.js";

/** @type {Record<string, (state: State, scope: Scope) => State>} */
const ACTIONS = {
  check,
  reveal,
  clear,
  rebus: toggleRebus,
  previous: (state) => moveTo(state, wordAround(state.cursor, -1)),
  next: (state) => moveTo(state, wordAround(state.cursor, 1)),
};

/**
 * Shows the cursor's square, and as much of its word and its clue as there is room for.
 * @type {(step: Step) => void}
 */
function showWord({ word, square }) {
  const margin = square.element.offsetHeight / 2;
  if (word.clue !== null && isSideBySide()) showOnPage([clueLines[word.clue]]);
  const elements = word.steps.map((step) => step.square.element);
  showOnPage(elements, margin);
  showOnPage([square.element], margin);
}

/**
 * A square that was tapped stays under the finger, for the second tap that turns.
 * @type {(step: Step) => void}
 */
function showSquare({ square }) {
  showOnPage([square.element]);
}

function start() {
  const session = new Session(crossword, draw);
  const keyboard = new Keyboard(session, act, update);
  /** @type {Word | undefined} */
  let spokenWord;
  let lastShow = showWord;

  /** @type {(state: State) => void} */
  function draw(state) {
    const isSolved = outcome(state).startsWith("solved");
    document.body.classList.toggle("solved", isSolved);
    buttonFor("rebus")?.setAttribute("aria-pressed", state.rebus);
    drawSquares(state);
    drawClues(state);
    drawAnnotations(isSolved || data.isKey);
    speak(state, state.cursor.word !== spokenWord);
    spokenWord = state.cursor.word;
    placeField(state.cursor.square);
    keyboard.draw(state);
  }

  /** @type {(change: Change<State>, show?: (cursor: Step) => void) => void} */
  function update(change, show = showWord) {
    session.apply((state) => {
      const next = change({ ...state, message: "" });
      return next.letters === state.letters ? next : withOutcome(next);
    });
    lastShow = show;
    showLines(session.state.cursor);
    show(session.state.cursor);
  }

  /** @type {(change: Change<State>, show?: (cursor: Step) => void) => void} */
  function act(change, show) {
    keyboard.endComposition();
    update((state) => ({ ...change(state), beforeTyping: null }), show);
    keyboard.focus();
  }

  /** @type {(square: Square) => void} */
  function choose(square) {
    const { cursor } = session.state;
    const again = square === cursor.square && document.activeElement === keyboard.field;
    act((state) => moveTo(state, again ? turned(cursor) : onto(cursor, square)), showSquare);
  }

  document.addEventListener("click", (event) => {
    const target = targetOf(event);
    const square = squareOf.get(target.closest(".square") ?? target);
    const line = clueLines.indexOf(target.closest("button.clue") ?? document.body);
    if (square) choose(square);
    if (line >= 0) act((state) => moveTo(state, startOfClue(line)));
    if (target.matches(".bank button")) act((state) => place(state, target.textContent));
  });
  keepFocus("table, .boxes, .bank button");
  connectToolbar(
    session,
    (action, scope) => act((state) => ACTIONS[action](state, scope)),
    () => keyboard.focus(),
  );
  watchViewport(
    () => words.map(clueOf),
    () => document.activeElement === keyboard.field && lastShow(session.state.cursor),
  );
  new ResizeObserver(() => placeField(session.state.cursor.square)).observe(byId("grid"));
  draw(session.state);
  showLines(session.state.cursor);
  if (session.isResumed) showWord(session.state.cursor);
}

if (words.length > 0) start();
