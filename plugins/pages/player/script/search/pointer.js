/** Marks a run by a drag from end to end, or by a press on each end. */

import { sure, targetOf } from "../page.js";
import { endOfDrag, squares } from "./board.js";
import { choose } from "./marking.js";

/** @type {(table: HTMLElement, act: (change: Change<SearchState>) => void) => void} */
export function connectPointer(table, act) {
  /** @type {{ first: number, last: number, hasMoved?: boolean } | null} */
  let drag = null;

  /** @param {PointerEvent} event */
  function endAt({ clientX, clientY }) {
    const { first } = sure(drag);
    const { x, y, width, height } = squares[first].getBoundingClientRect();
    return endOfDrag(first, (clientX - x) / width - 0.5, (clientY - y) / height - 0.5);
  }

  table.addEventListener("pointerdown", (event) => {
    const first = squares.indexOf(targetOf(event).closest(".square") ?? table);
    if (first < 0 || !event.isPrimary || event.button !== 0) return;
    drag = { first, last: first };
    table.setPointerCapture(event.pointerId);
  });
  table.addEventListener("pointermove", (event) => {
    if (!drag || !event.isPrimary || endAt(event) === drag.last) return;
    drag = { ...drag, last: endAt(event), hasMoved: true };
    const { first, last } = drag;
    act((state) => ({ ...state, anchor: first, cursor: last }));
  });
  table.addEventListener("pointerup", (event) => {
    if (!drag || !event.isPrimary) return;
    const { last } = drag;
    act((state) => choose(state, last));
    drag = null;
  });
  // The browser has taken the touch for scrolling.
  table.addEventListener("pointercancel", () => {
    if (drag?.hasMoved) act((state) => ({ ...state, anchor: null }));
    drag = null;
  });
}
