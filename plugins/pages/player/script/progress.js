/**
 * The part of a game's state that outlasts the page, and its stored form.
 *
 * Version 1 had no `version`, and only `letters`, `revealed`, `wrong` and `cursor`.
 */

const PROGRESS_VERSION = 2;

/**
 * Sets of cells. `guessed` were written through the phrase's boxes, and `helped` were ever
 * revealed.
 * @type {CellSet[]}
 */
const CELL_SETS = ["revealed", "wrong", "guessed", "helped"];

/** @type {<T>(make: (name: CellSet) => T) => Record<CellSet, T>} */
export const mapSets = (make) =>
  /** @type {never} */ (Object.fromEntries(CELL_SETS.map((name) => [name, make(name)])));

/** @type {(letters: string[]) => Progress} */
export function blankProgress(letters) {
  return { letters, ...mapSets(() => new Set()), found: [], checks: 0, name: "" };
}

/**
 * Starts again, but keeps the pupil's name and the record of help.
 * @type {<S extends Progress>(initial: S, state: S) => S}
 */
export function restarted(initial, { helped, checks, name }) {
  return { ...initial, helped, checks, name };
}

/** @type {(state: Progress, cursor: Pair) => Stored} */
export function storedForm(state, cursor) {
  const { letters, found, checks, name } = state;
  const sets = mapSets((set) => [...state[set]]);
  return { version: PROGRESS_VERSION, letters, ...sets, found, checks, name, cursor };
}

/**
 * Returns the state with the stored progress in it, or throws if that is damaged.
 * @type {<S extends Progress>(state: S, stored: Stored, cellCount: number) => S}
 */
export function withStored(state, stored, cellCount) {
  /** @param {number} index */
  const isCell = (index) => Number.isInteger(index) && index >= 0 && index < cellCount;
  const sets = mapSets((name) => new Set(stored[name]?.filter(isCell)));
  return {
    ...state,
    ...sets,
    letters: state.letters.map((_, index) => stored.letters[index].normalize()),
    helped: new Set([...state.helped, ...sets.helped, ...sets.revealed]),
    found: (stored.found ?? []).filter(([first, last]) => isCell(first) && isCell(last)),
    checks: Math.max(state.checks, Math.trunc(stored.checks) || 0),
    name: String(stored.name ?? ""),
  };
}
