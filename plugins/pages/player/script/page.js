/** The data that the exporter left in the page, and small helpers for the page itself. */

export const byId = (id) => document.getElementById(id);

export const all = (selector) => [...document.querySelectorAll(selector)];

export const data = JSON.parse(byId("game").textContent);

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
