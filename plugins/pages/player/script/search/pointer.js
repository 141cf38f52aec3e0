/** Marks a run by a drag from end to end, or by a press on each end. */

import { endOfDrag, squares } from "./board.js";
import { choose } from "./marking.js";

export function connectPointer(table, act) {
  let drag = null;

  function endAt({ clientX, clientY }) {
    const { x, y, width, height } = squares[drag.first].getBoundingClientRect();
    return endOfDrag(drag.first, (clientX - x) / width - 0.5, (clientY - y) / height - 0.5);
  }

  table.addEventListener("pointerdown", (event) => {
    const first = squares.indexOf(event.target.closest(".square"));
    if (first < 0 || !event.isPrimary || event.button !== 0) return;
    drag = { first, last: first };
    table.setPointerCapture(event.pointerId);
  });
  table.addEventListener("pointermove", (event) => {
    if (!drag || !event.isPrimary || endAt(event) === drag.last) return;
    drag = { ...drag, last: endAt(event), hasMoved: true };
    act((state) => ({ ...state, anchor: drag.first, cursor: drag.last }));
  });
  table.addEventListener("pointerup", (event) => {
    if (!drag || !event.isPrimary) return;
    act((state) => choose(state, drag.last));
    drag = null;
  });
  // The browser has taken the touch for scrolling.
  table.addEventListener("pointercancel", () => {
    if (drag?.hasMoved) act((state) => ({ ...state, anchor: null }));
    drag = null;
  });
}
