/**
 * Takes the typing. Letters are read from a text field's value and never from key codes, which
 * dead keys, input methods and phones do not give.
 */

import { along, byArrow, lastWordIn, turned, wordAfter, wordAround } from "./cursor.js";
import { all, byId } from "./page.js";
import { cellsOf } from "./spelling.js";

/** A phone reports Backspace only if the field has something to delete. */
const PADDING = " ";
/** The key code of every key that an input method handles itself. */
const COMPOSING = 229;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Keyboard {
  composing = false;

  /** `act` runs a command; `update` runs a change that leaves the field as it is. */
  constructor(game, act, update) {
    Object.assign(this, { game, act, update });
    for (const field of all("input")) {
      field.value = PADDING;
      field.addEventListener("keydown", (event) => this.onKey(event));
      field.addEventListener("input", (event) => this.onInput(event));
      field.addEventListener("focus", () => this.onFocus(field));
      for (const type of ["compositionstart", "compositionend"]) {
        field.addEventListener(type, () => {
          this.composing = type === "compositionstart";
        });
      }
    }
    // Typing may begin without a click.
    document.addEventListener("keydown", (event) => {
      const isTyping = /^(\S|Dead|Process)$/u.test(event.key) && !event.ctrlKey && !event.metaKey;
      if (event.target === document.body && isTyping) this.focus();
    });
  }

  get field() {
    return this.game.cursor.square.area.querySelector("input");
  }

  focus() {
    this.field.focus({ preventScroll: true });
  }

  /** Makes an input method commit what it holds, before the cursor goes elsewhere. */
  endComposition() {
    if (this.composing) this.field.blur();
    this.composing = false;
  }

  /** Commits the pending letters. */
  emptyField() {
    this.game.pending = [];
    this.field.value = PADDING;
    this.field.setSelectionRange(PADDING.length, PADDING.length);
  }

  /** Focus that comes by Tab to the other field brings the cursor along. */
  onFocus(field) {
    if (field === this.field) this.emptyField();
    else this.act(() => this.game.moveTo(lastWordIn(field.parentElement)));
  }

  onInput({ target, inputType, isComposing }) {
    const erased = inputType?.endsWith("Backward") && !isComposing && !this.game.rebus;
    if (erased || (target.value === "" && !isComposing)) this.act(() => this.game.backspace());
    else this.update(() => this.game.retype(cellsOf(target.value.trimStart())));
  }

  onKey(event) {
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    if (modified || event.isComposing || event.keyCode === COMPOSING) return;
    if (event.key === "Escape" && !this.game.rebus) {
      byId("toolbar").querySelector("summary, button:not([hidden])").focus();
      return;
    }
    const command = this.commandFor(event);
    if (!command) return;
    event.preventDefault();
    this.act(command);
  }

  /** What a key does, or nothing if it is left to the browser. */
  commandFor({ key, shiftKey }) {
    const { game } = this;
    const { cursor } = game;
    const go = (step) => step && (() => game.moveTo(step));
    const distance = shiftKey ? -1 : 1;
    const rebusButton = byId("toolbar").querySelector("[data-action=rebus]");
    const toggleRebus = rebusButton && (() => game.toggleRebus());
    if (key in ARROWS) return go(byArrow(cursor, ...ARROWS[key]));
    return {
      // After the last word Tab leaves the grid, or keyboard focus would be trapped.
      Tab: go(wordAfter(cursor, distance)),
      Enter: game.rebus ? toggleRebus : go(wordAround(cursor, distance)),
      Escape: go(cursor),
      Home: go(along(cursor, -Infinity)),
      End: go(along(cursor, Infinity)),
      Insert: shiftKey ? null : toggleRebus,
      // The space in NEW YORK must not change the direction.
      " ": game.midWord || game.rebus ? null : go(turned(cursor)),
      Backspace: game.rebus ? null : () => game.backspace(),
      Delete: () => game.clear("letter"),
    }[key];
  }
}
