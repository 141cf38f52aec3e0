/** Turns typed text into the contents of cells. */

import { data } from "./page.js";
import { secret } from "./secret.js";

export const BLOCK = "#";

const segmenter = Intl.Segmenter && new Intl.Segmenter();
const signsInSolution = new Set([...secret.solution.join(""), data.hidesBlocks && BLOCK]);
const ACCENTS = /(?<=[A-ZΑ-Ω])[\u0300-\u036f]+/g;
const VOWEL_POINTS = /(?=\p{M})[\u0591-\u05c7\u064b-\u0670]/gu;
const HIRAGANA_TO_KATAKANA = 0x60;

/** @type {(text: string) => string} */
function capitals(text) {
  const spelt = [...text.normalize("NFC")].map((letter) => {
    const capital = letter.toUpperCase();
    return data.respellings[letter] ?? data.respellings[capital] ?? capital;
  });
  return spelt.join("").normalize("NFC");
}

/** @type {(text: string) => string[]} */
export function graphemes(text) {
  if (!segmenter) return text.match(/\P{M}\p{M}*/gu) ?? [];
  return Array.from(segmenter.segment(text), (part) => part.segment);
}

/**
 * Spaces, hyphens and a dead key's bare accent take no cell, unless the solution has them.
 * @type {(letter: string) => boolean}
 */
function takesCell(letter) {
  if (/^(?!\u02c6|\u02c7)[\p{L}\p{N}&]/u.test(letter)) return true;
  return data.anySign ? /^[^\s\p{Sk}]/u.test(letter) : signsInSolution.has([...letter][0]);
}

/** @type {(text: string) => string[]} */
export function cellsOf(text) {
  /** @type {string[]} */
  const letters = [];
  for (const letter of graphemes(capitals(text))) {
    const isDigraph = data.digraphs.includes(letters.at(-1) + letter);
    letters.push(isDigraph ? letters.pop() + letter : letter);
  }
  return letters.filter(takesCell);
}

/**
 * The same for all forms of a letter: 2 and ₂, か and カ, מ and ם, and N and a foreign Ñ.
 * @type {(text: string) => string}
 */
export function plainForm(text) {
  /** @type {(distance: number) => (letter: string) => string} */
  const shifted = (distance) => (letter) => String.fromCharCode(letter.charCodeAt(0) + distance);
  /** @param {string} letter */
  const isOwn = (letter) => data.ownLetters?.includes(letter) ?? true;
  return graphemes(capitals(text))
    .map((letter) => (isOwn(letter) ? letter : letter.normalize("NFD").replace(ACCENTS, "")))
    .join("")
    .normalize("NFKC")
    .replace(VOWEL_POINTS, "")
    .replace(/[ךםןףץ]/g, shifted(1))
    .replace(/[ぁ-ゖ]/g, shifted(HIRAGANA_TO_KATAKANA));
}

/**
 * Another form of the right letter is written as the solution has it.
 * @type {(solution: string, letter: string) => string}
 */
export function inFormOf(solution, letter) {
  const isOther = letter && solution && letter !== solution;
  return isOther && plainForm(letter) === plainForm(solution) ? solution : letter;
}
