/** The buttons, their menus and their dialogs. */

import { wordAround } from "./cursor.js";
import { all, byId } from "./page.js";

const menus = all("#toolbar details");
const buttonFor = (action) => document.querySelector(`[data-action=${action}]`);

function closeMenus(except) {
  for (const menu of menus) if (menu !== except) menu.open = false;
}

/** Asks in the page, since a learning platform's frame may forbid the browser's own dialogs. */
function ask(dialog, onYes) {
  dialog.onclick = ({ target }) => {
    if (!target.matches("button")) return;
    dialog.close();
    if (target.value) onYes();
  };
  dialog.showModal();
}

function press(button, game, act) {
  const { action, scope } = button.dataset;
  const commands = {
    previous: () => game.moveTo(wordAround(game.cursor, -1)),
    next: () => game.moveTo(wordAround(game.cursor, 1)),
    rebus: () => game.toggleRebus(),
  };
  const run = () => act(commands[action] ?? (() => game[action](scope)));
  const dialog = byId(scope === "puzzle" ? `confirm-${action}` : action);
  if (action === "whole_grid") {
    button.setAttribute("aria-pressed", document.body.classList.toggle("whole-grid"));
  } else if (dialog) {
    // A dialog gives the focus back to where it was, so that must not be in a closed menu.
    (button.closest("details")?.firstElementChild ?? button).focus();
    ask(dialog, run);
  } else {
    run();
  }
  closeMenus();
}

export function drawToolbar({ rebus }) {
  buttonFor("rebus")?.setAttribute("aria-pressed", rebus);
}

export function connectToolbar(game, act) {
  for (const button of all("[data-action]")) {
    button.addEventListener("click", () => press(button, game, act));
  }
  for (const type of ["click", "focusin"]) {
    document.addEventListener(type, ({ target }) => closeMenus(target.closest?.("details")));
  }
  for (const menu of menus) {
    menu.addEventListener("keydown", ({ key }) => {
      if (key !== "Escape") return;
      menu.firstElementChild.focus();
      closeMenus();
    });
  }
  // A grid too wide for the screen scrolls, and gets a button that shrinks it to fit.
  const grid = byId("grid");
  new ResizeObserver(() => {
    const isShrunk = document.body.classList.contains("whole-grid");
    requestAnimationFrame(() => {
      buttonFor("whole_grid").hidden =
        !isShrunk && grid.lastElementChild.offsetWidth <= grid.clientWidth;
    });
  }).observe(grid);
}
