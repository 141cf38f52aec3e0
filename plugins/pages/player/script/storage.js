/** Keeps progress in the browser, where all tabs with the same puzzle share it. */

import { data } from "./page.js";

const STORAGE_KEY = `cwkit:${data.key}`;

/**
 * Both methods throw where storage is forbidden.
 * @type {ProgressStorage & { known: string | null }}
 */
export const browserStorage = {
  known: null,

  /** Returns the stored progress, if this tab has not seen it yet. */
  readNew() {
    const text = localStorage.getItem(STORAGE_KEY);
    const isNew = text !== this.known;
    this.known = text;
    return isNew ? text : null;
  },

  parse: JSON.parse,

  write(stored) {
    const text = JSON.stringify(stored);
    localStorage.setItem(STORAGE_KEY, text);
    this.known = text;
  },
};
