// Requests to the server. An answer comes in parts, each a line of JSON.

/** @import { Answer, Cell, Notice } from "./types.js" */

import { tell, update } from "./store.js";

/** The server would not or could not do something. */
export class Refusal extends Error {
  /** @param {Notice[]} faults @param {Cell[]} [cells] */
  constructor(faults, cells = []) {
    super(faults[0].cause);
    this.faults = faults.map((fault) => ({ ...fault, fault: true }));
    this.cells = cells;
  }
}

/** The server is gone, or is another run, with another token. */
export class Offline extends Error {}

/** @typedef {{ signal?: AbortSignal, onPart?: (part: Answer) => void }} How */

/**
 * Returns all the parts of an answer as one. Aborting the signal stops the server's work.
 * @param {string} action @param {object} request @param {How} [how]
 */
export function ask(action, request, how) {
  const whole = (/** @type {string} */ _key, /** @type {unknown} */ value) =>
    typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;
  return post(`do/${action}`, JSON.stringify(request, whole), how);
}

/** @param {"picture" | "document" | "words"} kind @param {File} file @param {How} [how] */
export function upload(kind, file, how) {
  return post(`upload/${kind}?${new URLSearchParams({ name: file.name })}`, file, how);
}

/** @param {string} address @param {BodyInit} body @param {How} [how] @returns {Promise<Answer>} */
async function post(address, body, { signal, onPart } = {}) {
  /** @type {Answer} */
  const answer = {};
  for await (const part of parts(address, body, signal)) {
    signal?.throwIfAborted();
    if (part.faults) throw new Refusal(part.faults, part.cells);
    Object.assign(answer, part);
    onPart?.(part);
  }
  signal?.throwIfAborted();
  if (!answer.done) throw new Offline();
  return answer;
}

/**
 * A broken connection just ends the parts.
 * @param {string} address @param {BodyInit} body @param {AbortSignal} [signal]
 * @returns {AsyncGenerator<Answer>}
 */
async function* parts(address, body, signal) {
  const response = await fetch(address, { method: "POST", body, signal }).catch(() => null);
  if (!response?.body || !response.headers.get("content-type")?.includes("json")) return;
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (;;) {
    const chunk = await reader.read().catch(() => null);
    if (!chunk || chunk.done) break;
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop() ?? "";
    yield* lines.map((line) => JSON.parse(line));
  }
  if (!response.ok && rest) yield JSON.parse(rest);
}

/**
 * Tells the user why a request failed, unless it was only stopped.
 * @param {unknown} error
 */
export function report(error) {
  if (error instanceof Refusal) {
    tell(error.faults);
    update({ shown: error.cells });
  } else if (error instanceof Offline) {
    update({ offline: true });
  } else if (!(error instanceof DOMException && error.name === "AbortError")) {
    throw error;
  }
}
