/** The dialog in which a pupil gives a name, and saves or copies the result. */

import { addOns, byId, say, setText } from "./page.js";
import { resultHeading, resultText } from "./result.js";

/** At up to four bytes each, these fit the 255 that file systems allow. */
const LONGEST_FILE_NAME = 60;

/** @type {(text: string, name: string) => string} */
function saveFile(text, name) {
  const safe = resultHeading(name).replace(/[\\/:*?"<>|\p{Cf}]|^\.+/gu, "");
  const link = document.createElement("a");
  link.download = `${[...safe].slice(0, LONGEST_FILE_NAME).join("").trim()}.txt`;
  link.href = URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
  link.click();
  return say("saved_file", { name: link.download });
}

/**
 * A frame may be denied the clipboard. The text is then left selected.
 * @type {(text: string) => Promise<string>}
 */
async function copyText(text) {
  /** @type {HTMLTextAreaElement} */ (byId("result")).select();
  try {
    await navigator.clipboard.writeText(text);
    return say("copied");
  } catch {
    return say(document.execCommand("copy") ? "copied" : "copy_by_hand");
  }
}

/**
 * Returns what fills the dialog in before it opens.
 * @type {<S extends Progress>(session: SessionOf<S>) => () => void}
 */
function connectHandIn(session) {
  /** @type {HTMLInputElement} */
  const nameField = byId("name");
  const currentName = () => nameField.value.trim();

  function drawResult() {
    session.follow();
    const text = currentName() && resultText(currentName(), session.game.result(session.state));
    Object.assign(byId("result"), { value: text, hidden: !text });
    setText(byId("handed-in"), "");
    return text;
  }

  /**
   * @type {(deliver: (text: string, name: string) => string | Promise<string>) => Promise<void>}
   */
  async function send(deliver) {
    nameField.value = currentName();
    if (!nameField.reportValidity()) return;
    session.apply((state) => ({ ...state, isHandedIn: true }));
    setText(byId("handed-in"), await deliver(drawResult(), currentName()));
  }

  nameField.addEventListener("input", () => {
    session.apply((state) => ({ ...state, name: currentName() }));
    drawResult();
  });
  nameField.addEventListener("keydown", ({ key, isComposing }) => {
    if (key === "Enter" && !isComposing) send(saveFile);
  });
  byId("save").addEventListener("click", () => send(saveFile));
  byId("copy").addEventListener("click", () => send(copyText));
  return () => {
    nameField.value = session.state.name || (session.storage?.pupil ?? "");
    drawResult();
  };
}

addOns.connectHandIn = connectHandIn;
