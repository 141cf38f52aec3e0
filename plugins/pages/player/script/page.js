/** The data that the exporter left in the page, and small helpers for the page itself. */

/**
 * A value that the page's markup or the game's rules guarantee.
 * @type {<T>(value: T | null | undefined) => T}
 */
export const sure = (value) => /** @type {never} */ (value);

/** @type {<E extends HTMLElement = HTMLElement>(id: string) => E} */
export const byId = (id) => /** @type {never} */ (document.getElementById(id));

/** @type {<E extends HTMLElement = HTMLElement>(selector: string, root?: ParentNode) => E} */
export const one = (selector, root = document) => sure(root.querySelector(selector));

/** @type {<E extends HTMLElement = HTMLElement>(selector: string) => E[]} */
export const all = (selector) => /** @type {never[]} */ ([...document.querySelectorAll(selector)]);

/** @type {(event: Event) => HTMLElement} */
export const targetOf = (event) => /** @type {HTMLElement} */ (event.target);

/**
 * The column and the row of a cell of the grid's table.
 * @type {(cell: HTMLElement) => Pair}
 */
export const tablePlace = (cell) => [
  /** @type {HTMLTableCellElement} */ (cell).cellIndex,
  sure(cell.closest("tr")).rowIndex,
];

/** @type {PageData} */
export const data = JSON.parse(byId("game").textContent);

/**
 * Modules that only some pages have put their entry here.
 * @type {AddOns}
 */
export const addOns = {};

/**
 * One of the player's own texts, with its {placeholders} filled in.
 * @type {(key: string, values?: Record<string, unknown>) => string}
 */
export function say(key, values = {}) {
  return data.text[key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @type {(name: string, text: string, className?: string) => HTMLElement} */
export function make(name, text, className = "") {
  return Object.assign(document.createElement(name), { textContent: text, className });
}

/**
 * Leaves equal text alone, so that a screen reader does not repeat it.
 * @type {(element: Element, text: string) => void}
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Presses on these leave the focus alone, or a phone's keyboard would close and reopen.
 * @type {(selector: string) => void}
 */
export function keepFocus(selector) {
  for (const element of all(selector)) {
    element.addEventListener("mousedown", (event) => event.preventDefault());
  }
}

/**
 * An element's text, with its pictures' descriptions.
 * @type {(node: Node) => string}
 */
export function spokenText(node) {
  if (node instanceof HTMLImageElement) return node.alt;
  return node.nodeValue ?? [...node.childNodes].map(spokenText).join("");
}
