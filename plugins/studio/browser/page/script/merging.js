// Joins the changes that two tabs made to one document. Where both changed one thing, ours wins.

import { same } from "./store.js";

/** Their parts depend on each other. */
const INDIVISIBLE = new Set(["puzzle", "layout"]);

/** @param {any} base @param {any} ours @param {any} theirs @returns {any} */
export function merge(base, ours, theirs) {
  if (same(ours, base)) return theirs;
  if (same(theirs, base)) return ours;
  const all = [base, ours, theirs];
  if (all.every((items) => Array.isArray(items) && items.every((item) => item?.id))) {
    const [before, mine, other] = all.map((items) =>
      Object.fromEntries(items.map((/** @type {any} */ item) => [`#${item.id}`, item])),
    );
    return Object.values(merge(before, mine, other));
  }
  if (!all.every((value) => value?.constructor === Object)) return ours ?? theirs;
  const pairs = Object.keys({ ...ours, ...theirs }).map((key) => {
    const isOurs = INDIVISIBLE.has(key) && !same(ours[key], base[key]);
    return [key, isOurs ? ours[key] : merge(base[key], ours[key], theirs[key])];
  });
  return Object.fromEntries(pairs.filter(([, value]) => value !== undefined));
}
