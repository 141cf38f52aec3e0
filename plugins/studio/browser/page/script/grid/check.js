// The editor's check and the grid's figures.

/** @import { Finding, GridDocument, GridState, State } from "../types.js" */

import { h } from "../dom.js";
import { capitalised, noticeList, select } from "../shell/controls.js";
import { update } from "../store.js";
import { t } from "../texts.js";
import { change } from "./editing.js";

const MAIN_FIGURES = ["words", "blocks", "three_letter_words", "mean_length", "mean_score"];
const OTHER_FIGURES = [
  "lowest_score",
  "cheater_blocks",
  "unchecked_cells",
  "theme_cells",
  "missing_letters",
];

/** @param {State} now @param {GridDocument} document */
export function rulesChoice({ setup }, document) {
  const names = Object.keys(setup.rules);
  return select(
    t("rules"),
    names.map((x) => [x, t(`choices.rules_${x}`)]),
    document.rules,
    (rules) => change({ rules }),
  );
}

/** @param {State} now @param {string[]} [names] */
export function figures({ review, setup }, names = MAIN_FIGURES) {
  const number = new Intl.NumberFormat(setup.language, { maximumFractionDigits: 2 });
  return h(
    "dl.figures",
    { key: "figures" },
    names.map((name) => {
      const value = review?.stats?.[name];
      return h(
        "div",
        {},
        h("dt", {}, t(`figures.${name}`)),
        h("dd", {}, typeof value === "number" ? number.format(value) : value || "–"),
      );
    }),
  );
}

/** @param {State} now */
export function problemCount({ review }) {
  return review ? review.problems.length + review.findings.filter((x) => !x.advice).length : 0;
}

/** @param {GridState} now */
export function checkView(now) {
  const { findings = [], problems = [], stats } = now.review ?? {};
  const lengths = Object.entries(stats?.lengths ?? {});
  const most = Math.max(...lengths.map(([, count]) => count));
  return [
    rulesChoice(now, now.document),
    now.review && problemCount(now) === 0 && h("p.good", { key: "good" }, t("no_problems")),
    noticeList(
      problems.map((problem) => ({ ...problem, fault: true })),
      { key: "problems" },
    ),
    h("ul.findings", { lang: "en", dir: "ltr" }, findings.map(findingView)),
    figures(now, OTHER_FIGURES),
    h("h2", {}, t("word_lengths")),
    h(
      "dl.lengths",
      {},
      lengths.map(([length, count]) =>
        h("div", {}, h("dt", {}, length), h("dd", { vars: { share: count / most } }, count)),
      ),
    ),
  ];
}

/**
 * Choosing one shows its cells in the grid.
 * @param {Finding} finding
 */
function findingView({ message, hint, cells, advice }) {
  return h(
    "li",
    { classes: { fault: !advice } },
    h(
      "button",
      { type: "button", onclick: () => update({ shown: cells }) },
      capitalised(message),
      hint && h("span.hint", {}, capitalised(hint)),
    ),
  );
}
