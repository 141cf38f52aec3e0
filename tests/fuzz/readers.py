"""Every reader, and the exporters behind it."""

from contextlib import suppress
from pathlib import Path

import cwkit
from cwkit.extension.registry import installed

ROOT = Path(__file__).parents[2]
SLOW_EXPORTERS = {"pdf", "png", "svg"}
MOST_CELLS = 2000  # larger grids only slow the fuzzer down


def samples():
    """Return small valid files of every format that cwkit writes, and the examples."""
    files = [path.read_bytes() for path in sorted(ROOT.glob("examples/*.*"))]
    quiz = cwkit.read(ROOT / "examples/wald.cwf")
    with cwkit.handle_warnings(lambda notice: None):
        puzzles = [
            cwkit.read(ROOT / "tests/plugins/formats/json/version-1.json"),
            cwkit.generate(quiz, control=cwkit.Control(effort="quick")),
        ]
        for exporter in installed().available(cwkit.Exporter):
            for puzzle in puzzles if exporter.name not in {*SLOW_EXPORTERS, "html", "text"} else ():
                files += cwkit.export(puzzle, exporter.name)
    return [content + bytes([255, n]) for n, content in enumerate(files) if len(content) < 20_000]


def exercise(data):
    """Read the bytes and write them again. The only outcomes are a result and an `InputError`.

    The last two bytes pick the reader, or leave that to the content, and the exporter.
    """
    readers = [reader.name for reader in installed().available(cwkit.Reader)]
    exporters = [e for e in installed().available(cwkit.Exporter) if e.name not in SLOW_EXPORTERS]
    content, (first, second) = data[:-2], data[-2:].ljust(2, b"\xff")
    notices = []
    with cwkit.handle_warnings(notices.append), suppress(cwkit.InputError):
        reader = readers[first] if first < len(readers) else None
        document = cwkit.read(cwkit.Source("input", content), format=reader)
        grid = getattr(document, "grid", document)
        large = isinstance(grid, cwkit.Grid) and grid.height * grid.width > MOST_CELLS
        if not (large or isinstance(document, cwkit.WordList)):
            exporter = exporters[second % len(exporters)]
            files = cwkit.export(document, exporter.name)
            if exporter.name == "text":
                assert not set(files[0].decode()) & set("\x07\x08\x1b\x9b\r")
    assert not [notice for notice in notices if "is passed over" in notice.cause]
