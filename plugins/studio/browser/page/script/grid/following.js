// Keeps the slot's words, the tight cells and the editor's check up to date with the grid.

/** @import { GridState, Review, State, Word } from "../types.js" */

import { ask, Refusal } from "../api.js";
import { sendScores } from "../history.js";
import { state, update } from "../store.js";
import { follow, whileTyping } from "../tasks.js";
import { currentEntry, grid, isBare, isLocked } from "./places.js";

/** The survey waits so long, to leave the processor to the slot's words and the next key. */
const SURVEY_DELAY = 120;

/** @param {State} now @returns {now is GridState} */
function hasGrid(now) {
  return now.document.kind === "grid" && now.document.puzzle !== null;
}

/**
 * Returns all that decides which fills there are.
 * @param {GridState} now
 */
function fillsKey({ id, document, lists }) {
  const { puzzle, rules, min_score } = document;
  return JSON.stringify([
    id,
    puzzle.rows,
    puzzle.bars,
    puzzle.language,
    rules,
    min_score,
    document.lists,
    lists,
  ]);
}

/**
 * Returns what the words for the current slot depend on.
 * @param {State} now
 */
export function wordsKey(now) {
  const entry = hasGrid(now) && now.tab === "words" && currentEntry(now);
  return entry && !isLocked(now, entry)
    ? `${entry.cells} ${now.document.locked} ${now.having} ${fillsKey(now)}`
    : null;
}

export function followGrid() {
  follow(
    (now) => (now.document.kind === "grid" ? `${now.id} ${now.tab === "lists"}` : null),
    () => sendScores({}),
  );
  follow((now) => (now.task ? null : wordsKey(now)), fetchWords);
  follow(
    (now) => (hasGrid(now) && !now.task ? fillsKey(now) : null),
    fetchSurvey,
    () => {
      update({ survey: {} });
      return SURVEY_DELAY;
    },
  );
  follow(
    (now) => (hasGrid(now) ? `${now.edition}` : null),
    fetchReview,
    (now) => whileTyping(now) + SURVEY_DELAY / 2,
  );
}

/** @param {AbortSignal} signal @param {string} key */
async function fetchWords(signal, key) {
  const request = {
    document: state.document,
    cells: currentEntry(grid()).cells,
    having: state.having,
  };
  const show = (/** @type {Word[]} */ items, done = false) =>
    update({ words: { key, items, done } });
  try {
    const answer = await ask("words", request, {
      signal,
      onPart: ({ words }) => words && show(words),
    });
    show(answer.words ?? [], true);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    show([], true); // the survey says why
  }
}

/** @param {AbortSignal} signal */
async function fetchSurvey(signal) {
  if (isBare(grid().document.puzzle)) return update({ survey: { verdict: "bare" } });
  const onPart = (/** @type {State["survey"]} */ part) =>
    (part.dead || part.verdict) && update({ survey: { ...state.survey, ...part } });
  try {
    await ask("survey", { document: state.document }, { signal, onPart });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    update({ survey: { faults: error.faults } });
  }
}

/** @param {AbortSignal} signal */
async function fetchReview(signal) {
  update({
    review: /** @type {Review} */ (await ask("review", { document: state.document }, { signal })),
  });
}
