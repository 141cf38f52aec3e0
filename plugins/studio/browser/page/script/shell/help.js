// The keys, and the choice of language and colours.

/** @import { State } from "../types.js" */

import { h } from "../dom.js";
import { update } from "../store.js";
import { chooseLanguage, languageName, t } from "../texts.js";
import { select } from "./controls.js";
import { dialog } from "./dialog.js";

const KEYS = {
  list: [
    ["Tab, Enter", "next_field"],
    ["↑ ↓", "rows"],
    ["→ ←", "row_buttons"],
    ["Ctrl+V", "paste"],
    ["← ↑ → ↓, Enter", "move_word"],
    ["T, P", "turn_pin"],
  ],
  grid: [
    ["← ↑ → ↓", "move"],
    ["Shift + ← ↑ → ↓", "select"],
    ["Space", "direction"],
    ["Enter", "next_entry"],
    [".", "block"],
    ["| _", "bars"],
    ["*", "circle"],
    ["Insert", "rebus"],
    ["Ctrl+Enter", "fill"],
    ["Alt+Enter", "to_words"],
    ["Esc", "stop"],
  ],
};
const COMMON_KEYS = [
  ["Ctrl+Z, Ctrl+Y", "undo"],
  ["Ctrl+S, Ctrl+P", "save"],
];

/** @param {State} now */
export function helpDialog({ setup, theme, document }) {
  const chooseTheme = (/** @type {string} */ name) => {
    localStorage.setItem("theme", name);
    update({ theme: name });
  };
  return dialog(
    t("help_and_settings"),
    {},
    h(
      "div.pair",
      {},
      select(
        t("interface_language"),
        setup.languages.map((x) => [x, languageName(x)]),
        setup.language,
        chooseLanguage,
      ),
      select(
        t("colours"),
        ["auto", "light", "dark"].map((x) => [x, t(`colours_${x}`)]),
        theme,
        chooseTheme,
      ),
    ),
    h("h3", {}, t("keyboard_heading")),
    h(
      "dl.keys",
      {},
      [...KEYS[document.kind], ...COMMON_KEYS].map(([keys, name]) => [
        h("dt", {}, h("kbd", { dir: "ltr" }, keys)),
        h("dd", {}, t(`keyboard.${name}`)),
      ]),
    ),
    h("p.hint", {}, t("privacy", { folder: setup.folder })),
  );
}
