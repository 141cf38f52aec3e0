/**
 * Holds the one state of a game. A change is a function from a state to the next, and no state
 * is ever modified. Each new one is saved and drawn.
 */

import { addOns, byId, data, sure } from "./page.js";
import { storedForm, withStored } from "./progress.js";
import { browserStorage } from "./storage.js";

/** @template {Progress} S */
export class Session {
  /**
   * @param {Game<S>} game
   * @param {(state: S) => void} draw
   */
  constructor(game, draw) {
    this.game = game;
    this.draw = draw;
    this.state = game.initial;
    const platform = addOns.platformStorage?.(game);
    this.storage = data.isKey ? null : (platform ?? browserStorage);
    const stored = this.load();
    this.isResumed = Boolean(stored);
    if (Array.isArray(stored?.cursor)) this.state = game.withCursor(this.state, stored.cursor);
    for (const type of ["storage", "focus", "pageshow"]) {
      addEventListener(type, () => this.follow());
    }
  }

  /** Takes over what another tab has saved, apart from its cursor. */
  follow() {
    if (this.load()) this.draw(this.state);
  }

  /** @param {Change<S>} change */
  apply(change) {
    this.load();
    this.state = change(this.state);
    const stored = storedForm(this.state, this.game.savedCursor(this.state));
    byId("not-saved").hidden = this.tryStorage((storage) => storage.write(stored, this.state));
    this.draw(this.state);
  }

  load() {
    let text;
    const works = this.tryStorage((storage) => {
      text = storage.readNew();
    });
    if (!works) byId("not-saved").hidden = false;
    if (!text) return null;
    try {
      const stored = sure(this.storage).parse(text);
      this.state = this.game.resume(withStored(this.state, stored, this.game.cellCount));
      return stored;
    } catch {
      return null; // Damaged progress is dropped.
    }
  }

  /**
   * Where storage fails, the game goes on and says so.
   * @param {(storage: ProgressStorage) => void} use
   */
  tryStorage(use) {
    try {
      if (this.storage) use(this.storage);
      return true;
    } catch {
      return false;
    }
  }
}
