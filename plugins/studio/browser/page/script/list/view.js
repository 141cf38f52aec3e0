// The list and its settings, beside the sheet.

/** @import { Field, ListState } from "../types.js" */

import { focus, h } from "../dom.js";
import { arrangingBar, wordHandles } from "../sheet/arranging.js";
import { answersSwitch, pagesView } from "../sheet/pages.js";
import { button, noticeList, setting, settingsGrid } from "../shell/controls.js";
import { chooseDocument } from "../shell/opening.js";
import { edit } from "../store.js";
import { t } from "../texts.js";
import { changeSetting, example, isBlank, settings, swapColumns } from "./editing.js";
import { rowsView } from "./rows.js";

const HEADING = ["title", "solution"];
const COMMON = ["style", "paper", "word_bank", "key"];
/** The studio always leaves a faulty row out, and says so at the row. */
const UNUSED = ["skip_bad"];

/** @param {ListState} now */
export function listView(now) {
  const { document, sheet, setup } = now;
  const fields = [...setup.quiz, ...setup.sheet];
  const messages = sheet && !sheet.isExample ? sheet.messages : [];
  const values = settings();
  const control = (/** @type {Field} */ field) =>
    setting(
      field,
      values[field.name],
      (value) => changeSetting(field.name, value),
      messages.filter((x) => x.setting === field.name),
    );
  const named = (/** @type {string[]} */ names) =>
    names.flatMap((name) => fields.filter((x) => x.name === name));
  const others = fields.filter(({ name }) => ![...HEADING, ...COMMON, ...UNUSED].includes(name));
  const hidden = messages.filter(
    (x) => !x.row && ![...HEADING, ...COMMON].includes(x.setting ?? ""),
  );
  const isEmpty = document.rows.every(isBlank);
  const useExample = () => {
    edit(example());
    focus(".rows .answer");
  };
  return h(
    "main.work.of-list",
    { key: now.id },
    h(
      "section.editor",
      { "aria-label": t("from_list") },
      h("div.pair", { key: "heading" }, named(HEADING).map(control)),
      h(
        "div.scroller",
        { key: "rows" },
        h(
          "div.columns",
          {},
          h("span", {}, t("answer")),
          h("span", {}, t("clue")),
          button(t("swap"), swapColumns, { icon: "swap", bare: true, disabled: isEmpty }),
        ),
        rowsView(now),
        isEmpty &&
          h(
            "div.welcome",
            { key: "welcome" },
            h("p", {}, t("list_help")),
            h(
              "div.group",
              {},
              button(t("choose_file"), () => chooseDocument(true)),
              button(t("use_example"), useExample),
            ),
          ),
      ),
      h(
        "div.settings",
        { key: "settings" },
        h("div.common", {}, named(COMMON).map(control)),
        h("details", {}, h("summary", {}, t("more_settings")), settingsGrid(others, control)),
      ),
    ),
    h(
      "section.preview",
      { "aria-label": t("sheet") },
      h(
        "div.toolbar",
        { key: "bar" },
        isEmpty ? h("p.hint", {}, t("example_note")) : arrangingBar(now),
        answersSwitch(now),
      ),
      h("div", { key: "notices", role: "status" }, noticeList(hidden)),
      pagesView(now, (box) => !isEmpty && wordHandles(now, box)),
    ),
  );
}
