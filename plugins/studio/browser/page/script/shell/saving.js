// Save: to the opened file, or under a name in the studio's folder.

/** @import { Dialog, SaveRequest } from "../types.js" */

import { ask } from "../api.js";
import { h } from "../dom.js";
import { state, tell, update } from "../store.js";
import { flush } from "../syncing.js";
import { inTurn } from "../tasks.js";
import { notice, t } from "../texts.js";
import { button, input, noticeList, select } from "./controls.js";
import { closeDialog, dialog, submitRow } from "./dialog.js";

export function save() {
  if (state.stored.file?.writable) send({});
  else askForName();
}

function askForName() {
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
      const { consent, reasons, losses } = question;
      update({ dialog: { kind: "confirm", request: { ...request, consent }, reasons, losses } });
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
    input(t("name"), own.name, (name) => update({ dialog: { ...own, name } }), { required: true }),
    select(t("format"), formats, own.format, (format) => update({ dialog: { ...own, format } })),
    h("p.hint", {}, t("save_help", { folder: state.setup.folder })),
    submitRow(t("save")),
  );
}

/** @param {Dialog & { kind: "confirm" }} own */
export function confirmDialog({ request, reasons, losses }) {
  return dialog(
    t("save_question"),
    { submit: () => send(request) },
    noticeList([...reasons.map((key) => notice(key)), ...losses]),
    h(
      "div.actions",
      {},
      button(t("cancel"), closeDialog),
      button(t("save_copy"), askForName),
      h("button.primary", { type: "submit" }, t("save_anyway")),
    ),
  );
}
