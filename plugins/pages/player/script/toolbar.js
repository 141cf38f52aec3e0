/** The buttons and their dialogs. */

import { closeMenus, connectMenus } from "./menus.js";
import { addOns, all, byId, keepFocus } from "./page.js";

export const buttonFor = (action) => document.querySelector(`[data-action=${action}]`);

/** Asks in the page, since a learning platform's frame may forbid the browser's own dialogs. */
function ask(dialog, onYes) {
  dialog.onclick = ({ target }) => {
    if (!target.matches("button[value]")) return;
    dialog.close();
    if (target.value === "yes") onYes();
  };
  dialog.showModal();
}

/** A grid too wide for the screen scrolls, and gets a button that shrinks it to fit. */
function watchGridWidth() {
  const grid = byId("grid");
  const observer = new ResizeObserver(() => {
    const isShrunk = document.body.classList.contains("whole-grid");
    requestAnimationFrame(() => {
      const scrolls = grid.lastElementChild.offsetWidth > grid.clientWidth;
      grid.classList.toggle("scrolls", scrolls);
      buttonFor("whole_grid").hidden = !isShrunk && !scrolls;
    });
  });
  observer.observe(grid);
  observer.observe(grid.lastElementChild);
}

/** `run` takes an action and its scope to the game, and `focusGame` gives that the focus. */
export function connectToolbar(session, run, focusGame) {
  const fillInHandIn = addOns.connectHandIn?.(session);

  function press(button) {
    const { action, scope } = button.dataset;
    const dialog = byId(scope === "puzzle" ? `confirm-${action}` : action);
    if (action === "hand_in") fillInHandIn();
    if (action === "whole_grid") {
      button.setAttribute("aria-pressed", document.body.classList.toggle("whole-grid"));
    } else if (dialog) {
      // A dialog gives the focus back to where it was, so that must not be in a closed menu.
      document.activeElement.closest("details")?.firstElementChild.focus();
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
