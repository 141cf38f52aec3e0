// New work, earlier drafts, and files that are chosen or dropped.

/** @import { Recent } from "../types.js" */

import { ask, upload } from "../api.js";
import { h } from "../dom.js";
import { newDraft, showDraft } from "../drafts.js";
import { addWordList } from "../grid/lists.js";
import { addPicture, takeList } from "../list/editing.js";
import { state, tell, update } from "../store.js";
import { inTurn } from "../tasks.js";
import { notice, t } from "../texts.js";
import { button, chooseFiles } from "./controls.js";
import { closeDialog, dialog } from "./dialog.js";

export function showOpen() {
  inTurn(async () =>
    update({ dialog: { kind: "open", drafts: (await ask("recent", {})).drafts } }),
  );
}

/** @param {Recent[]} drafts */
export function openDialog(drafts) {
  const when = new Intl.DateTimeFormat(state.setup.language, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const line = (/** @type {Recent} */ { id, kind, title, file, time }) =>
    h(
      "button",
      { type: "button", onclick: () => inTurn(() => showDraft(id)) },
      h("b", { dir: "auto" }, title),
      h(
        "span.hint",
        {},
        [t(`from_${kind}`), file?.name, when.format(time * 1000)].filter(Boolean).join(" · "),
      ),
    );
  return dialog(
    t("open"),
    {},
    h(
      "p",
      {},
      button(t("choose_file"), () => chooseDocument(false), { classes: { primary: true } }),
    ),
    h("p.hint", {}, t("open_help")),
    drafts.length > 0 && [
      h("h3", {}, t("recent")),
      h(
        "ul.choices",
        {},
        drafts.map((x) => h("li", {}, line(x))),
      ),
    ],
  );
}

/** @param {boolean} joinsList Whether a quiz's rows are added to the list that is in view. */
export function chooseDocument(joinsList) {
  chooseFiles("", (files) => {
    closeDialog();
    for (const file of files) inTurn(() => openFile(file, joinsList));
  });
}

/** @param {File} file @param {boolean} joinsList */
export async function openFile(file, joinsList) {
  const { document, notices } = await upload("document", file);
  if (joinsList && document.kind === "list" && state.document.kind === "list") {
    takeList(document);
    tell(notices);
  } else {
    await newDraft(document, notices);
  }
}

/** A picture goes to the row that it is dropped on, and a word list to the grid's lists. */
export function acceptDrops() {
  const rowAt = (/** @type {Event} */ event) =>
    /** @type {HTMLElement | null} */ (
      /** @type {Element} */ (event.target).closest?.("[data-row]")
    );
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0 || state.offline) return;
    event.preventDefault();
    const row = rowAt(event)?.dataset.row;
    for (const file of files) inTurn(() => take(file, row));
  });
}

/** @param {File} file @param {string | undefined} row */
function take(file, row) {
  if (file.type.startsWith("image/")) {
    return row ? addPicture(row, file) : tell([notice("drop_on_clue")]);
  }
  const isWordList = state.tab === "lists" || /\.(dict|words)(\.gz)?$/i.test(file.name);
  return isWordList && state.document.kind === "grid" ? addWordList(file) : openFile(file, true);
}
