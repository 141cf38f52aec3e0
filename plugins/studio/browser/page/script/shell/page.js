// The whole page: the bar, the work, messages and dialogs.

/** @import { GridState, ListState, State } from "../types.js" */

import { h } from "../dom.js";
import { newDraft, switchTo } from "../drafts.js";
import { rebusDialog } from "../grid/keys.js";
import { scoreDialog } from "../grid/lists.js";
import { startView } from "../grid/start.js";
import { gridView } from "../grid/view.js";
import { redo, undo } from "../history.js";
import { isBlank } from "../list/editing.js";
import { listView } from "../list/view.js";
import { state, tell, update } from "../store.js";
import { inTurn, stopTask } from "../tasks.js";
import { t } from "../texts.js";
import { button, chooser, noticeList, segments } from "./controls.js";
import { dialog } from "./dialog.js";
import { downloadDialog, showDownload, showInTab } from "./downloading.js";
import { helpDialog } from "./help.js";
import { openDialog, showOpen } from "./opening.js";
import { askForName, confirmDialog, nameDialog, reopen, save } from "./saving.js";

/** @param {State} now */
export function pageTitle({ document }) {
  const title = document.kind === "list" ? document.settings.title : document.puzzle?.title;
  return [title, "cwkit studio"].filter(Boolean).join(" – ");
}

/** @param {State} now */
export function pageView(now) {
  return h("div", {}, bar(now), workView(now), strip(now), dialogView(now), chooser());
}

/** @param {State} now */
function hasContent({ document }) {
  return document.kind === "list" ? !document.rows.every(isBlank) : Boolean(document.puzzle);
}

/** @param {State} now */
function workView(now) {
  const { document } = now;
  if (document.kind === "list") return listView(/** @type {ListState} */ (now));
  return document.puzzle ? gridView(/** @type {GridState} */ (now)) : startView(now, document);
}

/** @param {State} now */
function bar(now) {
  const { document, past, future } = now;
  const disabled = !hasContent(now);
  /** @type {[typeof document.kind, string][]} */
  const kinds = [
    ["list", t("from_list")],
    ["grid", t("from_grid")],
  ];
  return h(
    "header.bar",
    {},
    h("h1", {}, h("img", { src: "icon.svg", alt: "" }), "cwkit"),
    segments(t("way"), kinds, document.kind, switchTo),
    h(
      "div.group",
      {},
      button(t("new"), () => inTurn(() => newDraft(document.kind))),
      button(t("open"), showOpen),
      button(t("save"), save, { disabled }),
      button(t("undo"), undo, { icon: "undo", bare: true, "aria-disabled": past.length === 0 }),
      button(t("redo"), redo, { icon: "redo", bare: true, "aria-disabled": future.length === 0 }),
    ),
    fileView(now),
    h(
      "div.group.outputs",
      {},
      button(t("play"), () => showInTab("html"), { icon: "play", disabled, title: t("play") }),
      button(t("download"), showDownload, { icon: "download", disabled, title: t("download") }),
      button(t("print"), () => showInTab("pdf"), {
        icon: "print",
        title: t("print"),
        disabled,
        classes: { primary: true },
      }),
      button(t("help_and_settings"), () => update({ dialog: { kind: "help" } }), {
        icon: "help",
        bare: true,
      }),
    ),
  );
}

/** @param {State} now */
function fileView({ document, stored }) {
  const { file } = stored;
  if (!file?.writable) return h("p.file", {}, file && h("span", { title: file.path }, file.name));
  const isSaved = file.current && document === stored.document;
  return h(
    "p.file",
    {},
    button(file.name, askForName, {
      classes: { link: true },
      title: `${t("save_as")} ${file.path}`,
    }),
    file.outdated
      ? button(t("reopen"), reopen, { title: t("file_changed") })
      : h("span", {}, t(isSaved ? "saved" : "changed")),
  );
}

/** @param {string} label @param {number | null} progress @param {() => void} stop */
function taskView(label, progress, stop) {
  const known = progress ? { key: "known", value: progress } : {};
  return h(
    "div.task",
    { key: label },
    h("span", {}, label),
    h("progress", { ...known, "aria-hidden": true }),
    button(t("stop"), stop),
  );
}

/** @param {State} now */
function strip({ task, messages, layingOut, edition }) {
  const progress = layingOut?.edition === edition && layingOut.progress;
  const stopLayout = () => update({ layingOut: { edition, progress: "stopped" } });
  return h(
    "footer.strip",
    { "aria-live": "polite" },
    task && taskView(task.label, task.progress, stopTask),
    typeof progress === "number" && taskView(t("laying_out"), progress, stopLayout),
    messages.length > 0 &&
      h(
        "div.messages",
        { key: "messages" },
        noticeList(messages, { tabindex: 0 }),
        button(t("close"), () => tell([]), { icon: "close", bare: true }),
      ),
  );
}

/** @param {State} now */
function dialogView(now) {
  if (now.offline) {
    const { opened } = now.setup;
    const command = h("code", { dir: "ltr" }, "cwkit studio", opened && ` "${opened}"`);
    return dialog(t("stopped"), { fixed: true }, h("p", {}, t("stopped_help")), command);
  }
  switch (now.dialog?.kind) {
    case "open":
      return openDialog(now.dialog.drafts);
    case "name":
      return nameDialog(now.dialog);
    case "confirm":
      return confirmDialog(now.dialog);
    case "download":
      return downloadDialog(now, now.dialog);
    case "rebus":
      return rebusDialog(now.dialog);
    case "score":
      return scoreDialog(now.dialog);
    case "help":
      return helpDialog(now);
    default:
      return null;
  }
}

export function acceptShortcuts() {
  addEventListener("keydown", (event) => {
    if (state.dialog || state.offline) return;
    if (event.key === "Escape") stopTask();
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    // On a keyboard without Latin letters, the key's place decides.
    const letter = /^[a-z]$/i.test(event.key) ? event.key : event.code.replace("Key", "");
    const outputs = hasContent(state) ? { s: save, p: () => showInTab("pdf") } : {};
    /** @type {Record<string, (() => unknown) | undefined>} */
    const acts = { z: event.shiftKey ? redo : undo, y: redo, ...outputs };
    const act = acts[letter.toLowerCase()];
    if (!act) return;
    event.preventDefault();
    act();
  });
}
