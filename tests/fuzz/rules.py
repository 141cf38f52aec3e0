"""Files of house rules, and the editor's check under them."""

from functools import cache
from pathlib import Path

import cwkit

ROOT = Path(__file__).parents[2]


def samples():
    files = [ROOT / "examples/house.toml", *sorted(ROOT.glob("cwkit/reviewing/rules/*.toml"))]
    texts = (path.read_bytes().splitlines(keepends=True) for path in files)
    own = b'name = "a"\nmax_words.15 = 7\nmax_blocks = { 5 = 1, 9 = 0 }\nunchecked_share = 0.5\n'
    return [own, *(b"".join(x for x in lines if not x.startswith(b"#")) for lines in texts)]


@cache
def puzzle():
    grid = cwkit.Grid(4, 5, frozenset({(1, 1), (3, 4)}), bars_right=frozenset({(2, 2)}))
    return cwkit.Puzzle.from_grid(grid, dict(zip(grid.open_cells, "EATING" * 3, strict=True)))


def exercise(data):
    """Each fault has its file and a remedy, and rules that are accepted can be applied."""
    source = cwkit.Source("house.toml", data)
    with cwkit.handle_warnings(lambda notice: None):
        try:
            rules = cwkit.load_rules(source)
        except cwkit.InputError as error:
            assert all(fault.path == source.name and fault.hint for fault in error.faults)
            return
    assert cwkit.check(puzzle(), rules=rules).stats
    assert (rules.word_limit(15, 15, themeless=True) or 0) >= 0
