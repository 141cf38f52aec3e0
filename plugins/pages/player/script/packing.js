/** Writes progress as short ASCII text: about one character for each cell. */

import { mapSets } from "./progress.js";

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const BITS = 6;

/**
 * A number past 63 takes several digits, joined by "~".
 * @type {(number: number) => string}
 */
const toDigits = (number) =>
  (number >> BITS ? `${toDigits(number >> BITS)}~` : "") + DIGITS[number % DIGITS.length];

/** @type {(text: string) => number[]} */
const fromDigits = (text) =>
  (text.match(/(?:.~)*./g) ?? []).map((digits) =>
    digits.split("~").reduce((number, digit) => (number << BITS) + DIGITS.indexOf(digit), 0),
  );

/** @type {(indexes: number[]) => string} */
function toBitmap(indexes) {
  /** @type {number[]} */
  const groups = [];
  for (const index of indexes) groups[Math.floor(index / BITS)] |= 1 << (index % BITS);
  return Array.from(groups, (group) => toDigits(group ?? 0)).join("");
}

/** @type {(text: string) => number[]} */
function fromBitmap(text) {
  const groups = fromDigits(text);
  const indexes = Array.from({ length: groups.length * BITS }, (_, index) => index);
  return indexes.filter((index) => groups[Math.floor(index / BITS)] & (1 << (index % BITS)));
}

/** @type {(stored: Stored) => string} */
export function pack(stored) {
  const alphabet = [...new Set(stored.letters)];
  const packed = {
    ...stored,
    ...mapSets((name) => toBitmap(stored[name])),
    alphabet,
    letters: stored.letters.map((letter) => toDigits(alphabet.indexOf(letter))).join(""),
  };
  /** @param {string} sign */
  const escaped = (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(packed).replace(/[^ -~]/g, escaped);
}

/** @type {(text: string) => Stored} */
export function unpack(text) {
  const packed = JSON.parse(text);
  const letters = fromDigits(packed.letters).map((index) => packed.alphabet[index]);
  return { ...packed, ...mapSets((name) => fromBitmap(packed[name])), letters };
}
