// The grid that is being edited.

/** @import { Cell, GridState } from "../types.js" */

import { focus, h } from "../dom.js";
import { inTurn } from "../tasks.js";
import { t } from "../texts.js";
import { toggle } from "./editing.js";
import { moveTo, onInput, onKey } from "./keys.js";
import {
  cellSet,
  currentEntry,
  entryName,
  grid,
  inside,
  isOpen,
  letterAt,
  pattern,
  selection,
} from "./places.js";

/** @param {GridState} now */
export function boardView(now) {
  const { document, cursor, survey, review, tool } = now;
  const { puzzle } = document;
  const numbers = new Map(puzzle.entries.map(({ cells, number }) => [`${cells[0]}`, number]));
  const tight = new Map(survey.tight?.map(([cell, letters]) => [`${cell}`, letters]));
  const sets = Object.entries({
    cursor: cellSet([cursor.cell]),
    current: cellSet(currentEntry(now)?.cells),
    selected: cellSet(selection(now)),
    locked: cellSet(document.locked.flat()),
    dead: cellSet(survey.dead),
    shown: cellSet(now.shown),
    circled: cellSet(puzzle.circles),
    shaded: cellSet(puzzle.shading),
    "bar-right": cellSet(puzzle.bars.right),
    "bar-below": cellSet(puzzle.bars.below),
  });
  const squares = puzzle.rows.flatMap((line, row) =>
    line.map((text, col) => {
      const name = `${row},${col}`;
      const letter = letterAt(puzzle, [row, col]);
      const left = text === "" ? tight.get(name) : undefined;
      const classes = Object.fromEntries(sets.map(([kind, cells]) => [kind, cells.has(name)]));
      return h(
        "div.cell",
        {
          "data-number": numbers.get(name),
          title: left && t("letters_left", { letters: left.join(" ") }),
          classes: {
            ...classes,
            block: text === "#",
            void: text === null,
            tight: left,
            forced: left?.length === 1,
          },
        },
        letter && h("b", { vars: { letters: [...letter].length } }, letter),
        left && h("small", {}, left.join("")),
      );
    }),
  );
  const [row, col] = inside(puzzle, cursor.cell);
  return h(
    "div.board-room",
    { key: "board" },
    h(
      "div.board",
      {
        dir: review?.mirrored ? "rtl" : "ltr",
        "data-tool": tool,
        vars: { rows: puzzle.height, columns: puzzle.width },
        onpointerdown: press,
        onmousedown: (/** @type {Event} */ event) => event.preventDefault(), // keeps the focus
        onclick: () => focus("#typing"),
      },
      h("div.cells", { "aria-hidden": true }, squares),
      h("input", {
        id: "typing",
        type: "text",
        "data-first": true,
        "aria-label": t("grid"),
        "aria-describedby": "position",
        autocomplete: "off",
        autocapitalize: "characters",
        spellcheck: "false",
        inputmode: tool === "letters" ? "text" : "none",
        vars: { row, col },
        onfocus: (/** @type {FocusEvent} */ event) =>
          Object.assign(event.target ?? {}, { value: " " }),
        onkeydown: onKey,
        oninput: onInput,
        oncompositionend: onInput,
      }),
    ),
    h("p.unseen", { id: "position", role: "status" }, position(now, tight.get(`${cursor.cell}`))),
  );
}

/**
 * Returns what a screen reader says about the cursor.
 * @param {GridState} now
 * @param {string[]} [left]
 */
function position(now, left) {
  const { puzzle } = now.document;
  const { cell } = now.cursor;
  const entry = currentEntry(now);
  return [
    isOpen(puzzle, cell) ? letterAt(puzzle, cell) || t("blank") : t("block"),
    cellSet(puzzle.circles).has(`${cell}`) && t("circled"),
    t("place", { row: cell[0] + 1, column: cell[1] + 1 }),
    entry && `${entryName(entry)}: ${pattern(puzzle, entry)}`,
    left && t("letters_left", { letters: left.join(" ") }),
  ]
    .filter(Boolean)
    .join(", ");
}

/**
 * Returns a pointer's place in rows and columns, with fractions.
 * @param {PointerEvent} event
 * @param {Element} board
 * @returns {Cell}
 */
function spotOf({ clientX, clientY }, board) {
  const { left, right, top, width } = board.getBoundingClientRect();
  const size = width / grid().document.puzzle.width;
  return [
    (clientY - top) / size,
    (grid().review?.mirrored ? right - clientX : clientX - left) / size,
  ];
}

/** @param {PointerEvent} event */
function press(event) {
  if (event.button !== 0) return;
  const board = /** @type {HTMLElement} */ (event.currentTarget);
  const cellOf = (/** @type {Cell} */ [y, x]) =>
    inside(grid().document.puzzle, [Math.floor(y), Math.floor(x)]);
  const spot = spotOf(event, board);
  const cell = cellOf(spot);
  const { tool, cursor, anchor } = grid();
  const turns = tool === "letters" && !anchor && `${cell}` === `${cursor.cell}`;
  inTurn(() => moveTo(cell, { selects: event.shiftKey }));
  if (tool === "bars") return inTurn(() => toggleNearestBar(spot));
  if (tool !== "letters") inTurn(() => toggle(tool, [cell]));
  const dragTo = (/** @type {Cell} */ to) => {
    if (`${to}` === `${grid().cursor.cell}`) return;
    moveTo(to, { selects: tool === "letters" });
    return tool !== "letters" && isMarked(tool, to) !== isMarked(tool, cell) && toggle(tool, [to]);
  };
  const ended = new AbortController();
  const onMove = (/** @type {PointerEvent} */ move) => {
    const to = cellOf(spotOf(move, board));
    inTurn(() => dragTo(to));
  };
  addEventListener("pointermove", onMove, { signal: ended.signal });
  const turn = () => turns && !grid().anchor && moveTo(cell, { down: !cursor.down });
  addEventListener("pointerup", () => inTurn(turn), { signal: ended.signal });
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, () => ended.abort(), { signal: ended.signal });
  }
}

/** @param {"blocks" | "circles"} tool @param {Cell} cell */
function isMarked(tool, cell) {
  const { puzzle } = grid().document;
  return tool === "blocks" ? !isOpen(puzzle, cell) : cellSet(puzzle.circles).has(`${cell}`);
}

/** @param {Cell} spot */
function toggleNearestBar([y, x]) {
  const isUpright = Math.abs(x - Math.round(x)) < Math.abs(y - Math.round(y));
  return isUpright
    ? toggle("bars_right", [[Math.floor(y), Math.round(x) - 1]])
    : toggle("bars_below", [[Math.round(y) - 1, Math.floor(x)]]);
}
