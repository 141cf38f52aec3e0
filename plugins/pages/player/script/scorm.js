/**
 * Keeps progress on a learning platform, and reports to it, by SCORM 1.2. The browser's own
 * storage is not used, since the next pupil may have the same computer.
 */

import { pack, unpack } from "./packing.js";
import { addOns, byId, data } from "./page.js";

const MOST_SUSPEND_DATA = 4096;
const LONGEST_RESPONSE = 255;
const COMMIT_DELAY_MS = 2000;
const STATUS = "cmi.core.lesson_status";

/**
 * The platform leaves its API in a window above this one, or above the one that opened it.
 * @type {(view: Window | null) => ScormApi | null}
 */
function findApi(view) {
  if (!view) return null;
  try {
    if (view.API) return view.API;
  } catch {
    // That window is another site's.
  }
  return view.parent !== view ? findApi(view.parent) : findApi(view.opener !== view && view.opener);
}

/** @type {(milliseconds: number) => string} */
function timeSpan(milliseconds) {
  const seconds = Math.round(milliseconds / 1000);
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}

class Platform {
  sent = new Map();
  isRead = false;
  /** @type {number | undefined} */
  timer;

  /**
   * @param {ScormApi} api
   * @param {Game<Progress>} game
   */
  constructor(api, game) {
    this.api = api;
    this.game = game;
    this.pupil = this.get("cmi.core.student_name");
    this.isReview = this.get("cmi.core.lesson_mode") === "review";
    if (["", "not attempted"].includes(this.get(STATUS))) {
      this.set(STATUS, data.isKey ? "completed" : "incomplete");
    }
    this.set("cmi.core.exit", "suspend");
    document.addEventListener("visibilitychange", () => document.hidden && this.commit());
    addEventListener("pagehide", ({ persisted }) => persisted || this.finish());
  }

  /** @param {string} name */
  get(name) {
    return String(this.api.LMSGetValue(name) ?? "");
  }

  /**
   * Returns whether the platform has the value.
   * @param {string} name
   * @param {string} value
   */
  set(name, value) {
    if (this.isReview || this.isFinished || this.sent.get(name) === value) return true;
    if (String(this.api.LMSSetValue(name, value)) !== "true") return false;
    this.sent.set(name, value);
    // A browser may not let the platform reach its server while the page closes.
    this.timer ??= setTimeout(() => this.commit(), COMMIT_DELAY_MS);
    return true;
  }

  commit() {
    if (this.isFinished) return;
    this.set("cmi.core.session_time", timeSpan(performance.now()));
    clearTimeout(this.timer);
    this.timer = undefined;
    this.hasFailed = String(this.api.LMSCommit("")) !== "true";
  }

  finish() {
    this.commit();
    this.isFinished = true;
    this.api.LMSFinish("");
  }

  readNew() {
    const text = this.isRead ? "" : this.get("cmi.suspend_data");
    this.isRead = true;
    return text;
  }

  /** @param {string} text */
  parse(text) {
    const stored = unpack(text);
    if (stored.key !== data.key) throw new Error("The package now holds another puzzle.");
    return stored;
  }

  /**
   * @param {Stored} stored
   * @param {Progress} state
   */
  write(stored, state) {
    this.report(this.game.report(state));
    const whole = { ...stored, key: data.key };
    // What is revealed is also among the helped, so only its lock is lost.
    const short = { ...whole, wrong: [], guessed: [], revealed: [] };
    const text = [whole, short].map(pack).find(({ length }) => length <= MOST_SUSPEND_DATA);
    if (!text || !this.set("cmi.suspend_data", text) || this.hasFailed) {
      throw new Error("The platform did not take the progress.");
    }
  }

  /**
   * An answer's `isRight` is null where the page does not know.
   * @param {Standing} standing
   */
  report({ answers, isComplete }) {
    const known = answers.filter(({ isRight }) => isRight !== null);
    if (known.length > 0) {
      const share = known.filter(({ isRight }) => isRight).length / known.length;
      this.set("cmi.core.score.min", "0");
      this.set("cmi.core.score.max", "100");
      this.set("cmi.core.score.raw", String(Math.floor(share * 10000) / 100));
    }
    if (isComplete) this.set(STATUS, "completed");
    for (const [index, { name, response, isRight }] of answers.entries()) {
      /** @type {(part: string, value: string) => boolean} */
      const field = (part, value) => this.set(`cmi.interactions.${index}.${part}`, value);
      field("id", [`q${index + 1}`, ...(name.match(/\w+/g) ?? [])].join("_").slice(0, 60));
      field("type", "fill-in");
      field("student_response", response.slice(0, LONGEST_RESPONSE) || "_");
      field("result", { true: "correct", false: "wrong", null: "neutral" }[`${isRight}`]);
    }
  }
}

/** Returns null, and warns, if there is no platform that answers. */
addOns.platformStorage = (game) => {
  const api = findApi(window);
  // After a reload of this frame alone, the platform may refuse to start a second time.
  const isLive = api && (String(api.LMSInitialize("")) === "true" || api.LMSGetValue(STATUS));
  byId("no-platform").hidden = Boolean(isLive);
  return isLive ? new Platform(api, game) : null;
};
