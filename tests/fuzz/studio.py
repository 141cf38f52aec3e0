"""The studio's requests, sent to its application in this process. No socket is opened."""

import asyncio
import atexit
import json
import math
import shutil
import time
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import mkdtemp
from unittest.mock import patch
from urllib.parse import urlencode

import cwkit
from cwkit_plugins.studio.browser.server.actions import ACTIONS, UPLOADS
from cwkit_plugins.studio.browser.server.app import Site
from cwkit_plugins.studio.browser.storage import word_lists
from cwkit_plugins.studio.browser.studio import Studio

from .mutating import Choices, mutated
from .pictures import saved

WORDS = """CAT ORE WED COW ARE TED BAT BOW RAT ROW PAT POW TEN WEN TEA ATE EAR
SCENT CANOE ARSON ROUSE FLEET SCARF CAROL ENSUE NOOSE TENET""".split()  # noqa: SIM905
RICH_PUZZLE = Path(__file__).parents[1] / "plugins/formats/json/version-1.json"
FORMATS = ("json", "cwf", "csv", "ipuz", "puz", "jpz", "xd", "exolve", "text", "html", "docx")
SEARCH_SECONDS = 2
"""Then the page is taken to have left, which cancels the job."""
ROUTES = [*(("do", name) for name in ACTIONS), *(("upload", name) for name in UPLOADS)]
ROW = [[0, 0], [0, 1], [0, 2]]
SETTINGS = {
    **{"title": "Pets", "language": "", "solution": "at", "accents": "keep", "style": "blocks"},
    **{"given": "1", "versions": 1, "pick": None, "articles": "keep", "markup": False},
    **{"level": "easy", "instructions": "", "fill_in": False, "word_bank": False},
}
FILES = {
    "picture": saved("PNG"),
    "document": b"[questions]\nIt purrs = cat\n![](a.png) = cow\n",
    "words": b"CAT;50\nsea lion;60\n",
}


class Client:
    def __init__(self):
        self.folder = Path(mkdtemp())
        atexit.register(shutil.rmtree, self.folder, ignore_errors=True)
        self._end = 0
        site = Site(
            studio=Studio(None, self.folder),
            token="t",
            port=1,
            draft="",
            is_stopping=lambda: time.monotonic() > self._end,
        )
        self._app = site.app()

    def post(self, route, body, query="", seconds=math.inf):
        """Return the status and all the parts of the answer as one. None is a program fault."""
        self._end = time.monotonic() + seconds
        start, *chunks = asyncio.run(self._exchange(route, body, query))
        assert start["status"] in (200, 400, 413)
        parts = map(json.loads, b"".join(chunk["body"] for chunk in chunks).splitlines())
        answer = {name: value for part in parts for name, value in part.items()}
        for fault in answer.get("faults", ()):
            is_ours = "a fault in" in fault["hint"] or "plugin" in fault["hint"]
            assert not is_ours, (fault, route, body)
        return start["status"], answer

    def ask(self, action, request, seconds=math.inf):
        return self.post(f"do/{action}", json.dumps(request).encode(), seconds=seconds)[1]

    async def _exchange(self, route, body, query):
        unsent, sent = [{"type": "http.request", "body": body}], []

        async def receive():
            return unsent.pop() if unsent else await asyncio.Future()

        async def send(message):
            sent.append(message)

        scope = {"type": "http", "method": "POST", "path": f"/t/{route}"}
        scope |= {"query_string": query.encode(), "headers": [(b"host", b"127.0.0.1:1")]}
        await self._app(scope, receive, send)
        return sent


@cache
def client():
    return Client()


@cache
def few_words():
    return cwkit.WordList.from_scores(dict.fromkeys(WORDS, 50))


@cache
def documents():
    """Return a list with a layout, and grids at each stage, with all their fields."""
    picture = client().post("upload/picture", FILES["picture"])[1]["picture"]
    rows = [
        {"id": x, "answer": x, "clue": "A pet", "emphasis": [[0, 1, "bold"]]} for x in WORDS[:3]
    ]
    rows[0]["pictures"] = [{"id": picture, "description": "a cat", "source": ""}]
    quiz = {"kind": "list", "rows": rows, "settings": SETTINGS, "seed": 0, "effort": "quick"}
    quiz["pins"] = [{"answer": "CAT", "cell": [0, 0], "step": [0, 1]}]
    quiz["layout"] = client().ask("sheet", {"document": quiz})["layout"]
    grids = []
    for letters in ("CAT", "CATOREWED"):
        grid = cwkit.Grid(3, 3)
        puzzle = cwkit.Puzzle.from_grid(grid, dict(zip(grid.open_cells, letters, strict=False)))
        data = json.loads(cwkit.export(puzzle, "json")[0])
        data["entries"][0] |= {"clue": "A pet", "enumeration": "3", "emphasis": [[0, 1, "bold"]]}
        data["entries"][1] |= {"continued": [2], "annotation": "", "heading": "", "theme": False}
        data |= {"circles": [[1, 1]], "givens": [[0, 0, "C"]], "language": "", "kind": "crossword"}
        shelf = {"COT": {"clue": "A bed", "emphasis": [[0, 1, "bold"]], "enumeration": "3"}}
        document = {"kind": "grid", "puzzle": data, "locked": [ROW[::-1], ROW], "shelf": shelf}
        document |= {"symmetry": "none", "rules": "american", "lists": ["", "a"], "min_score": 30}
        grids.append(document | {"seed": 0, "theme": "arson", "size": "5", "language": ""})
    rich = json.loads(RICH_PUZZLE.read_bytes())
    return [quiz, *grids, *(grids[0] | {"puzzle": x, "locked": []} for x in (None, rich))]


def requests(document, draft, choices):
    """Return a sound request for each action."""
    about = {"document": document}
    slot = about | {"cells": [[0, 1], [1, 1], [2, 1]], "having": ""}
    return {
        **dict.fromkeys(("create", "tighter", "review", "survey"), about),
        **dict.fromkeys(("words", "replace"), slot),
        **{action: {"id": draft} for action in ("reopen", "recent", "load")},
        "store": about | {"id": draft, "revision": 1},
        "sheet": about | {"solved": False},
        "export": about | {"format": choices.pick(FORMATS), "solved": True, "options": {"a": ""}},
        "save": about | {"draft": draft, "name": "a", "format": choices.pick(FORMATS[:2])},
        "start": about | {"designed": bool(choices.below(2))},
        "write": about | {"letters": [[[1, 1], "o"], [[2, 2], ""], [[0, 1], "o"]]},
        "toggle": about
        | {"marking": choices.pick(["blocks", "bars_below", "circles"]), "cells": [[2, 2]]},
        "fill": about | {"cells": [[1, 0], [1, 1]]},
        "score": {"changes": {"cat": 70, "sea lion": 0, "ten": None}},
    }


def upload(kind, document, choices):
    """Return a file that is cut or goes on, or the document's puzzle with changes."""
    puzzle = (document.get("layout") or document).get("puzzle")
    if kind == "document" and puzzle and choices.below(4):
        return json.dumps(mutated(puzzle, choices)).encode()
    return FILES[kind][: choices.below(200) or None] + choices.text().encode()


def samples():
    routes = range(len(ROUTES))
    noise = bytes(n * 37 % 251 for n in range(1, 60))
    return [bytes([kind, route]) + noise[route:] for route in routes for kind in range(5)]


def exercise(data):
    """Two requests, the second about the document that the first gave. No answer is a program
    fault, and whatever document is sent back or stored can be stored and loaded again.
    """
    choices, studio = Choices(data), client()
    with patch.object(word_lists, "_default", lambda language: few_words()):
        document = choices.pick(documents())
        draft = studio.ask("create", {"document": document})["id"]
        for _ in range(2):
            way, route = choices.pick(ROUTES)
            if way == "do":
                request = mutated(requests(document, draft, choices)[route], choices)
                answer = studio.ask(route, request, SEARCH_SECONDS)
            else:
                content = upload(route, document, choices)
                query = urlencode({"name": choices.text()})
                answer = studio.post(f"upload/{route}", content, query)[1]
            if "document" in answer:
                document = answer["document"]
                copy = studio.ask("create", {"document": document})
                assert studio.ask("load", copy)["document"] == document
        assert "faults" not in studio.ask("recent", {})
        assert "faults" not in studio.ask("score", {"changes": {}})
    for pattern in ("drafts/*", "lists/*", "puzzles/*.*", "backups/*", "personal.dict"):
        for path in filter(Path.is_file, studio.folder.glob(pattern)):
            with suppress(PermissionError):  # on Windows, while a cancelled job still reads it
                path.unlink()
