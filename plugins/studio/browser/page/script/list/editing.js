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

/**
 * While one field is edited, each try starts from the layout that there was before, so a slip that
 * is taken back moves nothing.
 * @param {Partial<ListDocument>} changes @param {string} [field]
 */
function change(changes, field) {
  const { before, edition } = state;
  const goesOn = field && before?.field === field && before.edition === edition;
  const { layout, pins } = goesOn ? before : list();
  edit({ ...list(), settings: settings(), layout, pins, ...changes }, { group: field });
  update({ before: field ? { field, layout, pins, edition: state.edition } : null });
}

/** @param {Row[]} rows @param {string} [field] */
export function setRows(rows, field) {
  change({ rows }, field);
}

/**
 * Changes a row, which may be the empty one at the end.
 * @param {string} id
 * @param {(row: Row) => Row} changed
 * @param {string} [field]
 */
export function changeRow(id, changed, field) {
  const isNew = id === state.nextRow;
  const rows = isNew ? [...list().rows, newRow({ id })] : list().rows;
  setRows(
    rows.map((row) => (row.id === id ? changed(row) : row)),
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
  const field = typeof value === "string" ? `setting ${name}` : "";
  change({ settings: { ...settings(), [name]: value } }, field);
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

/**
 * @param {Row[]} added
 * @param {string} [id] The row that they replace if it is blank, and else follow.
 */
export function addRows(added, id) {
  const { rows } = list();
  const at = rows.findIndex((row) => row.id === id);
  if (at < 0) setRows([...rows, ...added]);
  else setRows(rows.toSpliced(at, 1, ...[rows[at]].filter((row) => !isBlank(row)), ...added));
}

/**
 * Adds another list's rows. A blank list takes its settings too.
 * @param {ListDocument} other
 */
export function takeList(other) {
  if (list().rows.every(isBlank))
    change({ ...other, settings: { ...settings(), ...other.settings } });
  else addRows(other.rows);
}

/**
 * Returns the places in which a clue names picture files that it does not have.
 * @param {Row} row
 */
export function namedPictures({ clue }) {
  const found = clue.matchAll(/(?<!\\)!\[([^\]]*)\]\(((?:[^()]|\([^()]*\))*)\)/g);
  return [...found].map(([text, description, path]) => ({
    text,
    description,
    name: path.split(/[\\/]/).at(-1) ?? "",
  }));
}

/**
 * It takes the place of a file that the clue names, if there is one.
 * @param {string} id
 * @param {File} file
 */
export async function addPicture(id, file) {
  const { picture, notices } = await upload("picture", file);
  changeRow(id, (row) => {
    const all = namedPictures(row);
    const named = all.find(({ name }) => name === file.name) ?? all.at(0);
    const pictures = [
      ...row.pictures,
      { id: picture, description: named?.description ?? "", source: "" },
    ];
    return { ...(named ? withClue(row, row.clue.replace(named.text, "").trim()) : row), pictures };
  });
  tell(notices);
}

/**
 * Returns the example, in the interface's language.
 * @returns {ListDocument}
 */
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
