/** The shapes that the modules share. tsc checks them; nothing here reaches a page. */

type Pair = [number, number];
type Direction = "across" | "down" | "other";
type Scope = "letter" | "word" | "puzzle";
type Change<S> = (state: S) => S;
type BarContent = (Node | string)[];
type Side = "left" | "right" | "top" | "bottom";
type CellSet = "revealed" | "wrong" | "guessed" | "helped";

/** A word's name, its line in the lists, its parts, and where it has spaces or hyphens. */
type WordData = [string, number | null, [Direction, number[]][], number[]];

/** What data.py leaves in the page. The last four are a crossword's. */
interface PageData {
  key: string;
  secret: string;
  fingerprint: string | null;
  title: string;
  text: Record<string, string>;
  isKey: boolean;
  respellings: Record<string, string>;
  digraphs: string[];
  ownLetters: string | null;
  anySign: boolean;
  words: WordData[];
  pointers: Record<number, [number, Direction]>;
  givens: Record<number, string>;
  hidesBlocks: boolean;
}

interface Secret {
  solution: string[];
  annotations: Record<number, string>;
  /** The square in the grid of each box of the phrase. */
  sources?: number[];
  runs?: Pair[];
  /** The square of each of the model's open cells, if the page is handed in. */
  openCells: number[];
}

interface Progress extends Record<CellSet, Set<number>> {
  letters: string[];
  found: Pair[];
  checks: number;
  name: string;
  isHandedIn?: boolean;
}

interface Stored extends Record<CellSet, number[]> {
  version: number;
  letters: string[];
  found: Pair[];
  checks: number;
  name: string;
  cursor: Pair;
  key?: string;
}

interface Answer {
  name: string;
  response: string;
  isRight: boolean | null;
}

interface Standing {
  answers: Answer[];
  isComplete: boolean;
}

/** The pupil's part of a result, as docs/teachers/marking.md describes it. */
interface Work {
  letters: string[];
  phrase: string[];
  revealed: number[];
  checks: number;
  found: number[][];
}

interface Game<S extends Progress> {
  initial: S;
  cellCount: number;
  /** Makes a state fit to play, after progress was put into it. */
  resume(state: S): S;
  savedCursor(state: S): Pair;
  withCursor(state: S, cursor: Pair): S;
  report(state: S): Standing;
  result(state: S): Work;
}

interface ProgressStorage {
  pupil?: string;
  readNew(): string | null;
  parse(text: string): Stored;
  write(stored: Stored, state: Progress): void;
}

type SessionOf<S extends Progress> = import("./session.js").Session<S>;

interface AddOns {
  platformStorage?(game: Game<Progress>): ProgressStorage | null;
  connectHandIn?<S extends Progress>(session: SessionOf<S>): () => void;
}

interface ScormApi {
  LMSInitialize(empty: ""): unknown;
  LMSGetValue(name: string): unknown;
  LMSSetValue(name: string, value: string): unknown;
  LMSCommit(empty: ""): unknown;
  LMSFinish(empty: ""): unknown;
}

interface Window {
  API?: ScormApi;
}

interface Cell {
  index: number;
  solution: string;
  printed: string;
  fixed: boolean;
}

interface Square {
  element: HTMLElement;
  cell: Cell;
  /** The grid, or the phrase. */
  area: HTMLElement;
  steps: Step[];
}

interface Step {
  word: Word;
  index: number;
  square: Square;
  cell: Cell;
  direction: Direction;
}

interface Word {
  name: string;
  clue: number | null;
  breaks: number[];
  steps: Step[];
  cells: Cell[];
  isPhrase: boolean;
}

/** A crossword's. */
interface State extends Progress {
  cursor: Step;
  rebus: boolean;
  message: string;
  lastTyped: Step | null;
  beforeTyping: State | null;
}

interface SearchState extends Progress {
  cursor: number;
  anchor: number | null;
  line: number;
  message: string;
}

/** The browser makes text of this value. */
interface Element {
  setAttribute(name: string, value: boolean): void;
}
