import puz
import pytest

import cwkit
from cwkit import Source


def built(title="Pets", version="1.3", **changes):
    file = puz.Puzzle(version)
    file.width, file.height, file.solution, file.fill = 3, 2, "CATO..", "----.."
    file.title, file.clues = title, ["It purrs", "Firm"]
    vars(file).update(changes)
    return file.tobytes()


def read(data, encoding=None):
    return cwkit.read(Source("pets.puz", data, encoding))


def test_clues_follow_the_cells_across_first():
    entries = read(built()).entries
    assert [("".join(e.answer), e.clue) for e in entries] == [("CAT", "It purrs"), ("CO", "Firm")]


def test_junk_around_the_puzzle_and_a_blank_version_do_no_harm():
    junk = b"<html>\r\n" + built().replace(b"1.3\0", b"\0\0\0\0") + b"\r\n</html>\r\n\r\n"
    assert read(junk) == read(built())


def test_an_old_version_has_no_checksum_over_its_notes():
    assert read(built(version="1.2", notes="Easy")).notes == "Easy"


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "mac-roman"])
def test_old_files_are_read_in_the_encoding_that_they_really_have(encoding):
    assert read(built("“Café”".encode(encoding).decode("latin-1"))).title == "“Café”"


def test_the_user_can_name_the_encoding():
    as_bytes = {"title": "Кот", "solution": "КОТИ.."}
    data = built(**{key: text.encode("cp1251").decode("latin-1") for key, text in as_bytes.items()})
    puzzle = read(data, "cp1251")
    assert (puzzle.title, puzzle.rows[0]) == ("Кот", ["К", "О", "Т"])


def test_a_bad_checksum_is_a_warning(notices):
    assert read(built().replace(b"purrs", b"mews!")).entries[0].clue == "It mews!"
    assert ["checksum" in notice.cause for notice in notices] == [True]


def test_a_surplus_clue_is_kept_and_named(notices):
    assert read(built(clues=["A", "B", "C"])).entries[2].clue == "C"
    assert [notice.cause for notice in notices] == ["the file has 3 clues for 2 slots"]


@pytest.mark.parametrize(("state", "warnings"), [(2, 0), (4, 1)])
def test_a_withheld_or_scrambled_solution_is_unknown(state, warnings, notices):
    assert (read(built(solution_state=state)).letters, len(notices)) == ({}, warnings)


def test_a_colon_is_a_block_in_an_ordinary_puzzle():
    puzzle = read(built(solution="CATO::"))
    assert (puzzle.rows[1], puzzle.diagramless) == (["O", "#", "#"], False)


@pytest.mark.parametrize(("title", "version"), [("Café", b"1.3"), ("☕", b"2.0"), ("Ã©", b"2.0")])
def test_version_2_is_written_only_where_the_text_needs_it(title, version):
    [data] = cwkit.export(read(built(title, "2.0")), "puz")
    assert (puz.load(data).version, read(data).title) == (version, title)
