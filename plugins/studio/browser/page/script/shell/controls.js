// Buttons, fields and messages, as every view shows them.

/** @import { Child, Field, Node, Notice, Value } from "../types.js" */
/** @import { Icon } from "./icons.js" */

import { h, withText } from "../dom.js";
import { state } from "../store.js";
import { languageName, t, textOr } from "../texts.js";
import { icon } from "./icons.js";

/**
 * @param {string} label @param {() => unknown} act
 * @param {Node["props"] & { icon?: Icon, bare?: boolean }} [props] A `bare` one shows only its
 *   icon.
 */
export function button(label, act, { icon: name, bare, classes, ...props } = {}) {
  const named = bare ? { "aria-label": label, title: label } : {};
  return h(
    "button",
    { type: "button", onclick: () => act(), classes: { bare, ...classes }, ...named, ...props },
    name && icon(name),
    !bare && h("span", {}, label),
  );
}

/**
 * Buttons of which one is on.
 * @template {string} T
 * @param {string} label
 * @param {[T, Child][]} options
 * @param {T} chosen
 * @param {(value: T) => unknown} choose
 */
export function segments(label, options, chosen, choose) {
  return h(
    "div.segments",
    { role: "group", "aria-label": label },
    options.map(([value, text]) =>
      h(
        "button",
        { type: "button", "aria-pressed": value === chosen, onclick: () => choose(value) },
        text,
      ),
    ),
  );
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(on: boolean) => unknown} set
 * @param {Node["props"]} [props]
 */
export function checkbox(label, checked, set, props = {}) {
  const box = h("input", { type: "checkbox", checked, onchange: () => set(!checked) });
  return h("label.switch", props, box, h("span", {}, label));
}

/**
 * @param {string} label
 * @param {[string, string][]} options
 * @param {string} value
 * @param {(value: string) => void} set
 */
export function select(label, options, value, set) {
  const items = options.map(([name, text]) => h("option", { value: name }, text));
  return labelled(label, h("select", { value, onchange: withText(set) }, items));
}

/**
 * @param {string} label
 * @param {string} value
 * @param {(text: string) => void} set
 * @param {Node["props"]} [props]
 */
export function input(label, value, set, props = {}) {
  const own = { type: "text", dir: "auto", autocomplete: "off", ...props };
  return labelled(label, h("input", { ...own, value, oninput: withText(set) }));
}

/** The props of a field whose text is to be typed over. */
export const SELECTED = {
  onfocus: (/** @type {Event} */ event) => /** @type {HTMLInputElement} */ (event.target).select(),
};

/** @param {string} label @param {Node} control */
export function labelled(label, control) {
  return h("label.field", {}, h("span", {}, label), control);
}

/**
 * A setting's control, from its declaration. One without a translation shows its own name and help.
 * @param {Field} field @param {Value | undefined} own @param {(value: Value) => void} set
 * @param {Notice[]} [notices]
 */
export function setting(field, own, set, notices = []) {
  const { name, help, least, most } = field;
  const kind = name === "language" ? "choice" : field.kind;
  const value = own ?? field.default;
  const label = textOr(`settings.${name}`, name.replaceAll("_", " "));
  const text = String(value ?? "");
  /** @type {[string, string][]} */
  const options = field.choices.map((x) => [x, textOr(`choices.${name}_${x}`, x.toUpperCase())]);
  if (name === "language") {
    const codes = new Set([...state.setup.known_languages, text]);
    options.push(
      ...[...codes]
        .filter(Boolean)
        .map((x) => /** @type {[string, string]} */ ([x, languageName(x)])),
    );
  }
  if (field.default === null || name === "language") options.unshift(["", "–"]);
  const placeholder = textOr(`examples.${name}`, "");
  const control = {
    switch: () => checkbox(label, Boolean(value), set),
    choice: () => select(label, options, text, set),
    number: () => input(label, text, set, { type: "number", min: least, max: most }),
    text: () => input(label, text, set, { placeholder }),
  }[kind]();
  const title = document.documentElement.lang === "en" ? help : null;
  return h(`div.setting.of-${kind}`, { key: name, title }, control, noticeList(notices));
}

/**
 * The fields first, and then the switches.
 * @param {Field[]} fields
 * @param {(field: Field) => Node} control
 */
export function settingsGrid(fields, control) {
  const isSwitch = (/** @type {Field} */ field) => field.kind === "switch";
  return [fields.filter((x) => !isSwitch(x)), fields.filter(isSwitch)].map((part) =>
    h("div.fields", {}, part.map(control)),
  );
}

/** @param {Notice[]} notices @param {Node["props"]} [props] */
export function noticeList(notices, props = {}) {
  return notices.length > 0 && h("ul.notices", props, notices.map(noticeItem));
}

/** @param {Notice} notice */
function noticeItem({ cause, hint, path, line, fault, translated }) {
  const place = [path?.split(/[\\/]/).at(-1), line].filter(Boolean).join(":");
  return h(
    "li",
    { classes: { fault }, ...(translated ? {} : { lang: "en", dir: "ltr" }) },
    place ? `${place}: ${cause}` : capitalised(cause),
    hint && h("span.hint", {}, capitalised(hint)),
  );
}

/**
 * A format's name stays as it is.
 * @param {string} text
 */
export function capitalised(text) {
  return text.replace(/^[a-z](?=[a-z]* (?!cannot hold))/, (letter) => letter.toUpperCase());
}

/**
 * Asks the user for files.
 * @param {string} accept
 * @param {(files: File[]) => unknown} take
 */
export function chooseFiles(accept, take) {
  const chooser = /** @type {HTMLInputElement} */ (document.getElementById("chooser"));
  chooser.accept = accept;
  chooser.value = "";
  chooser.onchange = () => take([...(chooser.files ?? [])]);
  chooser.click();
}

/** The one element through which `chooseFiles` asks. */
export function chooser() {
  const props = { id: "chooser", type: "file", multiple: true, hidden: true };
  return h("input", { ...props, "aria-label": t("choose_file") });
}
