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


@pytest.mark.parametrize(
    ("title", "version"), [("It’s 5 €", b"1.3"), ("Ã‰", b"2.0"), ("deŠ", b"2.0")]
)
def test_windows_1252_is_written_unless_it_would_be_misread(title, version):
    puzzle = read(built(title, "2.0"))
    [data] = cwkit.export(puzzle, "puz")
    assert (data[24:27], read(data)) == (version, puzzle)


@pytest.mark.parametrize(("letter", "rebus"), [("Ä", False), ("Œ", True)])
def test_beside_a_curly_quote_a_cell_is_a_rebus_only_if_that_is_reported(letter, rebus, notices):
    puzzle = read(built("It\x92s", solution=f"C{letter}TO..".encode("cp1252").decode("latin-1")))
    [data] = cwkit.export(puzzle, "puz")
    assert (data[24:27], read(data)) == (b"1.3", puzzle)
    assert (b"RTBL" in data, any("rebus" in notice.cause for notice in notices)) == (rebus, rebus)


def test_tags_and_entities_become_emphasis_and_characters():
    puzzle = read(built("R&amp;B", clues=["<I>Tom</I> &#38; 10<sup>6</sup>", "Caf&eacute;<br>bar"]))
    assert (puzzle.title, [e.clue for e in puzzle.entries]) == ("R&B", ["Tom & 106", "Café\nbar"])
    assert puzzle.entries[0].emphasis == ((0, 3, "italic"), (8, 9, "superscript"))


@pytest.mark.parametrize("text", ["Q&A", "Q&A; more", "a < b > c", "<sigh>", "What <p> starts"])
def test_plain_text_is_read_and_written_as_it_is(text):
    puzzle = read(built(text, clues=[text, "Firm"]))
    assert (puzzle.title, puzzle.entries[0].clue) == (text, text)
    assert puz.load(cwkit.export(puzzle, "puz")[0]).clues[0] == text


def test_text_that_only_looks_like_html_survives():
    puzzle = read(built("&amp;amp;", clues=["&lt;i&gt;x&lt;/i&gt;", "Firm"]))
    assert (puzzle.title, puzzle.entries[0].clue) == ("&amp;", "<i>x</i>")
    assert read(cwkit.export(puzzle, "puz")[0]) == puzzle


def test_question_marks_are_no_solution_only_in_every_cell():
    assert read(built(solution="????..")).letters == {}
    assert read(built(solution="C?TO..")).rows[0] == ["C", "?", "T"]


@pytest.mark.parametrize("name", ["puz", "acrosstext"])
def test_a_real_solution_of_question_marks_survives(name, notices):
    puzzle = cwkit.Puzzle.from_grid(cwkit.Grid(1, 2), {(0, 0): "?", (0, 1): "?"})
    assert read(cwkit.export(puzzle, name)[0]).rows == [["?", "?"]]
