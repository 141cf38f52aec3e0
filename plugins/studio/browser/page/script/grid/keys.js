// Typing in the grid. Each key waits for those before it.

/** @import { Cell, Dialog, Entry } from "../types.js" */

import { focus } from "../dom.js";
import { input, SELECTED } from "../shell/controls.js";
import { closeDialog, dialog, submitRow } from "../shell/dialog.js";
import { update } from "../store.js";
import { inTurn } from "../tasks.js";
import { t } from "../texts.js";
import { clear, fill, toggle, write } from "./editing.js";
import { currentEntry, grid, inside, isOpen, letterAt, selection } from "./places.js";

/** @type {Record<string, Cell>} */
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
/** @type {Record<string, Parameters<typeof toggle>[0]>} */
const MARKINGS = {
  ".": "blocks",
  "#": "blocks",
  "|": "bars_right",
  _: "bars_below",
  "*": "circles",
};

/** @param {Cell} cell @param {{ down?: boolean, selects?: boolean }} [how] */
export function moveTo(cell, { down = grid().cursor.down, selects = false } = {}) {
  const { document, cursor, anchor } = grid();
  update({
    cursor: { cell: inside(document.puzzle, cell), down },
    anchor: selects ? (anchor ?? cursor.cell) : null,
  });
}

/** @param {Entry} entry */
export function moveToEntry({ cells, direction }) {
  if (cells.length > 0) moveTo(cells[0], { down: direction === "down" });
}

/**
 * Returns the cell before or after the cursor, along its entry.
 * @param {1 | -1} way
 * @returns {Cell}
 */
function neighbour(way) {
  const { cell, down } = grid().cursor;
  const entry = currentEntry(grid());
  const isDown = entry ? entry.direction === "down" : down;
  return [cell[0] + (isDown ? way : 0), cell[1] + (isDown ? 0 : way)];
}

/** @param {string} text One cell's. */
async function type(text) {
  const { cursor, document } = grid();
  const selected = selection(grid());
  if (text === " ") return moveTo(cursor.cell, { down: !cursor.down });
  if (text in MARKINGS) {
    await toggle(MARKINGS[text], selected.length ? selected : [cursor.cell]);
    const [row, col] = cursor.cell;
    const isNewBlock = !selected.length && !isOpen(grid().document.puzzle, cursor.cell);
    return isNewBlock && moveTo(cursor.down ? [row + 1, col] : [row, col + 1]);
  }
  if (!/[\p{L}\p{N}]/u.test(text) || !isOpen(document.puzzle, cursor.cell)) return;
  const next = neighbour(1);
  const down = next[0] !== cursor.cell[0];
  await write([[cursor.cell, text]]);
  moveTo(isOpen(document.puzzle, next) ? next : cursor.cell, { down });
}

/** @param {boolean} goesBack */
async function erase(goesBack) {
  const { cursor, document } = grid();
  const { puzzle } = document;
  if (selection(grid()).length) return clear();
  if (!isOpen(puzzle, cursor.cell)) return toggle("blocks", [cursor.cell]);
  if (goesBack && !letterAt(puzzle, cursor.cell) && isOpen(puzzle, neighbour(-1)))
    moveTo(neighbour(-1));
  await write([[grid().cursor.cell, ""]]);
}

/** @param {1 | -1} way */
function nextEntry(way) {
  const entries = grid().document.puzzle.entries.filter(({ cells }) => cells.length > 0);
  const next = entries.at((entries.indexOf(currentEntry(grid())) + way) % entries.length);
  if (next) moveToEntry(next);
}

/** @param {Cell} step On the screen. @param {boolean} selects */
function arrow([down, right], selects) {
  const { cursor, review } = grid();
  moveTo([cursor.cell[0] + down, cursor.cell[1] + (review?.mirrored ? -right : right)], {
    selects,
  });
}

/** @param {KeyboardEvent} event */
export function onKey(event) {
  if (event.isComposing) return;
  const { key, shiftKey, altKey } = event;
  const isCommand = event.ctrlKey || event.metaKey;
  if (key === "Enter" && isCommand) fill();
  else if (key === "Enter" && altKey) focus(".candidates button");
  else if (isCommand || altKey) return;
  else if (key in ARROWS) inTurn(() => arrow(ARROWS[key], shiftKey));
  else if (key === "Enter") inTurn(() => nextEntry(shiftKey ? -1 : 1));
  else if (key === "Backspace" || key === "Delete") inTurn(() => erase(key === "Backspace"));
  else if (key === "Insert") inTurn(askForRebus);
  else if (key === "Escape") update({ anchor: null, shown: [] });
  else return;
  event.preventDefault();
}

/**
 * Takes letters from the field, so that dead keys, input methods and pasting all work. The field
 * keeps a space, without which a tablet's keyboard sends no Backspace.
 * @param {InputEvent | CompositionEvent} event
 */
export function onInput(event) {
  if ("isComposing" in event && event.isComposing) return;
  const field = /** @type {HTMLInputElement} */ (event.target);
  const text = field.value;
  field.value = " ";
  if (!text) inTurn(() => erase(true));
  const typed = [...new Intl.Segmenter().segment(text.replace(" ", "").replaceAll("ß", "ss"))].map(
    (x) => x.segment,
  );
  for (const letter of typed[1] ? typed.filter((x) => x !== " ") : typed)
    inTurn(() => type(letter));
}

export function askForRebus() {
  const { document, cursor } = grid();
  update({ dialog: { kind: "rebus", text: letterAt(document.puzzle, cursor.cell) } });
}

/** @param {Dialog & { kind: "rebus" }} own */
export function rebusDialog(own) {
  const submit = () => {
    closeDialog();
    inTurn(() => write([[grid().cursor.cell, own.text]]));
    focus("#typing");
  };
  const field = input(
    t("rebus_letters"),
    own.text,
    (text) => update({ dialog: { ...own, text } }),
    {
      maxlength: 30,
      ...SELECTED,
    },
  );
  return dialog(t("rebus"), { submit }, field, submitRow(t("ok")));
}

/** A letter that is typed while a button has the focus goes to the grid. */
export function acceptStrayLetters() {
  addEventListener("keydown", ({ key, target, ctrlKey, metaKey, altKey }) => {
    const isLetter = /^\p{L}$/u.test(key) && !(ctrlKey || metaKey || altKey);
    if (isLetter && /** @type {Element} */ (target).matches("body, button:not(dialog *)")) {
      document.getElementById("typing")?.focus();
    }
  });
}
