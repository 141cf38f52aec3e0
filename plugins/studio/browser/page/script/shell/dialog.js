// The frame of every dialog.

/** @import { Child } from "../types.js" */

import { h } from "../dom.js";
import { update } from "../store.js";
import { t } from "../texts.js";
import { button } from "./controls.js";

/** Closes it natively first, which gives the focus back to where it was. */
export function closeDialog() {
  document.querySelector("dialog")?.close();
  update({ dialog: null, made: null });
}

/**
 * @param {string} title
 * @param {{ submit?: () => unknown, fixed?: boolean }} how A `fixed` one cannot be closed.
 * @param {...Child} content
 */
export function dialog(title, { submit, fixed }, ...content) {
  const open = (/** @type {HTMLDialogElement} */ element) => element.showModal();
  return h(
    "dialog",
    {
      key: title,
      "aria-labelledby": "dialog-title",
      closedby: fixed ? "none" : null,
      mounted: open,
      oncancel: (/** @type {Event} */ event) => (fixed ? event.preventDefault() : closeDialog()),
    },
    h(
      "form",
      {
        onsubmit: (/** @type {Event} */ event) => {
          event.preventDefault();
          submit?.();
        },
      },
      h("h2", { id: "dialog-title" }, title),
      content,
      !fixed &&
        button(t("close"), closeDialog, { icon: "close", bare: true, classes: { corner: true } }),
    ),
  );
}

/**
 * The buttons that end a dialog with a form.
 * @param {string} label
 */
export function submitRow(label) {
  return h(
    "div.actions",
    {},
    button(t("cancel"), closeDialog),
    h("button.primary", { type: "submit" }, label),
  );
}
