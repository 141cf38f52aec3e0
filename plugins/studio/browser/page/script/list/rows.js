// The answers and clues, with their faults.

/** @import { ListState, Notice, Row } from "../types.js" */

import { withClue } from "../clues.js";
import { focus, h, memo, withText } from "../dom.js";
import { button, chooseFiles, noticeList } from "../shell/controls.js";
import { state } from "../store.js";
import { inTurn } from "../tasks.js";
import { notice, t } from "../texts.js";
import {
  addPicture,
  changeRow,
  example,
  isBlank,
  list,
  namedPictures,
  newRow,
  removeRow,
} from "./editing.js";
import { pasteRows } from "./pasting.js";

/** @typedef {"answer" | "clue"} Column */

/** @param {ListState} now */
export function rowsView({ document, sheet, nextRow, setup }) {
  const { rows, settings } = document;
  const told = Map.groupBy(sheet && !sheet.isExample ? sheet.messages : [], (x) => x.row);
  const listsWords =
    settings.style === "search" ? settings.search_list !== "clues" : settings.fill_in;
  /** @type {Map<string, number>} */
  const firsts = new Map();
  const items = rows.map((row, at) => {
    const answer = row.answer.trim().toLowerCase();
    const lacking = namedPictures(row).map((x) => ({ ...notice("lacks_picture", x), fault: true }));
    /** @type {Notice[]} */
    const notices = lacking.length ? lacking : [...(told.get(row.id) ?? [])];
    const first = firsts.get(answer);
    if (first !== undefined) notices.push(notice("repeated", { number: first + 1 }));
    else if (answer) firsts.set(answer, at);
    const lacksClue = Boolean(answer && !row.clue.trim() && !row.pictures.length && !listsWords);
    const inputs = [at, JSON.stringify(notices), lacksClue, setup];
    return memo(row, inputs, () =>
      rowView(row, at, notices, lacksClue ? { clue: t("no_clue") } : {}),
    );
  });
  const hints = rows.length === 0 ? example().rows[0] : { answer: t("next_answer") };
  return h("ol.rows", {}, items, rowView(newRow({ id: nextRow }), rows.length, [], hints));
}

/** @param {Row} row @param {number} at @param {Notice[]} notices @param {Partial<Row>} hints */
function rowView(row, at, notices, hints) {
  const { id } = row;
  const number = at + 1;
  const field = (/** @type {Column} */ column) => ({
    "aria-label": t(`${column}_number`, { number }),
    "aria-describedby": notices.length ? `notices-${id}` : null,
    placeholder: hints[column],
    dir: row[column] ? "auto" : null,
    autocomplete: "off",
    value: row[column],
    onkeydown: (/** @type {KeyboardEvent} */ event) => onKey(event, id, column),
    onpaste: (/** @type {ClipboardEvent} */ event) => onPaste(event, id, column),
  });
  const choosePictures = () =>
    chooseFiles("image/*", (files) => files.map((file) => inTurn(() => addPicture(id, file))));
  const remove = () => {
    focusRow(at + 1, "answer");
    removeRow(id);
  };
  const aside = { bare: true, tabindex: -1, onkeydown: betweenButtons };
  return h(
    "li.row",
    { key: id, "data-row": id, classes: { unclued: hints.clue && row.answer } },
    h("span.number", { "aria-hidden": true }, number),
    h("input.answer", {
      ...field("answer"),
      type: "text",
      autocapitalize: "off",
      "aria-invalid": notices.some((x) => x.fault),
      "data-first": at === 0 && isBlank(row),
      oninput: withText((answer) => changeRow(id, (old) => ({ ...old, answer }), "answer")),
    }),
    h("textarea.clue", {
      ...field("clue"),
      rows: 1,
      oninput: withText((clue) => changeRow(id, (old) => withClue(old, clue), "clue")),
    }),
    button(t("add_picture", { number }), choosePictures, { ...aside, icon: "picture" }),
    id !== state.nextRow &&
      button(t("remove_row", { number }), remove, { ...aside, icon: "close" }),
    row.pictures.map((_, place) => pictureView(row, place)),
    noticeList(notices, { id: `notices-${id}` }),
  );
}

/** @param {Row} row @param {number} place */
function pictureView({ id, pictures }, place) {
  const picture = pictures[place];
  const set = (/** @type {Row["pictures"]} */ changed, field = "") =>
    changeRow(id, (old) => ({ ...old, pictures: changed }), field);
  return h(
    "div.picture",
    {},
    h("img", { src: `pictures/${picture.id}`, alt: "" }),
    h("input", {
      type: "text",
      dir: "auto",
      "aria-label": t("describe_picture"),
      placeholder: t("describe_picture"),
      value: picture.description,
      oninput: withText((description) =>
        set(pictures.with(place, { ...picture, description }), "picture"),
      ),
    }),
    button(t("remove_picture"), () => set(pictures.toSpliced(place, 1)), {
      icon: "close",
      bare: true,
    }),
  );
}

/** @param {number} at @param {Column} column */
function focusRow(at, column) {
  if (at >= 0) focus(`[data-row="${CSS.escape(list().rows[at]?.id ?? state.nextRow)}"] .${column}`);
}

/** @param {KeyboardEvent} event @param {string} id @param {Column} column */
function onKey(event, id, column) {
  if (event.isComposing || event.shiftKey || event.altKey || event.ctrlKey || event.metaKey) return;
  const field = /** @type {HTMLInputElement} */ (event.target);
  const { rows } = list();
  const at = id === state.nextRow ? rows.length : rows.findIndex((row) => row.id === id);
  const isOneLine =
    column === "answer" ||
    field.clientHeight < 2.5 * parseFloat(getComputedStyle(field).lineHeight);
  const [atStart, atEnd] = [field.selectionEnd === 0, field.selectionStart === field.value.length];
  if (event.key === "Enter") {
    if (column === "answer") focusRow(at, "clue");
    else focusRow(at + 1, "answer");
  } else if (event.key === "ArrowDown" && (isOneLine || atEnd)) {
    focusRow(at + 1, column);
  } else if (event.key === "ArrowUp" && (isOneLine || atStart)) {
    focusRow(at - 1, column);
  } else if (event.key === forward(field) && atEnd && column === "clue") {
    /** @type {HTMLElement} */ (field.nextElementSibling).focus();
  } else if (
    event.key === "Backspace" &&
    column === "answer" &&
    at > 0 &&
    !event.repeat &&
    (!rows[at] || isBlank(rows[at]))
  ) {
    focusRow(at - 1, "clue");
    if (rows[at]) removeRow(id);
  } else {
    return;
  }
  event.preventDefault();
}

/** @param {Element} element */
function forward(element) {
  return element.matches(":dir(rtl)") ? "ArrowLeft" : "ArrowRight";
}

/**
 * A row's buttons are reached with the arrows, so that Tab goes from a clue to the next answer.
 * @param {KeyboardEvent} event
 */
function betweenButtons(event) {
  if (event.key !== "ArrowLeft" && event.key !== "ArrowRight") return;
  const own = /** @type {HTMLElement} */ (event.currentTarget);
  const next = event.key === forward(own) ? own.nextElementSibling : own.previousElementSibling;
  /** @type {HTMLElement | null} */ (next)?.focus();
  event.preventDefault();
}

/** @param {ClipboardEvent} event @param {string} id @param {Column} column */
function onPaste(event, id, column) {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  // A spreadsheet offers a picture of its cells too.
  const [picture] = text ? [] : (event.clipboardData?.files ?? []);
  if (picture?.type.startsWith("image/")) inTurn(() => addPicture(id, picture));
  else if (!pasteRows(id, column, text)) return;
  event.preventDefault();
}
