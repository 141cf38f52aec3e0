// Print, Play and Download.

/** @import { Answer, Dialog, Format, Notice, State } from "../types.js" */

import { ask, Refusal } from "../api.js";
import { h, withText } from "../dom.js";
import { state, tell, update } from "../store.js";
import { follow, runTask } from "../tasks.js";
import { notice, t, textOr } from "../texts.js";
import { checkbox, labelled, noticeList, setting } from "./controls.js";
import { closeDialog, dialog } from "./dialog.js";

/** @type {Record<string, string>} Formats whose names are the same in every language. */
const PRODUCTS = {
  acrosstext: "Across Lite",
  puz: "Across Lite",
  jpz: "Crossword Compiler",
  xml: "Crossword Compiler",
  exolve: "Exolve",
  ipuz: "ipuz",
  xd: "xd",
};

/**
 * Returns the exporter's losses, after the studio's own.
 * @param {Answer} answer
 * @returns {Notice[]}
 */
export function lossesIn({ reasons, losses }) {
  return [...reasons.map((/** @type {string} */ key) => notice(key)), ...losses];
}

/**
 * Shows the sheet or the player in a new tab.
 * @param {"pdf" | "html"} format
 */
export async function showInTab(format) {
  const tab = open(); // now, since a browser allows it only at a click
  const made = await runTask(t("preparing"), (how) =>
    ask("export", { document: state.document, format }, how),
  );
  if (!made) return tab?.close();
  tell(made.losses);
  if (!tab) return showDownload(format);
  tab.opener = null;
  tab.location.href = new URL(`${made.address}?show`, location.href).href;
}

export function showDownload(format = "pdf") {
  update({ dialog: { kind: "download", format, solved: false, options: {} }, made: null });
}

/** The file is made as soon as it is chosen, so that its losses show before it is taken. */
export function followDownload() {
  follow(
    ({ dialog: own, edition }) =>
      own?.kind === "download" ? JSON.stringify([own, edition]) : null,
    async (signal) => {
      update({ made: null });
      try {
        const answer = await ask(
          "export",
          { ...state.dialog, document: state.document },
          { signal },
        );
        update({ made: { name: answer.name, address: answer.address, losses: lossesIn(answer) } });
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        update({ made: { faults: error.faults } });
      }
    },
  );
}

/** @param {State} now @param {Dialog & { kind: "download" }} own */
export function downloadDialog({ setup, made }, own) {
  const change = (/** @type {Partial<typeof own>} */ changes) =>
    update({ dialog: { ...own, ...changes }, made: null });
  const format = setup.formats.find(({ name }) => name === own.format) ?? setup.formats[0];
  const group = (/** @type {string} */ label, /** @type {boolean} */ pages) =>
    h("optgroup", { label }, setup.formats.filter((x) => x.is_page === pages).map(option));
  const file = made && "address" in made ? made : null;
  return dialog(
    t("download"),
    {},
    labelled(
      t("format"),
      h(
        "select",
        { value: format.name, onchange: withText((name) => change({ format: name, options: {} })) },
        group(t("for_solvers"), true),
        group(t("for_programs"), false),
      ),
    ),
    format.is_page && checkbox(t("with_answers"), own.solved, (solved) => change({ solved })),
    format.options.map((field) =>
      setting(field, own.options[field.name], (value) =>
        change({ options: { ...own.options, [field.name]: value } }),
      ),
    ),
    h("div.losses", { role: "status" }, lossesView(made)),
    h(
      "div.actions",
      {},
      h(
        "a.button.primary",
        {
          href: file?.address,
          download: file?.name,
          role: file ? null : "link",
          "aria-disabled": !file,
          onclick: () => file && setTimeout(closeDialog),
        },
        file ? t("download_file", { name: file.name }) : t("download"),
      ),
    ),
  );
}

/** @param {Format} format */
function option({ name, extension, summary }) {
  return h(
    "option",
    { value: name },
    `${textOr(`formats.${name}`, PRODUCTS[name] ?? (summary || name))} (${extension || name})`,
  );
}

/** @param {State["made"]} made */
function lossesView(made) {
  if (!made) return h("p.hint", {}, t("preparing"));
  if ("faults" in made) return noticeList(made.faults);
  if (made.losses.length === 0) return h("p.good", {}, t("no_losses"));
  return [h("h3", {}, t("losses")), noticeList(made.losses)];
}
