// Line icons on a square of 24 units.

import { h } from "../dom.js";

const PATHS = {
  undo: "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
  redo: "m16 5 4 4-4 4m4-4H10a5 5 0 0 0 0 10h4",
  print: "M7 8V4h10v4M7 17H4V8h16v9h-3M7 13h10v7H7z",
  play: "M8 5v14l11-7z",
  download: "M12 4v11m-4-4 4 4 4-4M5 19h14",
  help: "M9.5 9.5a2.5 2.5 0 1 1 3.6 2.2c-.7.4-1.1 1-1.1 1.8m0 3v.01M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0",
  close: "m7 7 10 10M17 7 7 17",
  picture: "M4 5h16v14H4zm0 11 5-5 4 4 2-2 5 5M15.5 9v.01",
  swap: "M5 9h14l-3-3M19 15H5l3 3",
  shuffle: "M19 12a7 7 0 1 1-2.5-5.4M17 3v4h-4",
  turn: "M5 7h8a4 4 0 0 1 4 4v8m-3-3 3 3 3-3",
  pin: "M9 4h6v6l3 4H6l3-4zm3 10v6",
  lock: "M6 11h12v9H6zm3 0V8a3 3 0 0 1 6 0v3",
  ban: "m7 7 10 10M19 12a7 7 0 1 1-14 0 7 7 0 0 1 14 0",
  tick: "m5 13 4 4L19 7",
  star: "m12 4 2.5 5.2 5.5.8-4 4 1 5.6-5-2.7-5 2.7 1-5.6-4-4 5.5-.8z",
};

/** @typedef {keyof typeof PATHS} Icon */

/** @param {Icon} name */
export function icon(name) {
  const props = { viewBox: "0 0 24 24", "aria-hidden": true };
  return h(`svg.icon.${name}`, props, h("path", { d: PATHS[name] }));
}
