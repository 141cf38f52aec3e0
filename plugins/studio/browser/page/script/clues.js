// A clue's emphasis counts code points, so it must move as the text changes.

/** @import { Span } from "./types.js" */

/**
 * Returns a row or entry with another clue.
 * @template {{ clue: string, emphasis?: Span[] }} T
 * @param {T} owner @param {string} clue @returns {T}
 */
export function withClue(owner, clue) {
  if (!owner.emphasis?.length) return { ...owner, clue };
  const [old, text] = [[...owner.clue], [...clue]];
  const shorter = Math.min(old.length, text.length);
  let [head, tail] = [0, 0];
  while (head < shorter && old[head] === text[head]) head++;
  while (head + tail < shorter && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  const shift = text.length - old.length;
  const isAfter = (/** @type {number} */ at) => at >= old.length - tail;
  /** @type {Span[]} */
  const moved = owner.emphasis.map(([start, end, mark]) => [
    isAfter(start) ? start + shift : Math.min(start, head),
    end <= head ? end : isAfter(end) ? end + shift : head,
    mark,
  ]);
  return { ...owner, clue, emphasis: moved.filter(([start, end]) => start < end) };
}
