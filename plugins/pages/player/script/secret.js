/** Undoes the scrambling of data.py, which keeps the answers out of the page's source. */

import { data } from "./page.js";

/** @type {(scrambled: string, key: string) => string} */
function unscramble(scrambled, key) {
  let state = Number.parseInt(key.slice(0, 8), 16);
  const bytes = Uint8Array.from(atob(scrambled), (character) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return character.charCodeAt(0) ^ (state >>> 24);
  });
  return new TextDecoder().decode(bytes);
}

/**
 * A page that is a test has no solution.
 * @type {Secret}
 */
export const secret = {
  solution: [],
  annotations: {},
  ...JSON.parse(unscramble(data.secret, data.key)),
};
