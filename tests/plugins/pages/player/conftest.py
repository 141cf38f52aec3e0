"""Puzzles to play, and a headless Chromium to play them in.

Without Chromium or axe-core the browser tests skip, unless CWKIT_REQUIRE_BROWSER is set.
CWKIT_CHROMIUM names a browser that is not on PATH.
"""

import os
import shutil
from contextlib import ExitStack
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

import cwkit
from cwkit import Direction, Emphasis, Entry, Grid, Mark, Phrase, Puzzle, Sheet

AXE = Path(__file__).parents[4] / "tools/web/node_modules/axe-core/axe.min.js"
BROWSER_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
QUIET_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
DEVICES = {
    "desktop": {"viewport": {"width": 1280, "height": 800}},
    "phone": {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True},
}
RUNNING = ExitStack()


def missing(reason):
    (pytest.fail if os.environ.get("CWKIT_REQUIRE_BROWSER") else pytest.skip)(reason)


def build_puzzle(*rows, grid=None, sheet=None, **rest):
    """Rows are letters, `#` for a block and `?` for unknown; spaces part longer cells."""
    table = [row.split() if " " in row else list(row) for row in rows]
    cells = {(r, c): text for r, row in enumerate(table) for c, text in enumerate(row)}
    blocks = frozenset(cell for cell, text in cells.items() if text == "#")
    voids = frozenset(cell for cell, text in cells.items() if text == "_")
    letters = {cell: text for cell, text in cells.items() if text not in ("#", "_", "?")}
    shape = Grid(len(table), len(table[0]), blocks, voids, **(grid or {}))
    puzzle = Puzzle.from_grid(shape, letters, sheet=Sheet(**(sheet or {})), **rest)
    clued = (replace(e, clue=f"Clue {e.number}{e.direction[0]}") for e in puzzle.entries)
    return replace(puzzle, entries=tuple(clued))


@pytest.fixture
def build():
    return build_puzzle


@pytest.fixture
def pets():
    """Makes CAMEL and TIGER across, CAT and LAR down, with the phrase ME RAT."""

    def call(**rest):
        phrase = Phrase("Me rat", (((0, 2), (2, 3)), ((2, 4), (1, 0), (2, 0))))
        return build_puzzle("CAMEL", "A###A", "TIGER", title="Pets", phrase=phrase, **rest)

    return call


@pytest.fixture
def everything():
    """A puzzle with all that a reader can bring."""
    puzzle = build_puzzle(
        "S T AR S _",
        "O A K # B",
        "N P ? R E",
        "G E M # T",
        grid={"bars_right": frozenset({(2, 1)}), "givens": {(1, 0): "O"}},
        sheet={"word_bank": True, "letter_counts": True},
        title="Everything",
        author="The editors",
        copyright="© The editors",
        notes="First line\nSecond line",
        circles=frozenset({(0, 1)}),
        shading={(1, 1): "#101060", (3, 1): "#dddddd"},
        phrase=Phrase("Be", (((1, 4), (2, 4)),)),
        variant=2,
    )
    first, second, *others = puzzle.entries
    linked = 1 + next(i for i, entry in enumerate(others, 1) if entry.cells[0] == (1, 4))
    entries = [
        replace(first, clue="H2O\nand more", emphasis=(Emphasis(1, 2, Mark.SUBSCRIPT),)),
        replace(second, continued=(linked,)),
        *others,
        Entry((), (), "A clue without cells", "X", Direction.OTHER),
        Entry(((0, 0), (1, 1)), ("S", "A"), "Slanting", "Y", Direction.OTHER),
    ]
    entries[linked] = replace(entries[linked], clue="")
    entries[2] = replace(entries[2], clue="")
    return replace(puzzle, entries=tuple(entries))


@cache
def launch():
    """Returns the browser, and one tab per device, since opening one outlasts most tests."""
    named = os.environ.get("CWKIT_CHROMIUM")
    path = next(filter(None, map(shutil.which, [named] if named else BROWSER_NAMES)), None)
    if not path:
        missing("Chromium is not installed: put it on PATH, or name it in CWKIT_CHROMIUM")
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        missing("Playwright is not installed: pip install playwright")
    playwright = RUNNING.enter_context(sync_playwright())
    chromium = playwright.chromium.launch(executable_path=path, args=QUIET_FLAGS)
    RUNNING.callback(chromium.close)
    return chromium, {name: chromium.new_context(**d).new_page() for name, d in DEVICES.items()}


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(nextitem):
    """Closes the browser after this folder's tests: its event loop would trouble the others."""
    try:
        return (yield)
    finally:
        if nextitem is None or nextitem.path.parent != Path(__file__).parent:
            launch.cache_clear()
            RUNNING.close()


@pytest.fixture
def browser():
    return launch()[0]


@pytest.fixture
def tabs():
    return launch()[1]


@pytest.fixture(scope="module")
def axe():
    if not AXE.exists():
        missing("axe-core is not installed: npm --prefix tools/web ci")
    return AXE.read_text("utf-8")


class Player:
    """A page as its user meets it."""

    def __init__(self, page):
        self.page = page

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def type(self, text):
        self.page.keyboard.type(text)

    def compose(self, *stages, commit=True):
        """Goes through an input method's stages, and commits the last."""
        session = self.page.context.new_cdp_session(self.page)
        for text in stages:
            ends = {"selectionStart": len(text), "selectionEnd": len(text)}
            session.send("Input.imeSetComposition", {"text": text, **ends})
        if commit:
            session.send("Input.insertText", {"text": stages[-1]})
        session.detach()

    def square(self, row, col):
        """Columns count from the left of the screen."""
        return self.page.locator(f"tr:nth-child({row + 1}) td:nth-child({col + 1})")

    def choose(self, action, scope):
        self.page.click(f"details:has([data-action={action}]) summary")
        self.page.click(f"[data-action={action}][data-scope={scope}]")

    def text(self, selector):
        return self.page.text_content(selector)

    def count(self, selector):
        return self.page.locator(selector).count()

    def places(self, selector):
        found = "cells => cells.map(td => [td.parentElement.rowIndex, td.cellIndex])"
        return [tuple(at) for at in self.page.eval_on_selector_all(f"td{selector}", found)]

    @property
    def cursor(self):
        return self.places(".cursor")[0]

    @property
    def rows(self):
        """What the grid shows, with `.` for an empty square and `#` for none."""
        shown = "td => td.matches('.square') ? td.querySelector('b').textContent || '.' : '#'"
        return self.page.eval_on_selector_all(
            "tr", f"rows => rows.map(row => [...row.cells].map({shown}).join(''))"
        )

    @property
    def phrase(self):
        return "".join(text or "." for text in self.page.locator(".boxes b").all_text_contents())

    @property
    def message(self):
        return self.text("#message")


@pytest.fixture
def play(tabs, tmp_path):
    """Opens a puzzle from a file. The test fails if the page errs or asks for anything."""
    faults, opened = [], set()

    def on_request(request):
        if request.url not in opened:
            faults.append(f"asked for {request.url}")

    def on_fault(fault):
        faults.append(str(fault))

    listeners = {"request": on_request, "pageerror": on_fault, "console": on_fault}
    for page in tabs.values():
        for event, listener in listeners.items():
            page.on(event, listener)

    def call(puzzle, device="desktop", *, solved=False, focus=True):
        path = tmp_path / f"puzzle {len(opened)}.html"
        cwkit.write(puzzle, path, options=cwkit.ExportOptions(solved=solved))
        opened.add(path.as_uri())
        page = tabs[device]
        page.goto(path.as_uri())
        if focus:
            page.focus("#grid input")
        return Player(page)

    yield call
    for device, page in tabs.items():
        if page.url in opened:
            page.set_viewport_size(DEVICES[device]["viewport"])
            page.emulate_media(media="null", color_scheme="light")
            page.evaluate("localStorage.clear()")
        for event, listener in listeners.items():
            page.remove_listener(event, listener)
    assert not faults
