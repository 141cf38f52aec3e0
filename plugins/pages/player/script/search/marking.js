/** The state of a word search, and every change to it. */

import { clueLines } from "../lists.js";
import { data, say, sure } from "../page.js";
import { blankProgress, restarted } from "../progress.js";
import { secret } from "../secret.js";
import { cellsOf, inFormOf, plainForm } from "../spelling.js";
import { boxes, hiddenRuns, isSameRun, phraseSolution, squaresOf, textOf } from "./board.js";

/** @type {SearchState} */
export const initial = {
  ...blankProgress(data.isKey ? phraseSolution : boxes.map(() => "")),
  cursor: 0,
  /** The first square of the run that is being marked. */
  anchor: null,
  /** The line of the list that the bar shows. */
  line: 0,
  message: data.isKey ? "" : say("help_drag"),
};

/** @type {(text: string) => string} */
const plainWord = (text) => plainForm(cellsOf(text).join(""));
const listedWords = clueLines.map((line) => line.closest(".words") && plainWord(line.textContent));

/** @type {Map<string, string[]>} */
const spellings = new Map();

/**
 * What a run spells from either end.
 * @type {(run: Pair) => string[]}
 */
function wordsIn(run) {
  const key = run.join();
  if (!spellings.has(key))
    spellings.set(key, [textOf(run), textOf([run[1], run[0]])].map(plainWord));
  return sure(spellings.get(key));
}

/**
 * A test knows no runs, but it can tell when a marked one spells a word of its list.
 * @type {(state: SearchState, line: number) => boolean}
 */
export function isFound({ found }, line) {
  if (hiddenRuns) return found.some((run) => isSameRun(run, sure(hiddenRuns)[line]));
  return found.some((run) => wordsIn(run).some((word) => word === listedWords[line]));
}

/** @type {(state: SearchState) => boolean} */
const isAllFound = (state) => clueLines.every((_, line) => isFound(state, line));

/** @type {(state: SearchState) => string} */
export function outcome(state) {
  if (data.isKey || !hiddenRuns || !isAllFound(state)) return "";
  if (state.letters.includes("")) return "all_found";
  if (state.letters.some((letter, box) => letter !== phraseSolution[box])) return "wrong_phrase";
  return state.helped.size > 0 ? "solved_with_help" : "solved";
}

/** @type {Change<SearchState>} */
export function withOutcome(state) {
  const key = outcome(state);
  return key ? { ...state, message: say(key, { count: state.helped.size }) } : state;
}

/**
 * Goes to the next line that way that is still to be found, or else to the very next.
 * @type {(state: SearchState, distance: number) => SearchState}
 */
export function nextLine(state, distance) {
  const { length } = clueLines;
  const lines = clueLines.map((_, at) => (state.line + (at + 1) * distance + length) % length);
  return { ...state, line: lines.find((line) => !isFound(state, line)) ?? lines[0] };
}

/** @type {(state: SearchState, run: Pair, message: string) => SearchState} */
function withRun(state, run, message) {
  const next = { ...state, found: [...state.found, run], message };
  return withOutcome(isFound(next, next.line) ? nextLine(next, 1) : next);
}

/**
 * A test takes any run without a verdict, and gives it back when it is marked again.
 * @type {(state: SearchState, run: Pair) => SearchState}
 */
function mark(state, run) {
  const others = state.found.filter((other) => !isSameRun(other, run));
  const isMarked = others.length < state.found.length;
  if (!hiddenRuns) {
    const message = say(isMarked ? "unmarked" : "marked", { word: textOf(run) });
    return isMarked ? { ...state, found: others, message } : withRun(state, run, message);
  }
  const hidden = hiddenRuns.find((other) => isSameRun(other, run));
  if (!hidden) return { ...state, message: say("not_listed", { word: textOf(run) }) };
  const message = say("found", { word: textOf(hidden) });
  return isMarked ? { ...state, message } : withRun(state, hidden, message);
}

/**
 * Starts a run at a square, or ends the one that was started, if the two are in line.
 * @type {(state: SearchState, square: number) => SearchState}
 */
export function choose(state, square) {
  /** @type {Pair | null} */
  const run = state.anchor === null ? null : [state.anchor, square];
  const moved = { ...state, cursor: square, anchor: null };
  if (data.isKey || state.anchor === square) return moved;
  if (run && squaresOf(run).length > 0) return mark(moved, run);
  return { ...moved, anchor: square, message: say("choose_last") };
}

/** @type {(state: SearchState, shown: number[]) => SearchState} */
function withRevealed(state, shown) {
  /** @param {Set<number>} set */
  const added = (set) => new Set([...set, ...shown]);
  return { ...state, revealed: added(state.revealed), helped: added(state.helped) };
}

/** @type {(state: SearchState, line: number) => SearchState} */
function revealWord(state, line) {
  const run = sure(hiddenRuns)[line];
  if (isFound(state, line)) return state;
  const next = withRevealed({ ...state, cursor: run[0], anchor: null }, squaresOf(run));
  return withRun(next, run, `${textOf(run)} – ${say("revealed")}`);
}

/**
 * The letter that is revealed is the first of the current word.
 * @type {(state: SearchState, scope: Scope) => SearchState}
 */
export function reveal(state, scope) {
  const [first] = sure(hiddenRuns)[state.line];
  if (scope === "word") return revealWord(state, state.line);
  if (scope === "letter") {
    const moved = { ...state, cursor: first, anchor: null };
    return isFound(state, state.line) ? moved : withRevealed(moved, [first]);
  }
  const sources = sure(secret.sources).filter(
    (_, box) => state.letters[box] !== phraseSolution[box],
  );
  const solved = withRevealed({ ...state, letters: phraseSolution }, sources);
  return withOutcome([...clueLines.keys()].reduce(revealWord, solved));
}

/** @type {Change<SearchState>} */
export const clear = (state) => restarted(initial, state);

/** @type {(state: SearchState, text: string) => SearchState} */
export function writePhrase(state, text) {
  const typed = cellsOf(text);
  const letters = boxes.map((_, box) => inFormOf(phraseSolution[box], typed[box] ?? ""));
  return data.isKey ? state : withOutcome({ ...state, letters });
}
