// Starts the page.

import { focus, patch } from "./dom.js";
import { followAddress, showAddressedDraft } from "./drafts.js";
import { followGrid } from "./grid/following.js";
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
  patch(root, pageView(now).children);
});
startSyncing();
followAddress();
followSheet();
followGrid();
followDownload();
acceptDrops();
acceptShortcuts();
update({});
focus("[data-first]");
