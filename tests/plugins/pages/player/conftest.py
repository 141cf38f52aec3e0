"""Puzzles to play, and the player as its user meets it."""

from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image

import cwkit
from cwkit import Direction, Emphasis, Entry, Grid, Kind, Mark, Phrase, Puzzle, Sheet

UNSEEN = """elements => elements.length === 0 ? null : elements.filter((element) => {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const corners = [[left + 3, top + 3], [right - 3, bottom - 3]];
  return !corners.every((corner) => element.contains(document.elementFromPoint(...corner)));
}).length"""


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


@pytest.fixture
def search():
    """Makes a word search for CAT across, GOD backwards and EMU up a slope; HI is left over."""

    def call(rows=("CATH", "IXUZ", "QMVW", "EDOG"), sheet=None, **rest):
        letters = {(r, c): text for r, row in enumerate(rows) for c, text in enumerate(row)}
        runs = {
            "It purrs": ((0, 0), (0, 1), (0, 2)),
            "A deity": ((3, 3), (3, 2), (3, 1)),
            "A big bird": ((3, 0), (2, 1), (1, 2)),
        }
        entries = tuple(
            Entry(cells, (), clue, str(number), Direction.OTHER)
            for number, (clue, cells) in enumerate(runs.items(), 1)
        )
        rest = {"title": "Hidden", "phrase": Phrase("Hi", (((0, 3), (1, 0)),))} | rest
        grid, sheet = Grid(len(rows), len(rows[0])), Sheet(**(sheet or {}))
        return Puzzle(grid, letters, entries, sheet=sheet, kind=Kind.WORD_SEARCH, **rest)

    return call


@pytest.fixture
def reclue():
    """Returns a copy of a puzzle in which one entry has other fields."""

    def call(puzzle, place=0, **fields):
        entries = list(puzzle.entries)
        entries[place] = replace(entries[place], **fields)
        return replace(puzzle, entries=tuple(entries))

    return call


@pytest.fixture
def picture():
    content = BytesIO()
    Image.new("RGB", (300, 200), "teal").save(content, "PNG")
    return cwkit.load_picture(content.getvalue(), 'A "teal" <flag>')


class Player:
    """A page as its user meets it."""

    def __init__(self, page):
        """`page` is a tab, or a frame in one."""
        self.page = page
        self.tab = getattr(page, "page", page)
        self.is_chromium = self.tab.context.browser.browser_type.name == "chromium"

    def press(self, *keys):
        for key in keys:
            self.tab.keyboard.press(key)

    def type(self, text):
        self.tab.keyboard.type(text)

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

    def tap(self, target):
        """Firefox's driver has no touch, so there it is a click."""
        locator = self.page.locator(target).first if isinstance(target, str) else target
        (locator.tap if self.is_chromium else locator.click)()

    def choose(self, action, scope):
        self.page.click(f"details:has([data-action={action}]) summary")
        self.page.click(f"[data-action={action}][data-scope={scope}]")

    def confirm(self):
        self.page.click("dialog[open] [value=yes]")

    def mark(self, *ends):
        """Presses the two ends of a word in a word search."""
        for end in ends:
            self.square(*end).click()

    def resize(self, width, height):
        self.tab.set_viewport_size({"width": width, "height": height})
        self.page.wait_for_function(
            "height => document.body.style.getPropertyValue('--view') === `${height}px`", arg=height
        )

    def unseen(self, selector):
        """Counts the elements that have a corner off the screen, cut off or covered."""
        return self.page.eval_on_selector_all(selector, UNSEEN)

    def box(self, selector):
        return self.page.locator(selector).first.bounding_box()

    def texts(self, selector):
        return self.page.locator(selector).all_text_contents()

    def text(self, selector):
        return self.page.text_content(selector)

    def count(self, selector):
        return self.page.locator(selector).count()

    def places(self, selector):
        found = "cells => cells.map(td => [td.parentElement.rowIndex, td.cellIndex])"
        return [tuple(at) for at in self.page.eval_on_selector_all(f"td{selector}", found)]

    @property
    def focused(self):
        """The name of what has the focus, even while another window is in front."""
        return self.page.evaluate(
            "document.activeElement.ariaLabel ?? document.activeElement.textContent"
        )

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
def play(tabs, devices, tmp_path):
    """Opens a puzzle from a file. The test fails if the page errs or asks for anything."""
    faults, opened = [], set()

    def on_request(request):
        if request.url not in opened and not request.url.startswith(("data:", "blob:")):
            faults.append(f"asked for {request.url}")

    def on_fault(fault):
        faults.append(str(fault))

    listeners = {"request": on_request, "pageerror": on_fault, "console": on_fault}
    for page in set(tabs.values()):
        for event, listener in listeners.items():
            page.on(event, listener)

    def call(puzzle, device="desktop", *, solved=False, focus=True, size=None):
        path = tmp_path / f"puzzle {len(opened)}.html"
        cwkit.write(puzzle, path, options=cwkit.ExportOptions(solved=solved))
        opened.add(path.as_uri())
        page = tabs[device]
        viewport = {"width": size[0], "height": size[1]} if size else devices[device]["viewport"]
        if page.viewport_size != viewport:
            page.set_viewport_size(viewport)
        page.bring_to_front()
        page.goto(path.as_uri())
        if focus:
            page.focus("#grid input, [role=grid]")
        return Player(page)

    yield call
    for page in set(tabs.values()):
        if page.url in opened:
            page.emulate_media(media="null", color_scheme="light")
            page.evaluate("localStorage.clear()")
        for event, listener in listeners.items():
            page.remove_listener(event, listener)
    assert not faults


@pytest.fixture
def visit(tabs):
    """Opens an address in another tab. With `framed`, the player is in that page's iframe."""
    pages, faults = [], []

    def call(url, *, framed=False):
        pages.append(tabs["desktop"].context.new_page())
        pages[-1].on("pageerror", lambda fault: faults.append(str(fault)))
        pages[-1].goto(url)
        view = pages[-1].query_selector("iframe").content_frame() if framed else pages[-1]
        view.wait_for_selector("body.playing")
        return Player(view)

    yield call
    for page in pages:
        page.close()
    assert not faults
