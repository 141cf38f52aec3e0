"""Files that a virus scanner, OneDrive or a viewer holds open on Windows."""

import errno
import os
import sys
from pathlib import Path

import pytest

from cwkit import OutputError
from cwkit.plugin import write_files
from cwkit.system import sharing

on_windows = pytest.mark.skipif(sys.platform != "win32", reason="only Windows refuses")


def test_a_refused_replacement_is_tried_again(save, refuse_replacing):
    path = save("a.pdf", "old")
    refuse_replacing("a.pdf", times=3)
    write_files({path: b"new"})
    assert path.read_bytes() == b"new"


@pytest.mark.parametrize(("name", "program"), [("a.PDF", "a PDF viewer"), ("a.csv", "another")])
def test_the_likely_program_is_named(save, refuse_replacing, tmp_path, name, program):
    path = save(name, "old")
    refuse_replacing(name)
    with pytest.raises(OutputError, match=f"{name}: cannot be written: .* open in {program}"):
        write_files({path: b"new"})
    assert list(tmp_path.iterdir()) == [path] and path.read_bytes() == b"old"


def test_a_read_only_file_is_not_taken_for_an_open_one(save, monkeypatch):
    def refuse():
        raise PermissionError(errno.EACCES, "Permission denied")

    monkeypatch.setattr(os, "access", lambda path, mode: False)
    with pytest.raises(PermissionError):
        sharing.when_free(save("a.pdf", "old"), refuse)


@on_windows
@pytest.mark.parametrize("order", [1, -1])
def test_one_open_file_keeps_all_from_being_replaced(save, tmp_path, order):
    paths = [save("a.html", "old"), save("a.pdf", "old")]
    with paths[1].open("rb"), pytest.raises(OutputError, match="open in a PDF viewer"):
        write_files(dict.fromkeys(paths[::order], b"new"))
    assert [path.read_bytes() for path in sorted(tmp_path.iterdir())] == [b"old", b"old"]


@on_windows
def test_a_file_is_replaced_once_it_is_closed(save, monkeypatch):
    path = save("a.pdf", "old")
    with path.open("rb") as viewer:
        monkeypatch.setattr(sharing.time, "sleep", lambda seconds: viewer.close())
        write_files({path: b"new"})
    assert path.read_bytes() == b"new"


def test_a_lock_keeps_out_a_second_one_but_no_reader(save):
    path = save("fills.txt", "CAT")
    with path.open("ab") as first, path.open("ab") as second:
        assert sharing.lock(first) and not sharing.lock(second)
        assert Path(path).read_bytes() == b"CAT" and first.tell() == 3
    with path.open("ab") as third:
        assert sharing.lock(third)
