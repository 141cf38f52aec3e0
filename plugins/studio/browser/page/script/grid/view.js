// The grid with its tools, beside the panels.

/** @import { Child, Field, GridState, Tab, Tool, Value } from "../types.js" */

import { focus, h } from "../dom.js";
import { answersSwitch, pagesView } from "../sheet/pages.js";
import { button, noticeList, segments, select, setting, settingsGrid } from "../shell/controls.js";
import { update } from "../store.js";
import { inTurn } from "../tasks.js";
import { t } from "../texts.js";
import { boardView } from "./board.js";
import { checkView, figures, problemCount } from "./check.js";
import { cluesView } from "./clues.js";
import { change, changePuzzle, clear, fill, start } from "./editing.js";
import { askForRebus } from "./keys.js";
import { listsView } from "./lists.js";
import { isFull, selection } from "./places.js";
import { wordsView } from "./words.js";

/** @type {Tool[]} */
const TOOLS = ["letters", "blocks", "bars", "circles"];
/** @type {Record<Tab, (now: GridState) => Child>} */
const PANELS = {
  words: wordsView,
  clues: cluesView,
  check: checkView,
  lists: listsView,
  sheet: sheetView,
};
/** @type {Field[]} The puzzle's own texts. */
const TEXTS = ["title", "author", "copyright", "notes", "language"].map((name) => ({
  name,
  kind: "text",
  default: "",
  help: "",
  choices: [],
}));

/** @param {GridState} now */
export function gridView(now) {
  const tabs = /** @type {Tab[]} */ (Object.keys(PANELS));
  const count = problemCount(now);
  const label = (/** @type {Tab} */ tab) => [
    t(`tabs.${tab}`),
    tab === "check" && count > 0 && h("span.badge", {}, count),
  ];
  return h(
    "main.work.of-grid",
    { key: now.id },
    h(
      "section.editor",
      { "aria-label": t("grid") },
      tools(now),
      boardView(now),
      fillingBar(now),
      figures(now),
    ),
    h(
      "section.side",
      { "aria-label": t("panels") },
      segments(
        t("panels"),
        tabs.map((tab) => [tab, label(tab)]),
        now.tab,
        (tab) => update({ tab }),
      ),
      h(`div.panel.of-${now.tab}`, { key: now.tab }, PANELS[now.tab](now)),
    ),
  );
}

/** @param {GridState} now */
function tools({ tool, document, setup }) {
  const choose = (/** @type {Tool} */ chosen) => update({ tool: chosen, anchor: null });
  return h(
    "div.toolbar",
    { key: "tools" },
    segments(
      t("tools_heading"),
      TOOLS.map((x) => [x, t(`tools.${x}`)]),
      tool,
      choose,
    ),
    button(t("rebus"), askForRebus),
    select(
      t("symmetry"),
      setup.symmetries.map((x) => [x, t(`choices.symmetry_${x}`)]),
      document.symmetry,
      (symmetry) => change({ symmetry }),
    ),
  );
}

/** @param {GridState} now */
function fillingBar(now) {
  const { reason, faults } = now.survey;
  const isSelected = selection(now).length > 0;
  const full = isFull(now.document.puzzle);
  const verdict = full ? "full" : (now.survey.verdict ?? "pending");
  const fillLabel = isSelected ? "fill_selection" : full ? "fill_again" : "fill";
  const andType = (/** @type {() => unknown} */ act) => () => {
    act();
    if (matchMedia("(pointer: fine)").matches) focus("#typing");
  };
  return h(
    "div.toolbar.filling",
    { key: "filling" },
    button(t(fillLabel), andType(fill), { classes: { primary: true } }),
    button(
      t(isSelected ? "clear_selection" : "clear"),
      andType(() => inTurn(clear)),
      { title: t("clear_help") },
    ),
    button(
      t("place_blocks"),
      andType(() => start(true)),
      { disabled: full, title: t("place_blocks_help") },
    ),
    h(
      `div.verdict.${verdict}`,
      { role: "status" },
      faults
        ? noticeList(faults)
        : [
            t(`verdicts.${verdict}`),
            reason &&
              h(
                "span.hint",
                { lang: "en", title: reason.hint },
                reason.cause.replace(/^there is no fill: /, ""),
              ),
          ],
    ),
  );
}

/** @param {GridState} now */
function sheetView(now) {
  const { puzzle } = now.document;
  const text = (/** @type {Field} */ field) =>
    setting(field, Reflect.get(puzzle, field.name), (value) =>
      changePuzzle({ [field.name]: value }, field.name),
    );
  const aid = (/** @type {Field} */ field) => {
    const set = (/** @type {Value} */ value) =>
      changePuzzle(
        { sheet: { ...puzzle.sheet, [field.name]: value } },
        field.kind === "text" ? field.name : "",
      );
    return setting(field, puzzle.sheet[field.name], set);
  };
  return [
    h("div.pair", { key: "heading" }, TEXTS.slice(0, 2).map(text)),
    h(
      "details",
      {},
      h("summary", {}, t("more_settings")),
      settingsGrid(TEXTS.slice(2), text),
      settingsGrid(now.setup.sheet, aid),
    ),
    answersSwitch(now),
    pagesView(now),
  ];
}
