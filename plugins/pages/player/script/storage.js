/** Keeps progress in the browser. Where that is forbidden, the game goes on and says so. */

import { cells, words } from "./board.js";
import { byId, data } from "./page.js";

const STORAGE_KEY = `cwkit:${data.key}`;

export function save({ cursor }) {
  if (data.isKey) return;
  const marked = (flag) => cells.flatMap((cell, index) => (cell[flag] ? [index] : []));
  const progress = {
    letters: cells.map((cell) => cell.letter),
    revealed: marked("revealed"),
    wrong: marked("markedWrong"),
    cursor: [words.indexOf(cursor.word), cursor.index],
  };
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(progress));
    byId("not-saved").hidden = true;
  } catch {
    byId("not-saved").hidden = false;
  }
}

export function restore(game) {
  if (data.isKey) return;
  try {
    const { letters, revealed, wrong, cursor } = JSON.parse(localStorage.getItem(STORAGE_KEY));
    for (const [index, cell] of cells.entries()) cell.write(letters[index].normalize());
    for (const index of revealed) cells[index].revealed = true;
    for (const index of wrong) cells[index].markedWrong = true;
    game.moveTo(words[cursor[0]]?.steps[cursor[1]] ?? game.cursor);
  } catch {
    // Nothing was saved, or it cannot be read.
    game.clear("puzzle");
  }
}
