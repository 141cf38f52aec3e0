// The sheet's pages, as pictures.

/** @import { Box, Child, State } from "../types.js" */

import { h } from "../dom.js";
import { checkbox } from "../shell/controls.js";
import { update } from "../store.js";
import { t } from "../texts.js";

/** @param {State} now */
export function answersSwitch({ solved }) {
  return checkbox(t("show_answers"), solved, (on) => update({ solved: on }), { key: "answers" });
}

/**
 * @param {State} now
 * @param {(grid: Box) => Child} [overlay] What lies over the first grid, whose box is in shares of
 *   its page.
 */
export function pagesView({ sheet, edition }, overlay) {
  const pages = sheet?.pages ?? [];
  const first = pages.findIndex((page) => page.grid);
  return h(
    "div.pages",
    {
      key: "pages",
      tabindex: 0,
      role: "group",
      "aria-label": t("sheet"),
      "aria-busy": sheet?.edition !== edition,
    },
    pages.map(({ address, box, grid }, at) =>
      h(
        "div.page",
        { vars: { ratio: box[2] / box[3] } },
        h("img", { src: address, alt: t("page_number", { number: at + 1 }), draggable: "false" }),
        at === first &&
          grid &&
          overlay?.(/** @type {Box} */ (grid.map((x, axis) => x / box[2 + (axis % 2)]))),
      ),
    ),
  );
}
