import errno
import json
import os
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from cwkit.filling.longsearch.checkpoint import Checkpoint
from cwkit.filling.longsearch.journal import Extent, Journal

STORED = Path(__file__).with_name("version-1")
SEARCH = ["fill", "grid.txt", "words.txt", "--checkpoint", "saved.json"]
LISTING = [*SEARCH, "--all", "-o", "fills.txt"]


@pytest.fixture(autouse=True)
def stored(tmp_path):
    """A search that the first release stopped midway. Never write these files again."""
    shutil.copytree(STORED, tmp_path, dirs_exist_ok=True)


def fills_in(text):
    return sorted(text.strip().split("\n\n"))


def state():
    return {path.name: path.read_bytes() for path in Path().iterdir()}


@pytest.mark.parametrize("flags", [[], ["--solver", "backtracking", "-j", 3, "--seed", 5]])
def test_a_checkpoint_of_version_1_resumes(cli, flags):
    expected = fills_in(cli(*SEARCH[:3], "--all").out)
    before = Path("fills.txt").read_text("utf-8")
    assert 0 < len(fills_in(before)) < len(expected)
    done = cli(*LISTING, *flags)
    assert (done.code, done.out) == (0, "")
    assert f"resuming with {len(fills_in(before))} fills" in done.err
    assert Path("fills.txt").read_text("utf-8").startswith(before)
    assert fills_in(Path("fills.txt").read_text("utf-8")) == expected


def test_what_was_written_after_the_last_save_is_dropped(cli):
    with Path("fills.txt").open("a") as file:
        file.write("\nhalf a fi")
    assert cli(*LISTING).code == 0
    assert fills_in(Path("fills.txt").read_text("utf-8")) == fills_in(cli(*SEARCH[:3], "--all").out)


def test_a_finished_search_gives_its_result_again(cli):
    cli(*LISTING)
    before = state()
    assert "finished" in cli(*LISTING).err
    assert state() == before
    counting = [*SEARCH[:3], "--count", "--checkpoint", "count.json"]
    assert cli(*counting, "--time", 0).code == 3
    assert cli(*counting).out == cli(*counting, "--time", 0).out == cli(*counting[:4]).out


def test_the_order_and_file_of_the_words_do_not_matter(cli, save):
    lines = Path("words.txt").read_text("utf-8").splitlines()
    save("words.txt", "\r\n".join([*reversed(lines), "unneeded"]))
    assert cli(*LISTING).code == 0


@pytest.mark.parametrize(
    ("file", "old", "new", "flags", "differs"),
    [
        ("grid.txt", ".", "A", [], "grid"),
        ("words.txt", "a", "z", [], "words"),
        ("words.txt", "", "", ["--repeats", "any"], "options"),
        ("words.txt", "", "", ["--exclude", "aaa"], "options"),
        ("words.txt", "", "", ["--max-shared", 2], "options"),
        ("words.txt", "", "", ["--min-score", 2], "options"),
    ],
)
def test_another_search_is_refused(cli, save, file, old, new, flags, differs):
    save(file, Path(file).read_text("utf-8").replace(old, new, 1))
    before, done = state(), cli(*LISTING, *flags)
    assert done.code == 2
    assert f"saved.json: this checkpoint is of another search: the {differs} " in done.err
    assert state() == before


def test_a_listing_is_not_resumed_as_a_count(cli):
    assert "another search" in cli(*SEARCH, "--count").err


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: data.replace(b'"count":', b'"count":1'),
        lambda data: data.replace(b'"A"', b'"B"', 1),
        lambda data: bytes(len(data)),
        lambda data: b"\xff" + data,
        lambda data: b"[1]",
        lambda data: b"[" * 100_000,
        lambda data: b"My shopping list\n",
    ],
)
def test_a_damaged_checkpoint_is_left_as_it_is(cli, save, damage):
    save("saved.json", damage(Path("saved.json").read_bytes()))
    before, done = state(), cli(*LISTING)
    assert done.code == 2
    assert "saved.json: this is no checkpoint, or a damaged one" in done.err
    assert state() == before


def test_a_later_version_is_refused(cli, save):
    save("saved.json", json.dumps({"format": "cwkit-checkpoint", "version": 2}))
    assert "format version 2, not 1" in cli(*LISTING).err


@pytest.mark.parametrize("damage", [lambda data: data[:-1], lambda data: data.upper(), None])
def test_an_output_that_was_changed_is_refused(cli, save, damage):
    if damage:
        save("fills.txt", damage(Path("fills.txt").read_bytes()))
    else:
        Path("fills.txt").unlink()
    before, done = state(), cli(*LISTING)
    assert done.code == 2
    assert "fills.txt: this file does not hold the fills" in done.err
    assert state() == before


@pytest.mark.parametrize("successes", [0, 1])  # the fills are synced first, then the checkpoint
def test_a_full_disk_while_saving_keeps_the_old_checkpoint(cli, monkeypatch, successes):
    calls = iter(range(successes))

    def sync(descriptor):
        if next(calls, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")

    before = state()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", sync)
        done = cli(*LISTING)
    assert done.code == 2
    assert "no space left" in done.err
    assert state().keys() == before.keys()
    assert state()["saved.json"] == before["saved.json"]
    assert cli(*LISTING).code == 0
    assert fills_in(Path("fills.txt").read_text("utf-8")) == fills_in(cli(*SEARCH[:3], "--all").out)


def test_a_checkpoint_that_another_program_holds_ends_no_search(cli, monkeypatch, refuse_replacing):
    first_two = iter([True, True])
    monkeypatch.setattr(Checkpoint, "is_due", lambda self: next(first_two, False))
    refuse_replacing("saved.json", times=20)
    done = cli(*LISTING)
    assert done.code == 0 and done.err.count("cannot be saved while another program") == 1
    assert "finished" in cli(*LISTING).err
    assert fills_in(Path("fills.txt").read_text("utf-8")) == fills_in(cli(*SEARCH[:3], "--all").out)


def test_two_searches_cannot_write_one_file(cli):
    extent = Extent(**json.loads(Path("saved.json").read_bytes())["output"])
    with closing(Journal("fills.txt", extent)):
        assert "another search is writing" in cli(*LISTING).err
