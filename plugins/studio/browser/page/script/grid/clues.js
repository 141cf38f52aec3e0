// The table in which clues are written.

/** @import { Entry, GridState } from "../types.js" */

import { withClue } from "../clues.js";
import { h, withText } from "../dom.js";
import { noticeList } from "../shell/controls.js";
import { t } from "../texts.js";
import { changeEntry } from "./editing.js";
import { moveToEntry } from "./keys.js";
import { currentEntry, entryName, isComplete, pattern } from "./places.js";

/** Their findings name each entry that they are about. */
const RULES_FOR_ROWS = ["answer-in-clue", "repeat", "stem"];

/** @param {GridState} now */
export function cluesView(now) {
  const numbered = now.document.puzzle.entries.map((entry, at) => ({ entry, at }));
  const current = currentEntry(now);
  const lists = Map.groupBy(numbered, ({ entry }) => entry.direction);
  return [...lists].map(([direction, items]) =>
    h(
      "table.clues",
      { key: direction },
      h("caption", {}, t(direction === "other" ? "other_clues" : direction)),
      h(
        "tbody",
        {},
        items.map(({ entry, at }) => rowView(now, entry, at, entry === current)),
      ),
    ),
  );
}

/** @param {GridState} now @param {Entry} entry @param {number} at @param {boolean} isCurrent */
function rowView({ document, review, setup }, entry, at, isCurrent) {
  const findings = (review?.findings ?? []).filter(
    ({ rule, message }) =>
      RULES_FOR_ROWS.includes(rule) &&
      ` ${message}`.includes(` ${entry.number}-${entry.direction}`),
  );
  const name = entryName(entry);
  const head = document.puzzle.entries.find((x) => x.continued?.includes(at));
  const score = isComplete(document.puzzle, entry) ? review?.scores[entry.answer] : undefined;
  const isWeak = (score ?? 0) < setup.rules[document.rules];
  return h(
    "tr",
    { classes: { current: isCurrent } },
    h(
      "th",
      { scope: "row" },
      h("span.hint", {}, entry.number),
      h(
        "bdi",
        { key: isCurrent, mounted: isCurrent ? bringIntoView : null },
        pattern(document.puzzle, entry),
      ),
    ),
    h(
      "td",
      {},
      h("textarea", {
        rows: 1,
        dir: "auto",
        "aria-label": name,
        value: entry.clue,
        placeholder: head && t("see", { label: entryName(head) }),
        onfocus: () => moveToEntry(entry),
        onkeydown: onKey,
        oninput: withText((clue) => changeEntry(at, (old) => withClue(old, clue), `clue ${at}`)),
      }),
      noticeList(findings.map(({ message, advice }) => ({ cause: message, fault: !advice }))),
    ),
    h(
      "td",
      {},
      h("input", {
        type: "text",
        tabindex: entry.enumeration ? 0 : -1,
        "aria-label": `${name}: ${t("enumeration")}`,
        title: t("enumeration"),
        placeholder: entry.cells.length || null,
        value: entry.enumeration ?? "",
        oninput: withText((enumeration) =>
          changeEntry(at, (old) => ({ ...old, enumeration }), `lengths ${at}`),
        ),
      }),
    ),
    h(
      "td.points.hint",
      { title: t("score"), classes: { weak: isWeak } },
      score === null ? "?" : score,
    ),
  );
}

/** @param {Element} element */
function bringIntoView(element) {
  queueMicrotask(() => element.closest("tr")?.scrollIntoView({ block: "nearest" }));
}

/**
 * Enter goes to the next clue, and the right arrow from a clue's end to its lengths.
 * @param {KeyboardEvent} event
 */
function onKey(event) {
  const field = /** @type {HTMLTextAreaElement} */ (event.target);
  const fields = [...document.querySelectorAll(".clues textarea")];
  const isAtEnd = field.selectionStart === field.value.length;
  if (event.isComposing || event.shiftKey) return;
  if (event.key === "Enter")
    /** @type {HTMLElement | undefined} */ (fields[fields.indexOf(field) + 1])?.focus();
  else if (event.key === "ArrowRight" && isAtEnd)
    field.closest("tr")?.querySelector("input")?.focus();
  else return;
  event.preventDefault();
}
