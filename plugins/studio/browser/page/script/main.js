// Starts the page.

import { focus, patch } from "./dom.js";
import { followAddress, showAddressedDraft } from "./drafts.js";
import { followGrid } from "./grid/following.js";
import { acceptStrayLetters } from "./grid/keys.js";
import { followSheet } from "./sheet/following.js";
import { followDownload } from "./shell/downloading.js";
import { acceptDrops } from "./shell/opening.js";
import { acceptShortcuts, pageTitle, pageView } from "./shell/page.js";
import { update, watch } from "./store.js";
import { startSyncing } from "./syncing.js";
import { loadSetup } from "./texts.js";

update({
  offline: false,
  solved: false,
  theme: localStorage.getItem("theme") ?? "auto",
  lists: { personal: {}, names: [] },
});
await loadSetup();
await showAddressedDraft();

const root = /** @type {HTMLElement} */ (document.getElementById("studio"));
watch((now) => {
  document.title = pageTitle(now);
  document.documentElement.dataset.theme = now.theme;
  const focused = document.activeElement;
  patch(root, pageView(now).children);
  // A touch screen would answer the focus with its keyboard.
  const isLost = !focused?.isConnected && document.activeElement === document.body;
  if (isLost && matchMedia("(pointer: fine)").matches)
    focus("[data-first], .row:last-child .answer");
});
startSyncing();
followAddress();
followSheet();
followGrid();
followDownload();
acceptDrops();
acceptShortcuts();
acceptStrayLetters();
update({});
focus("[data-first]");
