/** The state of a word search, and every change to it. */

import { clueLines } from "../lists.js";
import { data, say } from "../page.js";
import { blankProgress, restarted } from "../progress.js";
import { secret } from "../secret.js";
import { cellsOf, inFormOf, plainForm } from "../spelling.js";
import { boxes, hiddenRuns, isSameRun, phraseSolution, squaresOf, textOf } from "./board.js";

export const initial = {
  ...blankProgress(data.isKey ? phraseSolution : boxes.map(() => "")),
  cursor: 0,
  /** The first square of the run that is being marked. */
  anchor: null,
  /** The line of the list that the bar shows. */
  line: 0,
  message: data.isKey ? "" : say("help_drag"),
};

const plainWord = (text) => plainForm(cellsOf(text).join(""));
const listedWords = clueLines.map((line) => line.closest(".words") && plainWord(line.textContent));

const spellings = new Map();

/** What a run spells from either end. */
function wordsIn(run) {
  const key = run.join();
  if (!spellings.has(key)) spellings.set(key, [run, run.toReversed()].map(textOf).map(plainWord));
  return spellings.get(key);
}

/** A test knows no runs, but it can tell when a marked one spells a word of its list. */
export function isFound({ found }, line) {
  if (hiddenRuns) return found.some((run) => isSameRun(run, hiddenRuns[line]));
  return found.some((run) => wordsIn(run).includes(listedWords[line]));
}

const isAllFound = (state) => clueLines.every((_, line) => isFound(state, line));

export function outcome(state) {
  if (data.isKey || !hiddenRuns || !isAllFound(state)) return "";
  if (state.letters.includes("")) return "all_found";
  if (state.letters.some((letter, box) => letter !== phraseSolution[box])) return "wrong_phrase";
  return state.helped.size > 0 ? "solved_with_help" : "solved";
}

export function withOutcome(state) {
  const key = outcome(state);
  return key ? { ...state, message: say(key, { count: state.helped.size }) } : state;
}

/** Goes to the next line that way that is still to be found, or else to the very next. */
export function nextLine(state, distance) {
  const { length } = clueLines;
  const lines = clueLines.map((_, at) => (state.line + (at + 1) * distance + length) % length);
  return { ...state, line: lines.find((line) => !isFound(state, line)) ?? lines[0] };
}

function withRun(state, run, message) {
  const next = { ...state, found: [...state.found, run], message };
  return withOutcome(isFound(next, next.line) ? nextLine(next, 1) : next);
}

/** A test takes any run without a verdict, and gives it back when it is marked again. */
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

/** Starts a run at a square, or ends the one that was started, if the two are in line. */
export function choose(state, square) {
  const run = [state.anchor, square];
  const moved = { ...state, cursor: square, anchor: null };
  if (data.isKey || state.anchor === square) return moved;
  if (state.anchor !== null && squaresOf(run).length > 0) return mark(moved, run);
  return { ...moved, anchor: square, message: say("choose_last") };
}

function withRevealed(state, shown) {
  const added = (set) => new Set([...set, ...shown]);
  return { ...state, revealed: added(state.revealed), helped: added(state.helped) };
}

function revealWord(state, line) {
  const run = hiddenRuns[line];
  if (isFound(state, line)) return state;
  const next = withRevealed({ ...state, cursor: run[0], anchor: null }, squaresOf(run));
  return withRun(next, run, `${textOf(run)} – ${say("revealed")}`);
}

/** The letter that is revealed is the first of the current word. */
export function reveal(state, scope) {
  const [first] = hiddenRuns[state.line];
  if (scope === "word") return revealWord(state, state.line);
  if (scope === "letter") {
    const moved = { ...state, cursor: first, anchor: null };
    return isFound(state, state.line) ? moved : withRevealed(moved, [first]);
  }
  const sources = secret.sources.filter((_, box) => state.letters[box] !== phraseSolution[box]);
  const solved = withRevealed({ ...state, letters: phraseSolution }, sources);
  return withOutcome([...clueLines.keys()].reduce(revealWord, solved));
}

export const clear = (state) => restarted(initial, state);

export function writePhrase(state, text) {
  const typed = cellsOf(text);
  const letters = boxes.map((_, box) => inFormOf(phraseSolution[box], typed[box] ?? ""));
  return data.isKey ? state : withOutcome({ ...state, letters });
}
