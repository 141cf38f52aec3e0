import os
from dataclasses import replace
from pathlib import Path

import pytest

from cwkit import WordList
from cwkit_plugins.wordlists.default import caching

WORDS = replace(
    WordList.from_scores({"ICECREAM": 70, "ДОМ": 100, "ÉTÉ": 0}), enumerations={"ICECREAM": "3,5"}
)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("CWKIT_CACHE", str(tmp_path / "new/cache"))
    return tmp_path / "new/cache"


@pytest.fixture
def is_built(folder, save):
    """Loads a list, and says whether it had to be built."""
    source = save("source.txt", "one")

    def call():
        builds = []
        assert caching.cached("test", [source], lambda: builds.append(1) or WORDS) == WORDS
        return bool(builds)

    return call


def test_a_list_is_built_once_and_again_when_its_source_changes(is_built, folder, save):
    assert [is_built(), is_built()] == [True, False]
    save("source.txt", "two")
    assert [is_built(), is_built()] == [True, False]
    assert [file.name for file in folder.iterdir()] == ["test.v1.cache"]


def test_another_release_builds_it_again(is_built, monkeypatch):
    is_built()
    monkeypatch.setattr(caching, "__version__", "99")
    assert is_built()


@pytest.mark.parametrize(
    "damage",
    [lambda x: b"", lambda x: x[:-9], lambda x: x.replace(b"CREAM", b"DREAM"), lambda x: x[::-1]],
)
def test_a_damaged_file_is_replaced(is_built, folder, damage):
    is_built()
    file = folder / "test.v1.cache"
    file.write_bytes(damage(file.read_bytes()))
    assert [is_built(), is_built()] == [True, False]


def test_a_folder_that_cannot_be_made_is_no_error(is_built, save):
    save("new", "a file is in the way")
    assert [is_built(), is_built()] == [True, True]


def test_a_failed_write_leaves_the_old_file_and_no_draft(is_built, folder, save, monkeypatch):
    is_built()
    before = {file: file.read_bytes() for file in folder.iterdir()}
    save("source.txt", "two")

    def fill_the_disk(descriptor):
        raise OSError("no space left")

    monkeypatch.setattr(os, "fsync", fill_the_disk)
    assert is_built()
    assert {file: file.read_bytes() for file in folder.iterdir()} == before


def test_without_a_home_nothing_is_written(is_built, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("CWKIT_CACHE")
    monkeypatch.setattr(caching, "user_cache_path", lambda *args, **options: Path("~/.cache"))
    assert is_built()
    assert [file.name for file in tmp_path.iterdir()] == ["source.txt"]
