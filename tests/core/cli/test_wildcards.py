"""What the command makes of arguments that no shell has expanded, as on Windows."""

import json
import sys
from pathlib import Path
from typing import Annotated

import pytest
import typer

from cwkit.cli import wildcards
from cwkit.cli.main import run
from cwkit.plugin import Command

QUIZ = "[questions]\nIt purrs = cat\nIt gnaws = rat\n"


@pytest.fixture(autouse=True)
def windows(monkeypatch, tmp_path):
    monkeypatch.setattr(wildcards, "SHELL_EXPANDS", False)
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path / "home"))
    (tmp_path / "home").mkdir()


def checked(cli, *patterns):
    return [
        Path(x["file"]).name for x in json.loads(cli("check", "--format", "json", *patterns).out)
    ]


def test_texts_stay_as_typed(cli, save, monkeypatch):
    save("a.txt", "cat*It purrs\nrat*It gnaws\n")
    title = "~/%PATH% $PATH"
    args = ["generate", "a.txt", "--separator", "*", "--title", title, "-o", "a.json"]
    monkeypatch.setattr(sys, "argv", ["cwkit", *args])
    assert run(None) == 0
    assert json.loads(Path("a.json").read_bytes())["title"] == title


def test_wildcards_in_paths_give_the_files_in_order(cli, save):
    for name in ("b.cwf", "a.cwf", "week [1].cwf", "week 1.cwf", "~$a.cwf"):
        save(name, QUIZ)
    assert checked(cli, "?.cwf") == ["a.cwf", "b.cwf"]
    assert checked(cli, "week [1].cwf", "week [1].*") == ["week [1].cwf"] * 2
    assert checked(cli, "~$a.cwf", "*.puz") == ["~$a.cwf", "*.puz"]


def test_one_path_may_match_only_one_file(cli, save):
    save("a.cwf", QUIZ)
    assert cli("generate", "*.cwf").code == 0
    save("b.cwf", QUIZ)
    done = cli("generate", "*.cwf")
    assert done.code == 2 and "*.cwf: this matches 2 files" in done.err


def test_the_home_folder_is_found_but_an_output_is_never_matched(cli, save):
    save("home/a.cwf", QUIZ)
    assert cli("generate", "~/a.cwf", "-o", "~/a.json").code == 0
    before = Path("home/a.json").read_bytes()
    cli("generate", "~/a.cwf", "--title", "Other", "-o", "~/*.json")
    assert Path("home/a.json").read_bytes() == before


def test_a_plugin_s_command_gets_only_its_paths_expanded(cli, save, install):
    def find(pattern: str, files: Annotated[list[Path], typer.Argument()]):
        print(pattern, *files)

    install(Command("find", find))
    save("cat", "")
    assert cli("find", "c?t", "c?t").out.split() == ["c?t", "cat"]
