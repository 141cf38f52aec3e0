/** The data that the exporter left in the page, and small helpers for the page itself. */

export const byId = (id) => document.getElementById(id);

export const all = (selector) => [...document.querySelectorAll(selector)];

export const data = JSON.parse(byId("game").textContent);

/** Modules that only some pages have put their entry here. */
export const addOns = {};

/** One of the player's own texts, with its {placeholders} filled in. */
export function say(key, values = {}) {
  return data.text[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

export function make(name, text, className = "") {
  return Object.assign(document.createElement(name), { textContent: text, className });
}

/** Leaves equal text alone, so that a screen reader does not repeat it. */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** Presses on these leave the focus alone, or a phone's keyboard would close and reopen. */
export function keepFocus(selector) {
  for (const element of all(selector)) {
    element.addEventListener("mousedown", (event) => event.preventDefault());
  }
}

/** An element's text, with its pictures' descriptions. */
export function spokenText(node) {
  return node.alt ?? node.nodeValue ?? [...node.childNodes].map(spokenText).join("");
}
