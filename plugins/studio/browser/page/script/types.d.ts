// The documents are those of documents.py, and a puzzle is cwkit's JSON.

export type Cell = [row: number, column: number];
export type Value = boolean | number | string | null;
export type Span = [start: number, end: number, mark: string];

export interface Row {
  id: string;
  answer: string;
  clue: string;
  emphasis: Span[];
  pictures: { id: string; description: string; source: string }[];
}

export interface Place {
  answer: string;
  cell: Cell;
  step: Cell;
}

export interface ListDocument {
  kind: "list";
  rows: Row[];
  settings: Record<string, Value>;
  seed: number;
  effort: "quick" | "normal";
  layout: { puzzle: Puzzle } | null;
  pins: Place[];
}

export interface Entry {
  number: string;
  direction: "across" | "down" | "other";
  cells: Cell[];
  answer: string;
  clue: string;
  enumeration?: string;
  emphasis?: Span[];
  continued?: number[];
  theme?: boolean;
}

export interface Puzzle {
  width: number;
  height: number;
  rows: (string | null)[][];
  bars: { right: Cell[]; below: Cell[] };
  entries: Entry[];
  circles?: Cell[];
  shading?: [...Cell, string][];
  title: string;
  language?: string;
  sheet: Record<string, Value>;
}

export interface GridDocument {
  kind: "grid";
  puzzle: Puzzle | null;
  locked: Cell[][];
  shelf: Record<string, object>;
  symmetry: string;
  rules: string;
  lists: string[];
  min_score: number;
  seed: number;
  theme: string;
  size: string;
  language: string;
}

export type Document = ListDocument | GridDocument;

/** Personal scores by word, where `null` takes a word off the list. */
export type Scores = Record<string, number | null>;

/** What Undo or Redo goes back to. */
export interface Step {
  document: Document;
  scores: Scores;
}

export interface Notice {
  cause: string;
  hint?: string;
  path?: string | null;
  line?: number | null;
  row?: string | null;
  setting?: string | null;
  fault?: boolean;
  /** Whether it is in the interface's language. cwkit's own messages are in English. */
  translated?: boolean;
}

export interface Field {
  name: string;
  kind: "switch" | "number" | "text" | "choice";
  default: Value;
  help: string;
  choices: string[];
  least?: number | null;
  most?: number | null;
}

export interface Format {
  name: string;
  summary: string;
  extension: string;
  options: Field[];
  is_page: boolean;
}

export interface Setup {
  quiz: Field[];
  sheet: Field[];
  formats: Format[];
  /** The score below which an entry is weak, by the rules' name. */
  rules: Record<string, number>;
  symmetries: string[];
  languages: string[];
  list_languages: string[];
  known_languages: string[];
  opened: string | null;
  folder: string;
  language: string;
  texts: Record<string, string>;
  draft: string;
  notices: Notice[];
}

export interface SavedFile {
  name: string;
  path: string;
  writable: boolean;
  /** Whether it has what the draft has, and whether another program has changed it since. */
  current: boolean;
  outdated: boolean;
}

export type Box = [x: number, y: number, width: number, height: number];

export interface Sheet {
  pages: { address: string; box: Box; grid: Box | null }[];
  words: { place: Place; letters: string[] }[];
  messages: Notice[];
  /** The grid's rows and columns. */
  size: Cell;
  mirrored: boolean;
  isExample: boolean;
  /** The `edition` that it shows. */
  edition: number;
}

export interface Word {
  word: string;
  score: number;
  proved: boolean;
  /** In a finished grid, the other words that would come in with it. */
  others?: string[];
  letters: [Cell, string][];
}

export interface Survey {
  tight?: [Cell, string[]][];
  dead?: Cell[];
  verdict?: "bare" | "fillable" | "unfillable" | "undecided";
  reason?: Notice;
  faults?: Notice[];
}

export interface Finding {
  rule: string;
  message: string;
  hint: string;
  cells: Cell[];
  advice: boolean;
}

export interface Review {
  findings: Finding[];
  problems: Notice[];
  stats: (Record<string, number | string | null> & { lengths: Record<string, number> }) | null;
  scores: Record<string, number | null>;
  mirrored: boolean;
}

export interface Recent {
  id: string;
  kind: Document["kind"];
  title: string;
  file: SavedFile | null;
  time: number;
}

export interface Made {
  name: string;
  address: string;
  losses: Notice[];
}

export interface SaveRequest {
  name?: string;
  format?: string;
  consent?: string;
}

export type Dialog =
  | { kind: "open"; drafts: Recent[] }
  | { kind: "name"; name: string; format: string }
  | { kind: "confirm"; request: SaveRequest; danger: string; losses: Notice[] }
  | { kind: "download"; format: string; solved: boolean; options: Record<string, Value> }
  | { kind: "rebus"; text: string }
  | { kind: "score"; word: string; score: string }
  | { kind: "help" };

export type Tool = "letters" | "blocks" | "bars" | "circles";
export type Tab = "words" | "clues" | "check" | "lists" | "sheet";

export interface State {
  readonly setup: Setup;
  readonly id: string;
  readonly document: Document;
  /** Counts the changes that a person has made, here or in another tab. */
  readonly edition: number;
  readonly past: Step[];
  readonly future: Step[];
  /** Edits of one group that follow each other closely are undone together. */
  readonly group: { name: string; time: number } | null;
  /** The draft as the server last had it. */
  readonly stored: { document: Document; revision: number; file: SavedFile | null };
  readonly offline: boolean;

  readonly messages: Notice[];
  readonly dialog: Dialog | null;
  readonly made: Made | { faults: Notice[] } | null;
  readonly task: { label: string; progress: number | null } | null;
  readonly sheet: Sheet | null;
  /** Whether a new layout would be much smaller than the kept one. */
  readonly isLoose: boolean;
  /** How far a layout has come, if it takes a while; `"stopped"` until the next edit. */
  readonly layingOut: { edition: number; progress: number | "stopped" } | null;
  readonly solved: boolean;
  readonly theme: string;

  /** The id of the empty row at the end of the list. */
  readonly nextRow: string;
  /** The layout from before the field that is being edited was changed. */
  readonly before:
    | ({ field: string; edition: number } & Pick<ListDocument, "layout" | "pins">)
    | null;
  /** The word that is chosen on the sheet, and where it is being moved to. */
  readonly held: { answer: string; target: Place | null } | null;

  readonly cursor: { cell: Cell; down: boolean };
  /** The selection's other corner. */
  readonly anchor: Cell | null;
  readonly tool: Tool;
  readonly tab: Tab;
  readonly words: { key: string; items: Word[]; done: boolean } | null;
  /** Letters that the listed words must have. */
  readonly having: string;
  readonly survey: Survey;
  readonly review: Review | null;
  /** The cells of a finding, or of the place where a fill failed. */
  readonly shown: Cell[];
  readonly lists: { personal: Record<string, number>; names: string[] };
}

export type ListState = State & { readonly document: ListDocument };
export type GridState = State & { readonly document: GridDocument & { puzzle: Puzzle } };

export interface Node {
  tag: string;
  // biome-ignore lint/suspicious/noExplicitAny: attributes, properties and listeners of any element
  props: Record<string, any>;
  children: (Node | string)[];
}

export type Child = Node | string | number | false | null | undefined | Child[];

// biome-ignore lint/suspicious/noExplicitAny: what each request answers is said where it is asked
export type Answer = Record<string, any>;
