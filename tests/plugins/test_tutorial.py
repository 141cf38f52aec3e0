"""The plugins that the programmer's guide and docs/programmers/plugins.md show really work."""

import re
import shutil
from pathlib import Path
from types import ModuleType

import pytest

from cwkit.testing import check_solver

ROOT = Path(__file__).parents[2]
PAGES = "".join(
    (ROOT / "docs/programmers" / x).read_text("utf-8") for x in ("README.md", "plugins.md")
)
MINI = ["examples/mini.matrix", "examples/mini.words"]


@pytest.fixture(autouse=True)
def plugins_of_the_pages(registry, tmp_path, notices):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    for number, code in enumerate(re.findall(r"(?ms)^```python[^\n]*\n(.*?)^```$", PAGES)):
        if "@hookimpl" in code:
            module = ModuleType(f"example{number}")
            exec(code, vars(module))
            registry.add(module, module.__name__)


def test_the_solver_conforms():
    check_solver("mine", problems=10)


def test_the_solver_fills_the_example(cli):
    mine, default = (cli("fill", *MINI, "--all", *flags) for flags in (["--solver", "mine"], []))
    assert "itsam\ntitle\nerase\nmerot\n" in mine.out
    assert sorted(mine.out.strip().split("\n\n")) == sorted(default.out.strip().split("\n\n"))


def test_the_reader_generator_and_exporter_work_together(cli, save):
    save("pets.txt", "ARROWS\nIt purrs -> cat\nIt barks -> dog\n")
    code, out, _ = cli("generate", "pets.txt", "--generator", "ladder", "--format", "key")
    assert code == 0
    assert sorted(line.split(" ", 1)[1] for line in out.splitlines()) == [
        "across: CAT",
        "across: DOG",
    ]


def test_the_runner_counts(cli):
    alone = cli("fill", *MINI, "--count")
    assert int(alone.out) > 1
    assert cli("fill", *MINI, "--count", "--cluster", "here", "--runner", "inline").out == alone.out


def test_the_exporter_takes_its_option(cli, save):
    save("pets.txt", "ARROWS\nIt purrs -> cat\n")
    out = cli("generate", "pets.txt", "--format", "key", "--option", "mark= =").out
    assert out.endswith(" = CAT\n")


def test_the_word_list_fills(cli, save):
    assert cli("fill", save("a.grid", "T..\n"), "--word-list", "numbers").out == "two\n\nten\n"


def test_the_command_runs(cli):
    cli("convert", "examples/small.grid", "small.ipuz")
    assert cli("size", "small.ipuz").out == "5x5\n"
    assert cli("size", "small.ipuz", "--cells").out.strip().isdecimal()
    assert "Print the size" in cli("--help").out and "bool" not in cli("size", "--help").out
    done = cli("size", "missing.ipuz")
    assert done.code == 2 and "error: missing.ipuz: cannot be read" in done.err


def test_the_designer_designs(cli):
    flags = "--size", 5, "-t", "Lemon", "--effort", "quick", "--format", "rows"
    assert "\nLEMON\n" in cli("design", "--designer", "dice", *flags).out
