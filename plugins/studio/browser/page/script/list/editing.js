// Every change to a list.

/** @import { ListDocument, Row, Value } from "../types.js" */

import { upload } from "../api.js";
import { withClue } from "../clues.js";
import { edit, newId, state, tell, update } from "../store.js";
import { t } from "../texts.js";

const LETTER_PAPER = /-(US|CA|MX|PH)$/;

/** The document, which is a list wherever these functions are called. */
export function list() {
  return /** @type {ListDocument} */ (state.document);
}

/** @param {Partial<Row>} [parts] @returns {Row} */
export function newRow(parts) {
  return { id: newId(), answer: "", clue: "", emphasis: [], pictures: [], ...parts };
}

/** @param {Row} row */
export function isBlank({ answer, clue, pictures }) {
  return !answer.trim() && !clue.trim() && pictures.length === 0;
}

/** A list that starts gets the interface's language, and the paper of the browser's country. */
export function settings() {
  const { rows, settings: own } = list();
  if (rows.length > 0) return own;
  const { language } = state.setup;
  const paper = LETTER_PAPER.test(navigator.language) ? { paper: "letter" } : {};
  return /** @type {typeof own} */ ({
    ...(language === "en" ? {} : { language }),
    ...paper,
    ...own,
  });
}

/** @param {Row[]} rows @param {string} [group] */
function setRows(rows, group) {
  edit({ ...list(), rows, settings: settings() }, { group });
}

/** Changes a row, which may be the empty one at the end. @param {string} id @param {(row: Row) => Row} change @param {string} [field] */
export function changeRow(id, change, field) {
  const isNew = id === state.nextRow;
  const rows = isNew ? [...list().rows, newRow({ id })] : list().rows;
  setRows(
    rows.map((row) => (row.id === id ? change(row) : row)),
    field && `${field} ${id}`,
  );
  if (isNew) update({ nextRow: newId() });
}

/** @param {string} id */
export function removeRow(id) {
  setRows(list().rows.filter((row) => row.id !== id));
}

/** @param {string} name @param {Value} value */
export function changeSetting(name, value) {
  const group = typeof value === "string" ? `setting ${name}` : "";
  edit({ ...list(), settings: { ...list().settings, [name]: value } }, { group });
}

export function swapColumns() {
  const rows = list().rows.map((row) => ({
    ...row,
    answer: row.clue,
    clue: row.answer,
    emphasis: [],
  }));
  edit({ ...list(), rows, layout: null, pins: [] });
}

/** Adds another list's rows. A blank list takes its settings too. @param {ListDocument} other @param {string} [at] The row that they replace if it is blank, and else follow. */
export function takeList(other, at) {
  const { rows } = list();
  if (rows.every(isBlank)) {
    edit({ ...other, settings: { ...settings(), ...other.settings } });
    return;
  }
  const place = rows.findIndex((row) => row.id === at);
  if (place < 0) setRows([...rows, ...other.rows]);
  else
    setRows(
      isBlank(rows[place])
        ? rows.toSpliced(place, 1, ...other.rows)
        : rows.toSpliced(place + 1, 0, ...other.rows),
    );
}

/** Puts lines into one column, from a row down. @param {string} id @param {"answer" | "clue"} column @param {string[]} lines */
function fillColumn(id, column, lines) {
  const rows = [...list().rows];
  const found = rows.findIndex((row) => row.id === id);
  lines.forEach((line, offset) => {
    const at = (found < 0 ? list().rows.length : found) + offset;
    const row = rows[at] ?? newRow();
    rows[at] = column === "clue" ? withClue(row, line) : { ...row, answer: line };
  });
  setRows(rows);
}

/** Takes several cells or lines. @param {string} id @param {"answer" | "clue"} column @param {string} text */
export async function paste(id, column, text) {
  const lines = text
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => line.trim());
  const hasPairs = text.includes("\t") || (column === "answer" && /[,;:=|]| [-–—] /.test(text));
  if (!hasPairs) return fillColumn(id, column, lines);
  const { document, notices } = await upload("document", new File([text], `${t("pasted")}.txt`));
  if (document.kind !== "list") return fillColumn(id, column, lines);
  takeList(document, id);
  tell(notices);
}

/** It takes the place of any text by which the clue names a file of its name. @param {string} id @param {File} file */
export async function addPicture(id, file) {
  const { picture, notices } = await upload("picture", file);
  changeRow(id, (row) => {
    const named = [...row.clue.matchAll(/!\[([^\]]*)\]\(([^)]*)\)/g)].find((x) =>
      x[2].endsWith(file.name),
    );
    const pictures = [...row.pictures, { id: picture, description: named?.[1] ?? "", source: "" }];
    return { ...(named ? withClue(row, row.clue.replace(named[0], "").trim()) : row), pictures };
  });
  tell(notices);
}

/** Returns the example, in the interface's language. @returns {ListDocument} */
export function example() {
  const rows = t("example_rows")
    .trim()
    .split("\n")
    .map((line, at) => {
      const [answer, clue] = line.split(" = ");
      return newRow({ id: `example${at}`, answer, clue });
    });
  const own = {
    title: t("example_title"),
    solution: t("example_solution"),
    language: state.setup.language,
  };
  return {
    ...list(),
    rows,
    settings: { ...settings(), ...own, ...list().settings },
    layout: null,
    pins: [],
  };
}
