/** What the games' keyboards have in common. */

import { targetOf } from "./page.js";

/** The key code of every key that an input method handles itself. */
const COMPOSING = 229;

/** @type {Record<string, Pair>} */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/**
 * Whether a key is for the game, and not a shortcut or part of a composed letter.
 * @type {(event: KeyboardEvent) => boolean}
 */
export function isPlainKey(event) {
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  return !(modified || event.isComposing || event.keyCode === COMPOSING || event.defaultPrevented);
}

/**
 * The cursor shows wherever the focus is, so a key that has no use there goes to the grid.
 * @type {(listener: (event: KeyboardEvent) => void) => void}
 */
export function onStrayKey(listener) {
  document.addEventListener("keydown", (event) => {
    const [key, target] = [event.key, targetOf(event)];
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
    if (isShortcut || event.defaultPrevented || target.closest("input, table, dialog")) return;
    const isTyping = /^(\S|Dead|Process|Backspace|Delete|Insert)$/u.test(key);
    const isMove = (key in ARROWS || /^(Home|End)$/.test(key)) && !target.matches("[tabindex]");
    const isPress = /^( |Enter)$/.test(key) && !target.matches("button, summary, [tabindex]");
    if (isTyping || isMove || isPress) listener(event);
  });
}
