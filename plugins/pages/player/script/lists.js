/** The lines of the clue lists, and the notes that they get once the puzzle is solved. */

import { all, make } from "./page.js";
import { secret } from "./secret.js";

export const clueLines = all(".clue");

/** @type {(shown: boolean) => void} */
export function drawAnnotations(shown) {
  for (const note of all(".annotation")) note.remove();
  for (const [line, text] of shown ? Object.entries(secret.annotations) : []) {
    clueLines[Number(line)].after(Object.assign(make("p", text, "annotation"), { dir: "auto" }));
  }
}
