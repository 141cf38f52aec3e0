import os
import subprocess
import sys
from pathlib import Path

import pytest

QUIZ = "[questions]\nFurniture = table\nA rock = stone\nSalt water = ocean\nAn hour = lesson\n"


@pytest.fixture
def versions(cli, save):
    save("quiz.cwf", QUIZ)
    return lambda count, *flags: cli(
        "generate", "quiz.cwf", "--versions", count, "-o", "a.json", *flags
    )


def test_further_files_are_named_and_replaced_or_stale_ones_warned_of(versions):
    assert versions(3).err == "also wrote a-2.json, a-3.json\n"
    said = versions(2).err
    assert "warning: a.json: also replaced a-2.json\n" in said
    assert "warning: a.json: this run did not write a-3.json\n" in said
    assert "did not write a-2.json, a-3.json" in versions(1).err
    assert Path("a-3.json").exists()


def test_what_cannot_be_left_from_an_earlier_run_is_not_called_stale(versions, save):
    save("b-2.txt", "mine")
    assert versions(1, "-o", "b.txt", "-o", "a-2.json").err == ""


def test_a_further_file_cannot_take_the_name_of_another_output(versions):
    done = versions(2, "-o", "a-2.json")
    assert (done.code, "two outputs need this name" in done.err) == (2, True)
    assert not list(Path().glob("*.json"))


def test_a_batch_names_its_further_files(cli, save):
    quiz = save("q.cwf", QUIZ + "[options]\nversions = 2\n")
    said = [cli("convert", quiz, "out/", "--format", "json").err for _ in range(2)]
    further = Path("out/q-2.json")
    assert f"also wrote {further}" in said[0] and f"also replaced {further}" in said[1]


@pytest.mark.skipif(os.name != "posix", reason="needs inodes")
@pytest.mark.parametrize("args", [["convert", "-", "q.cwf"], ["generate", "-", "-o", "q.cwf"]])
def test_redirected_input_is_not_overwritten(save, tmp_path, args):
    with save("q.cwf", QUIZ).open() as file:
        command = [sys.executable, "-m", "cwkit", *args]
        done = subprocess.run(command, stdin=file, cwd=tmp_path, capture_output=True, check=False)
    assert done.returncode == 2 and b"is an input" in done.stderr
    assert (tmp_path / "q.cwf").read_text() == QUIZ


@pytest.mark.parametrize(
    ("name", "said"), [("x.h5p", "cannot write .h5p files"), ("x", "does not say")]
)
def test_an_unknown_extension_is_named(versions, name, said):
    assert said in versions(1, "-o", name).err
