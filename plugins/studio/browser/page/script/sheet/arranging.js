// Moving, turning and pinning words on the sheet itself. A word that is moved is pinned there.

/** @import { Box, Cell, ListState, Place } from "../types.js" */

import { h } from "../dom.js";
import { list } from "../list/editing.js";
import { button } from "../shell/controls.js";
import { icon } from "../shell/icons.js";
import { edit, same, state, update } from "../store.js";
import { t } from "../texts.js";

/** @type {Record<string, Cell>} */
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
/** @type {Cell[]} Those of a crossword first, then those that each level of word search adds. */
const STEPS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [-1, 1],
  [0, -1],
  [-1, 0],
  [-1, -1],
  [1, -1],
];
/** @type {Record<string, number>} */
const STEP_COUNTS = { easy: 2, medium: 4, hard: 8 };

/** @param {Place} place @param {boolean} [pinned] */
function pin(place, pinned = true) {
  if (state.sheet?.edition !== state.edition) return; // its rows and columns may have shifted
  const others = list().pins.filter(({ answer }) => answer !== place.answer);
  edit({ ...list(), pins: pinned ? [...others, place] : others });
  update({ held: { answer: place.answer, target: null } });
}

/** @param {Place} place */
function isPinned(place) {
  return list().pins.some(({ answer }) => answer === place.answer);
}

/** @param {Place} place */
function turn(place) {
  const { style, level } = list().settings;
  const count = style === "search" ? STEP_COUNTS[String(level ?? "medium")] : 2;
  pin({ ...place, step: STEPS[(STEPS.findIndex((x) => same(x, place.step)) + 1) % count] });
}

/** @param {Place} place @param {Cell} by On the screen. @returns {Place} */
function moved(place, [down, right]) {
  const [row, col] = place.cell;
  return { ...place, cell: [row + down, col + (state.sheet?.mirrored ? -right : right)] };
}

/** @param {ListState} now */
export function arrangingBar({ sheet, held, document, isLoose }) {
  const place = sheet?.words.find((word) => word.place.answer === held?.answer)?.place;
  const another = () => {
    edit({ ...document, seed: document.seed + 1, effort: "normal", layout: null });
    update({ isLoose: false });
  };
  return [
    button(t(isLoose ? "tighter_layout" : "another_layout"), another, {
      key: "another",
      icon: "shuffle",
      classes: { suggested: isLoose },
    }),
    place
      ? h(
          "div.group.held",
          {},
          h("bdi", {}, place.answer),
          button(t("turn"), () => turn(place), { icon: "turn" }),
          button(t("pin"), () => pin(place, !isPinned(place)), {
            icon: "pin",
            "aria-pressed": isPinned(place),
          }),
        )
      : h("p.hint", {}, t("drag_help")),
  ];
}

/** @param {ListState} now @param {Box} box */
export function wordHandles({ sheet, held }, [x, y, width, height]) {
  if (!sheet || sheet.isExample) return null;
  const [rows, columns] = sheet.size;
  /** Returns where a place's nth letter is on the screen. */
  const spot = (/** @type {Place} */ { cell, step }, n = 0) => {
    const col = cell[1] + n * step[1];
    return { row: cell[0] + n * step[0], col: sheet.mirrored ? columns - 1 - col : col };
  };
  const chosen = sheet.words.find(({ place }) => place.answer === held?.answer);
  /** @type {Map<string, number>} */
  const seen = new Map();
  const handles = sheet.words.map(({ place, letters }) => {
    seen.set(place.answer, (seen.get(place.answer) ?? 0) + 1);
    const [first, second] = [spot(place), spot(place, 1)];
    const [down, right] = [second.row - first.row, second.col - first.col];
    const length = (letters.length - 1) * Math.hypot(down, right) + 1;
    const [row, column] = [place.cell[0] + 1, place.cell[1] + 1];
    return h(
      "button.handle",
      {
        key: `${place.answer} ${seen.get(place.answer)}`,
        type: "button",
        classes: { chosen: place.answer === held?.answer },
        onclick: () => update({ held: { answer: place.answer, target: null } }),
        title: place.answer,
        "aria-label": `${place.answer}, ${t("place", { row, column })}`,
        "aria-pressed": isPinned(place),
        "aria-description": t("keyboard.move_word"),
        vars: { ...first, length, angle: `${Math.atan2(down, right)}rad` },
        onfocus: () => update({ held: { answer: place.answer, target: null } }),
        onkeydown: (/** @type {KeyboardEvent} */ event) => onKey(event, place),
        onpointerdown: (/** @type {PointerEvent} */ event) => drag(event, place, columns),
      },
      isPinned(place) && icon("pin"),
    );
  });
  return h(
    "div.handles",
    { dir: "ltr", vars: { x, y, width, height, rows, columns } },
    handles.sort((one, other) => (one.props.key < other.props.key ? -1 : 1)),
    chosen?.letters.map((letter, n) =>
      h(
        "span.letter",
        { "aria-hidden": true, vars: spot(held?.target ?? chosen.place, n) },
        letter,
      ),
    ),
  );
}

/** @param {KeyboardEvent} event @param {Place} place */
function onKey(event, place) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const { answer } = place;
  const target = state.held?.target;
  if (event.key in ARROWS)
    update({ held: { answer, target: moved(target ?? place, ARROWS[event.key]) } });
  else if (event.key === "Escape") update({ held: target ? { answer, target: null } : null });
  else if (target && ["Enter", " "].includes(event.key)) pin(target);
  else if (["Enter", " "].includes(event.key) || event.code === "KeyP")
    pin(place, !isPinned(place));
  else if (event.code === "KeyT") turn(target ?? place);
  else return;
  event.preventDefault();
}

/** @param {PointerEvent} start @param {Place} place @param {number} columns */
function drag(start, place, columns) {
  // A finger must choose a word first, so that a swipe over the sheet scrolls it.
  const isChosen = state.held?.answer === place.answer;
  if (start.button !== 0 || (start.pointerType === "touch" && !isChosen)) return;
  const handle = /** @type {HTMLElement} */ (start.currentTarget);
  const size = /** @type {HTMLElement} */ (handle.parentElement).clientWidth / columns;
  const ended = new AbortController();
  const { answer } = place;
  const targetAt = (/** @type {PointerEvent} */ { clientX, clientY }) =>
    moved(place, [
      Math.round((clientY - start.clientY) / size),
      Math.round((clientX - start.clientX) / size),
    ]);
  const on = (
    /** @type {"pointermove" | "pointerup" | "pointercancel"} */ type,
    /** @type {(event: PointerEvent) => void} */ act,
  ) => addEventListener(type, act, { signal: ended.signal });
  const end = () => {
    ended.abort();
    update({ held: { answer, target: null } });
  };
  update({ held: { answer, target: null } });
  on("pointermove", (event) => update({ held: { answer, target: targetAt(event) } }));
  on("pointercancel", end);
  on("pointerup", (event) => {
    end();
    if (!same(targetAt(event), place)) pin(targetAt(event));
  });
}
