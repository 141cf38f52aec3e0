// The current entry, and the words that it could have.

/** @import { Entry, GridState, Word } from "../types.js" */

import { focus, h, withText } from "../dom.js";
import { changeScores } from "../history.js";
import { button } from "../shell/controls.js";
import { icon } from "../shell/icons.js";
import { update } from "../store.js";
import { inTurn } from "../tasks.js";
import { t } from "../texts.js";
import { ban, replace, toggleLock, toggleTheme, write } from "./editing.js";
import { wordsKey } from "./following.js";
import { scoreButton } from "./lists.js";
import { currentEntry, entryName, grid, isComplete, isFull, isLocked, pattern } from "./places.js";

/** @param {GridState} now */
export function wordsView(now) {
  const entry = currentEntry(now);
  if (!entry) return h("p.hint", {}, t("choose_entry"));
  return [
    entryView(now, entry),
    isLocked(now, entry) ? h("p.hint", {}, t("is_locked")) : candidates(now),
  ];
}

/** @param {GridState} now @param {Entry} entry */
function entryView(now, entry) {
  const { puzzle } = now.document;
  const [locked, complete] = [isLocked(now, entry), isComplete(puzzle, entry)];
  const disabled = locked || !complete;
  return h(
    "div.entry",
    { key: "entry" },
    h("h2", {}, h("span.hint", {}, entryName(entry)), h("bdi", {}, pattern(puzzle, entry))),
    complete && scoreButton(entry.answer, now.review?.scores[entry.answer] ?? null),
    h(
      "div.group",
      {},
      button(t("replace"), () => replace(entry), { icon: "shuffle", disabled }),
      button(t("ban"), () => ban(entry), { icon: "ban", disabled, title: t("ban_help") }),
      button(t("lock"), () => toggleLock(entry), {
        icon: "lock",
        disabled: !complete && !locked,
        "aria-pressed": locked,
      }),
      button(t("theme"), () => toggleTheme(entry), {
        icon: "star",
        "aria-pressed": Boolean(entry.theme),
      }),
    ),
  );
}

/** @param {GridState} now */
function candidates(now) {
  const { words } = now;
  const isCurrent = words?.key === wordsKey(now);
  const items = isCurrent ? words.items : [];
  const isDone = isCurrent && words.done;
  const legend = items[0]?.others ? t("replacements_help") : [icon("tick"), t("proved_help")];
  return [
    h(
      "div.legend",
      { key: "legend" },
      h("p.hint", {}, items.length ? legend : t(isDone ? "no_words" : "searching")),
      !isFull(now.document.puzzle) &&
        h("input", {
          type: "search",
          "aria-label": t("having"),
          placeholder: t("having"),
          value: now.having,
          oninput: withText((having) => update({ having })),
        }),
    ),
    h(
      "ul.candidates",
      { key: "words", "aria-busy": !isDone, onkeydown: onKey },
      items.map(wordView),
    ),
  ];
}

/** @param {Word} word @param {number} at */
function wordView({ word, score, proved, others, letters }, at) {
  const key = wordsKey(grid());
  const place = () => {
    inTurn(() => key === wordsKey(grid()) && write(letters));
    inTurn(() => update({ having: "" }));
    focus("#typing");
  };
  return h(
    "li",
    { key: word, classes: { proved } },
    h(
      "button.word",
      { type: "button", tabindex: at ? -1 : 0, onclick: place },
      proved ? [icon("tick"), h("span.unseen", {}, t("proved_help"))] : h("span.icon"),
      h("bdi", {}, word),
      Boolean(others?.length) &&
        h(
          "span.hint",
          { title: others?.join(", "), dir: "auto" },
          `+${others?.length}: ${others?.join(", ")}`,
        ),
    ),
    scoreButton(word, score, { tabindex: -1 }),
    button(t("ban_word", { word }), () => inTurn(() => changeScores({ [word]: 0 })), {
      icon: "ban",
      bare: true,
      tabindex: -1,
    }),
  );
}

/**
 * The arrows move among the words and their buttons.
 * @param {KeyboardEvent} event
 */
function onKey(event) {
  const buttons = [.../** @type {HTMLElement} */ (event.currentTarget).querySelectorAll("button")];
  const right = document.dir === "rtl" ? -1 : 1;
  const step = { ArrowDown: 3, ArrowUp: -3, ArrowRight: right, ArrowLeft: -right }[event.key];
  if (event.key === "Escape") focus("#typing");
  if (!step) return;
  buttons[buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + step]?.focus();
  event.preventDefault();
}
