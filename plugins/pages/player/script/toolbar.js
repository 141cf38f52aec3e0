/** The buttons and their dialogs. */

import { closeMenus, connectMenus } from "./menus.js";
import { addOns, all, byId, keepFocus, one, sure, targetOf } from "./page.js";

/** @type {(action: string) => HTMLElement | null} */
export const buttonFor = (action) => document.querySelector(`[data-action=${action}]`);

/**
 * Asks in the page, since a learning platform's frame may forbid the browser's own dialogs.
 * @type {(dialog: HTMLDialogElement, onYes: () => void) => void}
 */
function ask(dialog, onYes) {
  dialog.onclick = (event) => {
    const target = targetOf(event);
    if (!target.matches("button[value]")) return;
    dialog.close();
    if (target.matches("[value=yes]")) onYes();
  };
  dialog.showModal();
}

/** A grid too wide for the screen scrolls, and gets a button that shrinks it to fit. */
function watchGridWidth() {
  const [grid, table] = [byId("grid"), one("#grid table")];
  const observer = new ResizeObserver(() => {
    const isShrunk = document.body.classList.contains("whole-grid");
    requestAnimationFrame(() => {
      const scrolls = table.offsetWidth > grid.clientWidth;
      grid.classList.toggle("scrolls", scrolls);
      sure(buttonFor("whole_grid")).hidden = !isShrunk && !scrolls;
    });
  });
  observer.observe(grid);
  observer.observe(table);
}

/**
 * @template {Progress} S
 * @param {SessionOf<S>} session
 * @param {(action: string, scope: Scope) => void} run Takes an action to the game.
 * @param {() => void} focusGame
 */
export function connectToolbar(session, run, focusGame) {
  const fillInHandIn = addOns.connectHandIn?.(session);

  /** @type {(button: HTMLElement) => void} */
  function press(button) {
    const { action, scope } = /** @type {{ action: string, scope: Scope }} */ (button.dataset);
    /** @type {HTMLDialogElement} */
    const dialog = byId(scope === "puzzle" ? `confirm-${action}` : action);
    if (action === "hand_in") fillInHandIn?.();
    if (action === "whole_grid") {
      button.setAttribute("aria-pressed", document.body.classList.toggle("whole-grid"));
    } else if (dialog) {
      // A dialog gives the focus back to where it was, so that must not be in a closed menu.
      document.activeElement?.closest("details")?.querySelector("summary")?.focus();
      ask(dialog, () => run(action, scope));
    } else {
      run(action, scope);
    }
    closeMenus();
  }

  for (const button of all("[data-action]")) button.addEventListener("click", () => press(button));
  keepFocus("#bar button, #toolbar, #keys button");
  connectMenus(focusGame);
  watchGridWidth();
}
