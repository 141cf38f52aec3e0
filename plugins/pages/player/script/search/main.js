/** Starts a word search, and connects its events, its changes and its views. */

import { ARROWS, isPlainKey, onStrayKey } from "../keys.js";
import { clueLines } from "../lists.js";
import { focusToolbar } from "../menus.js";
import { all, byId, keepFocus, one } from "../page.js";
import { showInBoxes, showOnPage, watchViewport } from "../scrolling.js";
import { Session } from "../session.js";
import { connectToolbar } from "../toolbar.js";
import { boxes, squareFrom, squares } from "./board.js";
import { wordSearch } from "./game.js";
import { choose, clear, nextLine, reveal, writePhrase } from "./marking.js";
import { connectPointer } from "./pointer.js";
import { drawSearch, lineContent, phraseField } from "./views.js";

/** @type {Record<string, (state: SearchState, scope: Scope) => SearchState>} */
const ACTIONS = {
  reveal,
  clear,
  previous: (state) => nextLine(state, -1),
  next: (state) => nextLine(state, 1),
};

/** @type {(state: SearchState, key: string) => Change<SearchState> | false} */
function changeFor({ anchor }, key) {
  /** @param {SearchState} state */
  const move = (state) => squareFrom(state.cursor, ...ARROWS[key]) ?? state.cursor;
  if (key in ARROWS) return (state) => ({ ...state, cursor: move(state) });
  if (key === "Enter" || key === " ") return (state) => choose(state, state.cursor);
  return key === "Escape" && anchor !== null && ((state) => ({ ...state, anchor: null }));
}

/**
 * The phrase is typed from its start into one field, which the boxes show.
 * @type {(session: SessionOf<SearchState>, update: (change: Change<SearchState>) => void) => void}
 */
function connectPhrase(session, update) {
  const focus = () => {
    phraseField.focus();
    phraseField.setSelectionRange(phraseField.value.length, phraseField.value.length);
  };
  const write = () => update((state) => writePhrase(state, phraseField.value));
  phraseField.addEventListener("input", write);
  // The field may have letters that no box took, or lack those from another tab.
  phraseField.addEventListener("keydown", (event) => {
    const shown = session.state.letters.join("");
    if (isPlainKey(event) && phraseField.value !== shown) phraseField.value = shown;
  });
  byId("phrase").addEventListener("click", focus);
  keepFocus("#phrase");
  for (const key of all("#keys button")) {
    key.addEventListener("click", () => {
      focus();
      phraseField.value += key.textContent;
      write();
    });
  }
}

function start() {
  const session = new Session(wordSearch, drawSearch);
  const table = one("#grid table");
  const focusGrid = () => table.focus({ preventScroll: true });
  const showCursor = () => showOnPage([squares[session.state.cursor]]);

  /** @type {(change: Change<SearchState>) => void} */
  function update(change) {
    session.apply((state) => change({ ...state, message: "" }));
    showInBoxes([clueLines[session.state.line]], 0);
  }

  /** @type {(change: Change<SearchState>) => void} */
  function act(change) {
    focusGrid();
    update(change);
    showCursor();
  }

  /** @type {(event: KeyboardEvent) => void} */
  function onKey(event) {
    if (!isPlainKey(event)) return;
    const change = changeFor(session.state, event.key);
    if (change) act(change);
    else if (event.key === "Escape") focusToolbar();
    else return;
    event.preventDefault();
  }

  table.addEventListener("keydown", onKey);
  onStrayKey(onKey);
  connectPointer(table, act);
  for (const [line, element] of clueLines.entries()) {
    element.addEventListener("click", () => act((state) => ({ ...state, line })));
  }
  if (boxes.length > 0) connectPhrase(session, update);
  /** @type {(action: string, scope: Scope) => void} */
  const run = (action, scope) => act((state) => ACTIONS[action](state, scope));
  connectToolbar(session, run, focusGrid);
  watchViewport(
    () => clueLines.map(lineContent),
    () => document.activeElement === phraseField && showOnPage(boxes),
  );
  drawSearch(session.state);
}

if (clueLines.length > 0) start();
