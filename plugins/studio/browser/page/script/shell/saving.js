// Save: to the opened file, or under a name in the studio's folder.

/** @import { Dialog, SaveRequest } from "../types.js" */

import { ask } from "../api.js";
import { h } from "../dom.js";
import { showDraft } from "../drafts.js";
import { state, tell, update } from "../store.js";
import { flush } from "../syncing.js";
import { inTurn } from "../tasks.js";
import { notice, t } from "../texts.js";
import { button, input, noticeList, SELECTED, select } from "./controls.js";
import { closeDialog, dialog, submitRow } from "./dialog.js";
import { lossesIn } from "./downloading.js";

export function save() {
  if (state.stored.file?.writable) send({});
  else askForName();
}

export function askForName() {
  const { document, stored } = state;
  const title = document.kind === "list" ? document.settings.title : document.puzzle?.title;
  const name = stored.file?.name.replace(/\.\w+$/, "") ?? String(title || t("untitled"));
  update({ dialog: { kind: "name", name, format: "json" } });
}

/** @param {SaveRequest} request */
function send(request) {
  closeDialog();
  inTurn(async () => {
    await flush();
    const { question, file } = await ask("save", {
      draft: state.id,
      document: state.document,
      ...request,
    });
    if (question) {
      const { consent, danger } = question;
      const losses = lossesIn(question);
      update({ dialog: { kind: "confirm", request: { ...request, consent }, danger, losses } });
      return;
    }
    update({ stored: { ...state.stored, file } });
    if (request.name) tell([notice("saved_as", { path: file.path })]);
  });
}

/** @param {Dialog & { kind: "name" }} own */
export function nameDialog(own) {
  /** @type {[string, string][]} */
  const formats = [["json", t("as_json")]];
  if (state.document.kind === "list") formats.push(["cwf", t("as_cwf")]);
  return dialog(
    t("save"),
    { submit: () => send({ name: own.name, format: own.format }) },
    input(t("name"), own.name, (name) => update({ dialog: { ...own, name } }), {
      required: true,
      ...SELECTED,
    }),
    select(t("format"), formats, own.format, (format) => update({ dialog: { ...own, format } })),
    h("p.hint", {}, t("save_help", { folder: state.setup.folder })),
    submitRow(t("save")),
  );
}

/** Opens the draft's file as it is now. The draft stays under Open. */
export function reopen() {
  closeDialog();
  inTurn(async () => {
    const { id, notices } = await ask("reopen", { id: state.id });
    await showDraft(id, notices);
  });
}

/** @param {Dialog & { kind: "confirm" }} own */
export function confirmDialog({ request, danger, losses }) {
  const canReopen = danger === "file_changed" && !request.name;
  return dialog(
    t("save_question"),
    { submit: () => send(request) },
    noticeList(danger ? [{ ...notice(danger), fault: true }, ...losses] : losses),
    h(
      "div.actions",
      {},
      button(t("cancel"), closeDialog),
      canReopen && button(t("reopen"), reopen),
      button(t("save_as"), askForName),
      h("button.primary", { type: "submit", autofocus: !danger }, t("save_anyway")),
    ),
  );
}
