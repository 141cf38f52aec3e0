import subprocess
import sys
from pathlib import Path

import pytest

from cwkit.plugin import Command

COMMANDS = ["generate", "fill", "suggest", "convert", "check", "mark", "plugins"]


@pytest.mark.parametrize("command", [[], *([name] for name in COMMANDS)])
def test_help_shows_no_type_after_a_switch(cli, command):
    done = cli(*command, "--help")
    assert done.code == 0 and "--help" in done.out and "bool" not in done.out.lower()


def test_plain_values_need_no_pydantic(save):
    grid, words = save("a.grid", "..\n"), save("a.words", "at\n")
    flags = ["--limit", "1", "--time", "9.5", "--repeats", "any", "--exclude", "x", "--strict"]
    command = [sys.executable, "-X", "importtime", "-m", "cwkit", "fill", grid, words, *flags]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert done.stdout == "at\n" and "pydantic" not in done.stderr


@pytest.mark.parametrize(
    "flags", [["--time", "-1"], ["--jobs", "0"], ["--limit", "1.5"], ["--repeats", "x"]]
)
def test_a_wrong_value_names_its_flag(cli, flags):
    done = cli("fill", "a.grid", *flags)
    assert done.code == 2 and flags[0] in done.err


def test_a_mistyped_command_gets_a_suggestion(cli):
    done = cli("generat")
    assert done.code == 2 and "'generate'" in done.err


def test_a_plugins_command_has_all_of_typer(cli, install):
    def stem(file: Path, times: int = 1):
        print(file.stem * times)

    install(Command("stem", stem, aliases=("old",)))
    assert cli("stem", "a/b.c", "--times", 2).out == cli("old", "b", "--times", 2).out == "bb\n"


def test_a_faulty_command_is_named_and_stops_no_other(cli, install):
    def odd(value: int | str):
        pass

    install(Command("odd", odd), Command("check", print), Command("fine", lambda: print("ran")))
    done = cli("fine")
    assert (done.code, done.out) == (0, "ran\n")
    assert '"odd" of plugin "test" is left out' in done.err and "has a command of that" in done.err


def test_an_unavailable_command_says_why(cli, install):
    install(Command("gone", print, unavailable="install it"))
    done = cli("gone")
    assert done.code == 2 and "not available: install it" in done.err


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("--colour", ""), ("--wordbank", "--word-bank"), ("--numbered", "--numbered-solution")],
)
def test_only_a_close_option_is_suggested(cli, typed, offered):
    said = cli("generate", "a.cwf", typed).err
    assert ("Possible" in said) == bool(offered) and offered in said
