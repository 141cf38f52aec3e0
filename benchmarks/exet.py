"""Runs Exet's automatic blocks and autofill on the 15x15 themes, and gives each grid's figures.

    python benchmarks/exet.py EXET WORDS [--seconds N] [--popularity N] [--only NAME ...]

EXET is a checkout of Exet, with the files from Exolve that its README lists. WORDS holds
`WORD;SCORE` lines, and replaces Exet's lexicon, best first. Exet gets the seats that `cwkit design`
chose, adds blocks up to its word count for a new grid, and fills with no pause between steps.
When a fill fails it starts again with new blocks. Times are CPU seconds of Chromium's renderer.
"""

import argparse
import json
import shutil
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from string import ascii_uppercase

import snowballstemmer
from design import THEMES, answers_of, figures, read_themes
from measuring import CWKIT, measure, print_table
from playwright.sync_api import Page, sync_playwright

import cwkit

HEAD = "Theme", "Full", "Grids tried", "CPU s", "Mean score", "Lowest", "Words", "Threes", "Blocks"
SIZE = 15
CELLS = [(row, col) for row in range(SIZE) for col in range(SIZE)]
POLL_MS = 250  # short beside a fill, and long beside the cost of asking
BLOCK, EMPTY = ".", "?"  # as Exolve writes them

START = """([rows, answers, popularity]) => {
  if (exet.autofill.running) exet.autofill.startstop();
  localStorage.clear();
  // Each step looks up the theme, which Exet's own finer index would find quickly.
  for (const word of answers) exetLexicon.index[word] = exetLexicon.getLexChoices(word, 1);
  exet.requireEnums = false;
  exet.setMinPop(popularity);
  exet.makeExolve(`exolve-begin
    exolve-id: grid-${Date.now()}
    exolve-width: ${rows.length}
    exolve-height: ${rows.length}
    exolve-grid:
    ${rows.join("\\n")}
    exolve-end`);
  if (!exet.automagicBlocks(false)) return;
  exet.updatePuzzle(exetRevManager.REV_CREATED_AUTOBLOCK);
  exet.autofill.lag = 0;
  exet.autofill.startstop();
}"""
ROWS = """() => exet.fillState.grid.map(row => row.map(cell => {
  const letters = cell.isLight ? Object.keys(cell.cChoices) : ["."];
  return letters.length == 1 ? letters[0] : "?";
}).join(""))"""


def lexicon(file: Path) -> str:
    """Return the script that defines Exet's lexicon, without anagrams or sounds."""
    pairs = [line.split(";") for line in file.read_text(encoding="utf-8").lower().split()]
    words = ["", *(word for word, _ in sorted(pairs, key=lambda pair: -int(pair[1])))]
    index, forms = defaultdict(list), defaultdict(list)
    for number, word in enumerate(words):
        blank = EMPTY * len(word)
        index[blank].append(number)
        for place, letter in enumerate(word.upper()):
            index[blank[:place] + letter + blank[place + 1 :]].append(number)
    for number, stem in enumerate(snowballstemmer.stemmer("english").stemWords(words)):
        forms[stem].append(number)
    following = {a: b for x in forms.values() for a, b in zip(x, x[1:] + x[:1], strict=True)}
    fields = {
        "id": file.name,
        "language": "en",
        "script": "Latin",
        "letters": list(ascii_uppercase),
        "lexicon": words,
        "index": index,
        "stems": [following[number] for number in range(len(words))],
        "stemsId": file.name,
        "anagrams": [[]],
        "phones": [[]] * len(words),
        "phindex": [[]],
    }
    return f"exetLexicon = {json.dumps(fields)};"


def seated(theme: Sequence[cwkit.Entry]) -> list[str]:
    """Return rows with the theme, its ending blocks, and the blocks that short runs then force."""
    grid = dict.fromkeys(CELLS, EMPTY)
    blocks = set()
    for entry in theme:
        grid.update(zip(entry.cells, entry.answer, strict=True))
        (row, first), (_, last) = entry.cells[0], entry.cells[-1]
        blocks |= {(row, first - 1), (row, last + 1)} & grid.keys()
    while blocks:
        for row, col in blocks:
            grid[row, col] = grid[SIZE - 1 - row, SIZE - 1 - col] = BLOCK
        blocks = {cell for cell in CELLS if grid[cell] == EMPTY and is_cramped(grid, *cell)}
    return ["".join(grid[row, col] for col in range(SIZE)) for row in range(SIZE)]


def is_cramped(grid: Mapping[tuple[int, int], str], row: int, col: int) -> bool:
    """Tell whether a cell has no room for three letters, across or down."""
    across = [grid.get((row, col + step), BLOCK) != BLOCK for step in range(-2, 3)]
    down = [grid.get((row + step, col), BLOCK) != BLOCK for step in range(-2, 3)]
    return not all(any(all(line[i : i + 3]) for i in range(3)) for line in (across, down))


def attempt(
    page: Page, theme: Sequence[cwkit.Entry], seconds: float, popularity: int
) -> tuple[list[str], int, float]:
    """Return the rows of Exet's last grid, the number of grids that it tried, and the time."""
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable")

    def clock() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return next(float(x["value"]) for x in metrics if x["name"] == "ProcessTime")

    start, tries, rows = clock(), 0, [EMPTY]
    while EMPTY in "".join(rows) and clock() - start < seconds:
        tries += 1
        page.evaluate(START, [seated(theme), ["".join(x.answer) for x in theme], popularity])
        while page.evaluate("exet.autofill.running") and clock() - start < seconds:
            page.wait_for_timeout(POLL_MS)
        rows = page.evaluate(ROWS)
    return rows, tries, clock() - start


def describe(
    rows: Sequence[str], theme: Sequence[cwkit.Entry], words: cwkit.WordList, file: Path
) -> list[str]:
    """Return a grid's figures and the rules that it breaks. An unfilled one has no scores."""
    blocks = frozenset((r, c) for r, c in CELLS if rows[r][c] == BLOCK)
    letters = {(r, c): rows[r][c] for r, c in CELLS if rows[r][c].isalpha()}
    puzzle = cwkit.Puzzle.from_grid(cwkit.Grid(SIZE, SIZE, blocks), letters)
    seats = {entry.cells for entry in theme}
    entries = tuple(replace(x, theme=x.cells in seats) for x in puzzle.entries)
    cwkit.write(replace(puzzle, entries=entries), file)
    report = cwkit.check(file, rules="american")
    assert report.stats
    broken = {x.rule for x in report.findings if not x.advice} - {"missing-clue"}
    scores = [f"{x:.1f}" for x in figures(file, words)[:2]] if puzzle.is_finished else ["", ""]
    counts = report.stats.words, report.stats.three_letter_words, report.stats.blocks
    return [*scores, *map(str, counts), ", ".join(sorted(broken))]


def compare(page: Page, args: argparse.Namespace, folder: Path) -> Iterator[list[object]]:
    """Yield a row for each 15x15 theme."""
    listed, file = cwkit.read(args.words, cwkit.WordList), folder / "puzzle.json"
    for row in read_themes(THEMES):
        if row["size"] != str(SIZE) or (args.only and row["name"] not in args.only):
            continue
        theme = []
        if flags := [f"--theme={answer}" for answer in answers_of(row)]:
            measure([*CWKIT, "design", args.words, *flags, "--seed", 0, "-o", file])
            theme = [entry for entry in cwkit.read(file, cwkit.Puzzle).entries if entry.theme]
        rows, tries, cpu = attempt(page, theme, args.seconds, args.popularity)
        if page.evaluate("exet.autofill.running"):
            page.evaluate("exet.autofill.startstop()")
        full = "no" if EMPTY in "".join(rows) else "yes"
        yield [row["name"], full, tries, f"{cpu:.1f}", *describe(rows, theme, listed, file)]


def main() -> None:
    """Open Exet's page in Chromium, offline, and print the table."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("exet", type=Path)
    parser.add_argument("words", type=Path)
    parser.add_argument("--seconds", type=float, default=30, help="for each theme")
    parser.add_argument("--popularity", type=int, default=0, help="percentile to cut the list at")
    parser.add_argument("--only", nargs="+", metavar="NAME", help="themes to run")
    args = parser.parse_args()
    script = lexicon(args.words)
    with sync_playwright() as driver, tempfile.TemporaryDirectory() as name:
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(offline=True)
        page.route("http*://**", lambda route: route.abort())
        page.route("**/lufz-en-lexicon.js*", lambda route: route.fulfill(body=script))
        page.goto((args.exet / "exet.html").resolve().as_uri() + "?newgrid=blank", timeout=0)
        print_table([*HEAD, "Rules broken"], compare(page, args, Path(name)))


if __name__ == "__main__":
    main()
