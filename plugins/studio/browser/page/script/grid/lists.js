// The word lists that fills use, and the personal one.

/** @import { Dialog, GridDocument, GridState, Node, State } from "../types.js" */

import { upload } from "../api.js";
import { h } from "../dom.js";
import { changeScores, sendScores } from "../history.js";
import { button, checkbox, chooseFiles, input, labelled, SELECTED } from "../shell/controls.js";
import { closeDialog, dialog, submitRow } from "../shell/dialog.js";
import { state, tell, update } from "../store.js";
import { inTurn, runTask } from "../tasks.js";
import { notice, t } from "../texts.js";
import { change } from "./editing.js";

const MOST_SHOWN = 500;

/** @param {string} name @param {boolean} isUsed */
function use(name, isUsed) {
  const others = /** @type {GridDocument} */ (state.document).lists.filter((x) => x !== name);
  change({ lists: isUsed ? [...others, name] : others });
}

/** @param {File} file */
export async function addWordList(file) {
  const answer = await runTask(t("reading"), (how) => upload("words", file, how));
  if (!answer) return;
  await sendScores({});
  use(answer.name, true);
  const count = answer.length.toLocaleString(state.setup.language);
  tell([notice("list_added", { name: answer.name, count }), ...answer.notices]);
}

/** @param {State} now @param {GridDocument} document */
export function listChoices({ lists }, document) {
  const choose = () =>
    chooseFiles("", (files) => files.map((file) => inTurn(() => addWordList(file))));
  return h(
    "div.list-choices",
    { key: "lists" },
    [
      ...new Set([
        "",
        ...lists.names.filter((x) => !document.lists.includes(x)),
        ...document.lists,
      ]),
    ].map((name) =>
      checkbox(name || t("default_list"), document.lists.includes(name), (on) => use(name, on)),
    ),
    button(t("add_list"), choose),
  );
}

/** @param {GridState} now */
export function listsView(now) {
  const { document, lists, setup } = now;
  const setLeast = (/** @type {Event} */ event) => {
    const field = /** @type {HTMLInputElement} */ (event.target);
    if (field.value && field.validity.valid)
      change({ min_score: field.valueAsNumber }, "min_score");
  };
  const words = Object.entries(lists.personal).sort(([one], [other]) => one.localeCompare(other));
  return [
    listChoices(now, document),
    h("p.hint", {}, t("lists_help")),
    labelled(
      t("min_score"),
      h("input", {
        type: "number",
        min: 0,
        max: 1e9,
        value: String(document.min_score),
        onchange: setLeast,
      }),
    ),
    h("h2", {}, t("personal_list")),
    h("p.hint", {}, t("personal_help", { folder: setup.folder })),
    h(
      "p",
      {},
      button(t("add_word"), () => update({ dialog: { kind: "score", word: "", score: "60" } })),
    ),
    h(
      "ul.personal",
      {},
      words.slice(0, MOST_SHOWN).map(([word, score]) =>
        h(
          "li",
          { key: word },
          h("bdi", {}, word),
          scoreButton(word, score),
          button(t("unlist_word", { word }), () => inTurn(() => changeScores({ [word]: null })), {
            icon: "close",
            bare: true,
          }),
        ),
      ),
      words.length > MOST_SHOWN && h("li.hint", {}, `+${words.length - MOST_SHOWN}`),
    ),
  ];
}

/**
 * Shows a word's score, which is `null` if no list has it.
 * @param {string} word
 * @param {number | null} score
 * @param {Node["props"]} [props]
 */
export function scoreButton(word, score, props = {}) {
  const text = score === 0 ? t("banned") : String(score ?? t("unlisted"));
  const weakBelow = state.setup.rules[/** @type {GridDocument} */ (state.document).rules];
  const open = () => update({ dialog: { kind: "score", word, score: String(score ?? 50) } });
  const title = t("change_score", { word });
  return button(text, open, {
    ...props,
    title,
    "aria-label": `${text}: ${title}`,
    classes: { score: true, weak: (score ?? 0) < weakBelow },
  });
}

/** @param {Dialog & { kind: "score" }} own */
export function scoreDialog(own) {
  const submit = () => {
    closeDialog();
    inTurn(() => changeScores({ [own.word]: Number(own.score) }));
  };
  const limits = { type: "number", min: 0, max: 1e9, required: true };
  return dialog(
    t("personal_list"),
    { submit },
    h(
      "div.pair",
      {},
      input(t("word"), own.word, (word) => update({ dialog: { ...own, word } }), {
        required: true,
      }),
      input(t("score"), own.score, (score) => update({ dialog: { ...own, score } }), {
        ...limits,
        ...SELECTED,
        autofocus: Boolean(own.word),
      }),
    ),
    h("p.hint", {}, t("score_help")),
    submitRow(t("ok")),
  );
}
