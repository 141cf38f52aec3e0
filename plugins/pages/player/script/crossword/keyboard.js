/**
 * Takes the typing. Letters are read from a text field's value and never from key codes, which
 * dead keys, input methods and phones do not give.
 */

import { ARROWS, isPlainKey, onStrayKey } from "../keys.js";
import { focusToolbar } from "../menus.js";
import { all, data, one } from "../page.js";
import { BLOCK, cellsOf } from "../spelling.js";
import { buttonFor } from "../toolbar.js";
import { along, byArrow, lastWordIn, wordAfter, wordAround } from "./cursor.js";
import { backspace, moveTo, toggleRebus, turn, write } from "./editing.js";
import { isAtWordBreak, retype } from "./typing.js";

/** A phone reports Backspace only if the field has something to delete. */
const PADDING = " ";

/**
 * The change that a key makes, or nothing if it is left to the browser.
 * @type {(state: State, event: KeyboardEvent) => Change<State> | false | null | undefined}
 */
function changeFor(state, { key, shiftKey }) {
  const { cursor, rebus } = state;
  /** @type {(step?: Step) => Change<State> | undefined} */
  const go = (step) => step && ((now) => moveTo(now, step));
  const distance = shiftKey ? -1 : 1;
  if (key in ARROWS) return go(byArrow(cursor, ...ARROWS[key]));
  /** @type {Record<string, ReturnType<typeof changeFor>>} */
  const changes = {
    // After the last word Tab leaves the grid, or keyboard focus would be trapped.
    Tab: go(wordAfter(cursor, distance)),
    Enter: rebus ? toggleRebus : go(wordAround(cursor, distance)),
    Escape: go(cursor),
    Home: go(along(cursor, -Infinity)),
    End: go(along(cursor, Infinity)),
    Insert: !shiftKey && buttonFor("rebus") && toggleRebus,
    " ": rebus || isAtWordBreak(state) ? null : turn,
    Backspace: rebus ? null : backspace,
    Delete: (now) => write(now, cursor, ""),
  };
  return changes[key];
}

export class Keyboard {
  composing = false;

  /**
   * `act` makes a change and empties the field; `update` leaves the field as it is.
   * @param {SessionOf<State>} session
   * @param {(change: Change<State>) => void} act
   * @param {(change: Change<State>) => void} update
   */
  constructor(session, act, update) {
    this.session = session;
    this.act = act;
    this.update = update;
    for (const field of all(".field")) {
      field.addEventListener("keydown", (event) => this.onKey(event));
      field.addEventListener("beforeinput", () => session.follow());
      field.addEventListener("input", (event) => this.onInput(event));
      field.addEventListener("focus", () => this.onFocus(field));
      for (const type of ["compositionstart", "compositionend"]) {
        field.addEventListener(type, () => {
          this.composing = type === "compositionstart";
        });
      }
    }
    for (const key of all("#keys button")) {
      key.addEventListener("click", () => this.insert(key.textContent));
    }
    onStrayKey((event) => {
      this.focus();
      this.onKey(event);
    });
  }

  /** @returns {HTMLInputElement} */
  get field() {
    return one(".field", this.session.state.cursor.square.area);
  }

  focus() {
    this.field.focus({ preventScroll: true });
  }

  /** Makes an input method commit what it holds, before the cursor goes elsewhere. */
  endComposition() {
    if (this.composing) this.field.blur();
    this.composing = false;
  }

  /**
   * The field holds the letters that may still change, and no others.
   * @param {State} state
   */
  draw({ beforeTyping }) {
    if (beforeTyping || this.composing) return;
    this.field.value = PADDING;
    if (document.activeElement === this.field) this.moveCaretToEnd();
  }

  moveCaretToEnd() {
    this.field.setSelectionRange(this.field.value.length, this.field.value.length);
  }

  /** @param {string} letter */
  insert(letter) {
    this.endComposition();
    this.focus();
    this.field.value += letter;
    this.moveCaretToEnd();
    this.onInput({ target: this.field });
  }

  /**
   * Focus that comes by Tab to the other field brings the cursor along.
   * @param {HTMLElement} field
   */
  onFocus(field) {
    if (field !== this.field) this.act((state) => moveTo(state, lastWordIn(field.parentElement)));
    else if (!this.session.state.beforeTyping) this.moveCaretToEnd();
    else this.session.apply((state) => ({ ...state, beforeTyping: null }));
  }

  /** @param {Partial<InputEvent>} event */
  onInput({ target, inputType, isComposing }) {
    const { value } = /** @type {HTMLInputElement} */ (target);
    const erased = inputType?.endsWith("Backward") && !isComposing && !this.session.state.rebus;
    const text = data.hidesBlocks ? value.replaceAll(".", BLOCK) : value;
    if (erased || (text === "" && !isComposing)) this.act(backspace);
    else this.update((state) => retype(state, cellsOf(text.trimStart())));
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    if (!isPlainKey(event)) return;
    const { state } = this.session;
    const leaves = event.key === "Escape" && !state.rebus;
    const change = changeFor(state, event);
    if (!change) return;
    event.preventDefault();
    if (leaves) focusToolbar();
    else this.act(change);
  }
}
