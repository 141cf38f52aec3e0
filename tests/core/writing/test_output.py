import errno
from pathlib import Path
from types import SimpleNamespace

import pytest

import cwkit
from cwkit import Exporter, Feature, Grid, Puzzle

PUZZLE = Puzzle.from_grid(Grid(1, 2), {(0, 0): "H", (0, 1): "I"})


@pytest.fixture
def exporter(registry):
    def add(write):
        record = Exporter("mine", write, holds=~Feature(0), extensions=(".mine",))
        registry.add(SimpleNamespace(cwkit_exporters=cwkit.hookimpl(lambda: [record])), "mine")

    return add


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_further_files_are_numbered(exporter, tmp_path):
    exporter(lambda puzzles, options: [b"one", b"two"])
    cwkit.write(PUZZLE, tmp_path / "a.b.MINE")
    assert contents(tmp_path) == {"a.b.MINE": b"one", "a.b-2.MINE": b"two"}


@pytest.mark.parametrize("result", [lambda: 1 / 0, lambda: ["text"], list])
def test_one_failing_exporter_changes_no_file(exporter, tmp_path, save, result):
    exporter(lambda puzzles, options: result())
    kept = save("kept.json", "old")
    with pytest.raises(cwkit.PluginError, match='"mine"'):
        cwkit.write(PUZZLE, [kept, tmp_path / "new.mine"])
    assert contents(tmp_path) == {"kept.json": b"old"}


def test_an_interrupt_leaves_no_draft(exporter, tmp_path):
    def interrupt(puzzles, options):
        raise KeyboardInterrupt

    exporter(interrupt)
    with pytest.raises(KeyboardInterrupt):
        cwkit.write(PUZZLE, [tmp_path / "a.json", tmp_path / "a.mine"])
    assert contents(tmp_path) == {}


def test_no_numbered_file_overwrites_an_input(exporter, tmp_path, save):
    exporter(lambda puzzles, options: [b"one", b"two"])
    source = save("a-2.mine", "input")
    with pytest.raises(cwkit.InputError, match="is an input"):
        cwkit.write(PUZZLE, tmp_path / "a.mine", inputs=[source])
    assert contents(tmp_path) == {"a-2.mine": b"input"}


def test_a_link_to_an_input_is_that_input(save, link):
    source = save("in.json", "input")
    with pytest.raises(cwkit.InputError, match="is an input"):
        cwkit.write(PUZZLE, link("link.json", source), inputs=[source])


def test_a_replaced_file_keeps_its_mode_and_its_links(save, link):
    target = save("real.json", "old")
    target.chmod(0o600)
    mode = target.stat().st_mode
    cwkit.write(PUZZLE, link("link.json", target))
    assert cwkit.read(target) == PUZZLE and target.stat().st_mode == mode


def test_a_read_only_folder_is_named(tmp_path, monkeypatch):
    def refuse(*args):  # a real one would not stop root
        raise OSError(errno.EROFS, "Read-only file system")

    cwkit.export(PUZZLE, "json")
    monkeypatch.setattr(Path, "open", refuse)
    with pytest.raises(cwkit.OutputError, match=r"a\.json: cannot be written: read-only"):
        cwkit.write(PUZZLE, tmp_path / "a.json")
