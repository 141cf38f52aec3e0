/** Turns typed text into the contents of cells. */

import { data } from "./page.js";
import { secret } from "./secret.js";

export const BLOCK = "#";

const segmenter = Intl.Segmenter && new Intl.Segmenter();
const signsInSolution = new Set(secret.solution.join(""));

export function capitals(text) {
  const letters = [...text.normalize("NFC")];
  const spelt = letters.map((letter) => data.respellings[letter] ?? letter.toUpperCase());
  return spelt.join("").normalize("NFC");
}

export function graphemes(text) {
  if (!segmenter) return text.match(/\P{M}\p{M}*/gu) ?? [];
  return Array.from(segmenter.segment(text), (part) => part.segment);
}

/** Spaces, hyphens and a dead key's bare accent take no cell, unless the solution has them. */
export function cellsOf(text) {
  const typed = data.hidesBlocks ? text.replaceAll(".", BLOCK) : text;
  return graphemes(capitals(typed)).filter(
    (letter) =>
      /^(?!\u02c6|\u02c7)[\p{L}\p{N}&]/u.test(letter) || signsInSolution.has([...letter][0]),
  );
}
