/** Opens and closes the toolbar's menus, and moves through them by key. */

import { ARROWS } from "./keys.js";
import { all, byId, one, targetOf } from "./page.js";

/** @type {HTMLDetailsElement[]} */
const menus = all("#toolbar details");
const toolbarItems = () => all("#toolbar summary, #toolbar > button:not([hidden])");

/** @type {(except?: Element | null) => void} */
export function closeMenus(except) {
  for (const menu of menus) if (menu !== except) menu.open = false;
}

export function focusToolbar() {
  toolbarItems()[0].focus();
}

/** @type {(items: HTMLElement[], from: HTMLElement | undefined, distance: number) => void} */
function focusAround(items, from, distance) {
  const index = from ? items.indexOf(from) : -1;
  items.at(index < 0 ? Math.min(distance, 0) : (index + distance) % items.length)?.focus();
}

/**
 * A menu that the mouse opened takes these keys too, though the focus is still in the grid.
 * @type {(event: KeyboardEvent, leave: () => void) => void}
 */
function onMenuKey(event, leave) {
  const [key, target] = [event.key, targetOf(event)];
  const open = menus.find((menu) => menu.open);
  const inToolbar = byId("toolbar").contains(target);
  const menu = open ?? target.closest("details");
  const [right, down] = ARROWS[key] ?? [];
  if (!(open || inToolbar) || event.altKey) return;
  if (key === "Escape") {
    if (!open) leave();
    else if (inToolbar) one("summary", open).focus();
    closeMenus();
  } else if (right) {
    const distance = document.dir === "rtl" ? -right : right;
    focusAround(toolbarItems(), menu ? one("summary", menu) : target, distance);
  } else if (menu && (down || key === "Home" || key === "End")) {
    menu.open = true;
    const distance = down ?? (key === "Home" ? 1 : -1);
    focusAround([...menu.querySelectorAll("button")], down ? target : undefined, distance);
  } else {
    return;
  }
  event.preventDefault();
}

/**
 * `leave` gives the focus back to the game.
 * @type {(leave: () => void) => void}
 */
export function connectMenus(leave) {
  for (const type of ["click", "focusin", "input"]) {
    document.addEventListener(type, (event) => closeMenus(targetOf(event).closest?.("details")));
  }
  document.addEventListener("keydown", (event) => onMenuKey(event, leave), { capture: true });
}
