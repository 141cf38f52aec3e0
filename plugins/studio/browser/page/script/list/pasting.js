// Pasted rows and columns. Cells go in just as they are, and replace nothing that was typed.

import { t } from "../texts.js";
import { addRows, list, newRow, setRows } from "./editing.js";

/** @typedef {"answer" | "clue"} Column */

/** A spreadsheet quotes a cell that has a line break in it. */
const CELL = /(?:"((?:[^"]|"")*[\n\t](?:[^"]|"")*)"|([^\t\n]*))(\t|\n|$)/gy;
const SEPARATORS = [/\s*=\s*/, /\s+[-–—]\s+/, /\s*\|\s*/, /\s*;\s*/, /\s*:\s+/, /\s*,\s*/];
const BULLET = /^(\d+[.)]|[-*•])\s+/;
const HEADINGS = {
  answer: ["answer", "answers", "word", "words", "term"],
  clue: ["clue", "clues", "question", "questions", "definition"],
};

/**
 * Returns the rows of cells, less what is empty or only numbers the rows.
 * @param {string} text
 */
function tableOf(text) {
  /** @type {string[][]} */
  const all = [[]];
  for (const [, quoted, plain, end] of text.replaceAll("\r", "").matchAll(CELL)) {
    all[all.length - 1].push((quoted?.replaceAll('""', '"') ?? plain).trim());
    if (end !== "\t") all.push([]);
  }
  const rows = all.filter((row) => row.some(Boolean));
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const used = [...Array(width).keys()].filter((at) => rows.some((row) => row[at]));
  if (used.length > 2 && rows.slice(1).every((row) => /^\d+\.?$/.test(row[used[0]]))) used.shift();
  const isBulleted = rows.every((row) => BULLET.test(row[used[0]]));
  return rows.map((row) =>
    used.map((at, n) => (n === 0 && isBulleted ? row[at].replace(BULLET, "") : (row[at] ?? ""))),
  );
}

/**
 * Splits lines such as `cat = It purrs`, if nearly all have one separator.
 * @param {string[]} lines
 */
function split(lines) {
  const separator = SEPARATORS.find(
    (each) => lines.filter((line) => each.test(line)).length > 0.75 * lines.length,
  );
  return lines.map((line) => {
    const found = separator?.exec(line);
    return found ? [line.slice(0, found.index), line.slice(found.index + found[0].length)] : [line];
  });
}

/**
 * The answers are the first column, unless a heading or far more words say otherwise.
 * @param {string[][]} table
 */
function rowsOf(table) {
  const names = (/** @type {Column} */ column) => [t(column).toLowerCase(), ...HEADINGS[column]];
  const [answerAt, clueAt] = [names("answer"), names("clue")].map((each) =>
    table[0].findIndex((cell) => each.includes(cell.toLowerCase())),
  );
  const hasHeadings = answerAt >= 0 && clueAt >= 0;
  const words = (/** @type {number} */ at) =>
    table.reduce((sum, row) => sum + (row[at]?.split(/\s+/).length ?? 0), 0) / table.length;
  const at = hasHeadings ? answerAt : Number(words(0) > words(1) + 1);
  return table.slice(Number(hasHeadings)).map((cells) => {
    const clue = cells.toSpliced(at, 1).filter(Boolean).join(" ");
    return newRow({ answer: cells[at] ?? "", clue });
  });
}

/**
 * Returns the rows with a column filled from one row down, or `null` if that would replace
 * something.
 * @param {string} id
 * @param {Column} column
 * @param {string[]} cells
 */
function filledDown(id, column, cells) {
  const rows = [...list().rows];
  const found = rows.findIndex((row) => row.id === id);
  const start = found < 0 ? rows.length : found;
  if (rows.slice(start, start + cells.length).some((row) => row[column].trim())) return null;
  for (const [n, cell] of cells.entries()) {
    rows[start + n] = { ...(rows[start + n] ?? newRow()), [column]: cell };
  }
  return rows;
}

/**
 * Takes a paste of several cells or lines, and says whether it did.
 * @param {string} id @param {Column} column @param {string} text
 */
export function pasteRows(id, column, text) {
  let table = tableOf(text);
  const lines = table.map(([first]) => first);
  if (column === "answer" && table[0]?.length === 1) {
    const items = lines[0].split(/\s*[,;]\s*/).filter(Boolean);
    if (lines.length > 1) table = split(lines);
    else if (items.length > 2) table = items.map((item) => [item]);
  }
  if (table.some((cells) => cells.length > 1)) {
    addRows(rowsOf(table), id);
    return true;
  }
  const cells = table.flat();
  if (cells.length < 2) return false;
  const filled = filledDown(id, column, cells);
  if (filled) setRows(filled);
  else if (column === "answer")
    addRows(
      cells.map((answer) => newRow({ answer })),
      id,
    );
  return Boolean(filled) || column === "answer";
}
