// The first screen of a grid: a theme, an empty grid or a file.

/** @import { GridDocument, State } from "../types.js" */

import { focus, h, withText } from "../dom.js";
import { button, input, labelled, select } from "../shell/controls.js";
import { chooseDocument } from "../shell/opening.js";
import { languageName, t } from "../texts.js";
import { rulesChoice } from "./check.js";
import { change, start } from "./editing.js";
import { listChoices } from "./lists.js";

/** Their lengths pair up in a grid of 15. The default list is English. */
const EXAMPLE_THEME = "Palm reader\nAsh Wednesday\nElder brother\nPine marten";

/** @param {State} now @param {GridDocument} document */
export function startView(now, document) {
  const begin = async (/** @type {boolean} */ designed) => {
    await start(designed);
    focus("#typing");
  };
  const lengths = document.theme
    .split("\n")
    .map((line) => line.match(/[\p{L}\p{N}]/gu)?.length ?? 0);
  /** @type {[string, string][]} */
  const languages = now.setup.list_languages.map((code) => [
    code === "en" ? "" : code,
    languageName(code),
  ]);
  return h(
    "main.work.of-start",
    { key: `${now.id} start` },
    h(
      "div.card",
      {},
      h("h2", {}, t("new_grid")),
      labelled(
        t("theme_answers"),
        h("textarea", {
          rows: 5,
          dir: "auto",
          "data-first": true,
          placeholder: EXAMPLE_THEME,
          value: document.theme,
          oninput: withText((theme) => change({ theme }, "theme")),
        }),
      ),
      h(
        "p.hint",
        {},
        document.theme.trim()
          ? t("theme_lengths", { lengths: lengths.filter(Boolean).join(", ") })
          : [
              t("theme_help"),
              " ",
              button(t("use_example"), () => change({ theme: EXAMPLE_THEME }), {
                classes: { link: true },
              }),
            ],
      ),
      h(
        "div.fields",
        {},
        input(t("size"), document.size, (size) => change({ size }, "size"), {
          placeholder: "15, 11x13",
        }),
        rulesChoice(now, document),
        select(t("settings.language"), languages, document.language, (language) =>
          change({ language, lists: [""] }),
        ),
      ),
      listChoices(now, document),
      h(
        "div.actions",
        {},
        button(t("choose_file"), () => chooseDocument(false)),
        button(t("empty_grid"), () => begin(false)),
        button(t("design"), () => begin(true), { classes: { primary: true } }),
      ),
    ),
  );
}
