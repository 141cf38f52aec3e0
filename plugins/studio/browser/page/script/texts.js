// The interface's words.

import { state, update } from "./store.js";

/**
 * @param {string} key
 * @param {Record<string, string | number>} [values] For the names in braces.
 */
export function t(key, values = {}) {
  const text = state.setup.texts[key] ?? key;
  return text.replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
}

/**
 * Like `t`, for a key that a plugin may have added.
 * @param {string} key
 * @param {string} fallback
 */
export function textOr(key, fallback) {
  return state.setup.texts[key] ?? fallback;
}

/**
 * Returns a message in the interface's language.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function notice(key, values) {
  return { cause: t(key, values), translated: true };
}

/**
 * Returns a language's name for itself.
 * @param {string} code
 */
export function languageName(code) {
  try {
    return new Intl.DisplayNames([code], { type: "language" }).of(code) ?? code;
  } catch {
    return code; // a file may have any text as its language
  }
}

/** Loads the declarations and texts, in the language that was chosen, or else the browser's. */
export async function loadSetup() {
  const wanted = [localStorage.getItem("language") ?? "", ...navigator.languages];
  const query = new URLSearchParams(wanted.map((code) => ["language", code]));
  const setup = await (await fetch(`setup?${query}`)).json();
  document.documentElement.lang = setup.language;
  document.documentElement.dir = /[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(setup.texts.across)
    ? "rtl"
    : "ltr";
  update({ setup });
}

/** @param {string} code */
export function chooseLanguage(code) {
  localStorage.setItem("language", code);
  return loadSetup();
}
