// New work, earlier drafts, and files that are chosen or dropped.

/** @import { Recent } from "../types.js" */

import { ask, upload } from "../api.js";
import { h } from "../dom.js";
import { newDraft, showDraft } from "../drafts.js";
import { addWordList } from "../grid/lists.js";
import { addPicture, isBlank, namedPictures, takeList } from "../list/editing.js";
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
    takeFiles(files, joinsList);
  });
}

/**
 * Pictures come last, since a quiz among the files may name them.
 * @param {File[]} files
 * @param {boolean} joinsList
 * @param {string} [row]
 */
function takeFiles(files, joinsList, row) {
  const { picture = [], other = [] } = Object.groupBy(files, (x) =>
    x.type.startsWith("image/") ? "picture" : "other",
  );
  for (const file of other) {
    const isWordList = state.tab === "lists" || /\.(dict|words)(\.gz)?$/i.test(file.name);
    inTurn(() =>
      isWordList && state.document.kind === "grid" ? addWordList(file) : openFile(file, joinsList),
    );
  }
  for (const file of picture) inTurn(() => placePicture(file, other.length ? undefined : row));
}

/** @param {File} file @param {boolean} joinsList */
async function openFile(file, joinsList) {
  const { document, notices } = await upload("document", file);
  const own = state.document;
  if (joinsList && document.kind === "list" && own.kind === "list") {
    const added = notice("rows_added", { name: file.name, count: document.rows.length });
    takeList(document);
    tell(own.rows.every(isBlank) ? notices : [added, ...notices]);
  } else {
    await newDraft(document, notices);
  }
}

/** @param {File} file @param {string | undefined} dropped The row that it was dropped on. */
async function placePicture(file, dropped) {
  const rows = state.document.kind === "list" ? state.document.rows : [];
  const naming = rows.filter((row) => namedPictures(row).some(({ name }) => name === file.name));
  const ids = naming.length ? naming.map(({ id }) => id) : dropped ? [dropped] : [];
  if (ids.length === 0) tell([notice("drop_on_clue")]);
  for (const id of ids) await addPicture(id, file);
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
    takeFiles(files, true, rowAt(event)?.dataset.row);
  });
}
