"""Pictures and markup in a quiz's clues."""

import json
import os

import pytest

import cwkit
from cwkit import Emphasis, InputError, Mark, Question, Quiz


@pytest.fixture
def clue(tmp_path):
    """Returns the entry that a typed clue becomes."""

    def call(text, emphasis=(), **settings):
        questions = (Question("cow", text, 3, emphasis=emphasis),)
        return cwkit.generate(Quiz(questions, path=str(tmp_path / "q.cwf"), **settings)).entries[0]

    return call


def marked(entry):
    return [(entry.clue[start:end], mark) for start, end, mark in entry.emphasis]


@pytest.mark.parametrize(
    ("file", "typed"),
    [
        ("my cow (2).png", "my cow (2).png"),
        ("my cow.png", "my%20cow.png"),
        ("my cow.png", '<my cow.png> "A title"'),
        ("farm/cow.png", "farm\\cow.png"),
        ("be\u0302te.png", "bête.png"),
    ],
)
def test_a_picture_is_found_however_its_name_is_typed(clue, save, image, tmp_path, file, typed):
    (tmp_path / "farm").mkdir()
    save(file, image())
    entry = clue(f"It moos ![a cow]({typed}), aloud")
    assert (entry.clue, [x.description for x in entry.pictures]) == (
        "It moos [a cow], aloud",
        ["a cow"],
    )


def test_no_file_name_gives_the_answer_away_and_emphasis_keeps_its_place(clue, save, image):
    save("cow.png", image())
    entry = clue("![](cow.png) moos", (Emphasis(13, 17, Mark.BOLD),))
    assert (entry.clue, marked(entry)) == ("[picture] moos", [("moos", Mark.BOLD)])


def test_a_backslash_keeps_the_form_as_text(clue):
    assert clue(r"Markdown's \![a](b)").clue == "Markdown's ![a](b)"


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("Cows.PNG", 'no such file\n  hint: did you mean "cow.png"'),
        ("farm", "no such file"),
        pytest.param("pipe", "no such file", marks=pytest.mark.skipif("os.name != 'posix'")),
        ("../cow.png", "outside the quiz's folder"),
        ("%2e%2e/cow.png", "outside the quiz's folder"),
        ("link.png", "outside the quiz's folder"),
        ("https://example.invalid/cow.png", "fetches nothing"),
        ("data:image/png;base64,AAAA", "fetches nothing"),
        (r"\\server\cow.png", "fetches nothing"),
        ("%5C%2Fserver/cow.png", "fetches nothing"),
        ("a\0.png", "cannot be read"),
    ],
)
def test_a_picture_is_refused_with_its_line(save, link, image, tmp_path, name, cause):
    (tmp_path / "quiz/farm").mkdir(parents=True)
    save("quiz/cow.png", image())
    outside = save("cow.png", image())
    if name == "link.png":
        link("quiz/link.png", outside)
    if name == "pipe":
        os.mkfifo(tmp_path / "quiz/pipe")
    quiz = Quiz((Question("cow", f"![]({name})", 3),), path=str(tmp_path / "quiz/q.cwf"))
    with pytest.raises(InputError, match=f"q.cwf:3: the picture .* is refused: .*{cause}"):
        cwkit.generate(quiz)


def test_a_quiz_from_no_file_reads_none():
    with pytest.raises(InputError, match="has no folder"):
        cwkit.generate(Quiz((Question("cow", "![](README.md)"),)))


def test_a_bare_file_name_gets_a_hint(clue, save, image, notices):
    save("cow.png", image())
    assert clue("cow.png").pictures == ()
    assert [notice.hint for notice in notices] == ["for the picture, write ![](cow.png)"]


def test_no_output_replaces_a_picture(cli, save, image):
    picture = save("cow.png", image())
    save("q.csv", "answer,clue\ncow,![](cow.png)\n")
    code, _, err = cli("generate", "q.csv", "-o", "cow.png")
    assert (code, "would be overwritten" in err, picture.read_bytes()) == (2, True, image())


def test_json_keeps_pictures_and_other_formats_their_descriptions(cli, save, image, tmp_path):
    save("cow.png", image("JPEG"))
    save("q.cwf", "[questions]\n![a cow](cow.png) = cow\nSee ![a cow](cow.png) = owl\n")
    cli("generate", "q.cwf", "-o", "a.json")
    (tmp_path / "cow.png").unlink()
    assert cli("convert", "a.json", "b.json", "--strict") == (0, "", "")
    stored = (tmp_path / "b.json").read_text()
    assert stored == (tmp_path / "a.json").read_text()
    assert (json.loads(stored)["version"], len(json.loads(stored)["pictures"])) == (2, 1)
    for format in ("ipuz", "cwf", "text"):
        _, out, err = cli("convert", "a.json", "-", "--format", format)
        assert "See [a cow]" in out and f"{format} cannot hold 2 pictures" in err
    assert cli("convert", "a.json", "a.ipuz", "--strict").code == 2


@pytest.mark.parametrize(
    ("typed", "text", "marks"),
    [
        ("H<sub>2</sub>O", "H2O", [("2", Mark.SUBSCRIPT)]),
        (
            "*Emma* or **x**<SUP>n</SUP>",
            "Emma or xn",
            [("Emma", "italic"), ("x", "bold"), ("n", "superscript")],
        ),
        ("<u>a</u> ~~b~~<br>c", "a b\nc", [("a", "underline"), ("b", "strike")]),
        ("___ing, un___ and _so_", "___ing, un___ and so", [("so", "italic")]),
        (r"2*3*4, \*a\*, `*b*___`, 1 < 2 &amp; 3", "2*3*4, *a*, *b*___, 1 < 2 & 3", []),
        (
            "<script>a</script> <img src=b> [c](d) <e:f>",
            "<script>a</script> <img src=b> [c](d) <e:f>",
            [],
        ),
        ("# 1. not a block", "# 1. not a block", []),
    ],
)
def test_markup_is_read_only_when_asked_for(clue, typed, text, marks):
    entry = clue(typed, markup=True)
    assert (entry.clue, marked(entry)) == (text, marks)
    assert (clue(typed).clue, clue(typed).emphasis) == (typed, ())


def test_markup_keeps_a_cells_emphasis_and_a_pictures_description(clue, save, image):
    save("a_b_.png", image())
    entry = clue("Big *one* ![*a*_b_](a_b_.png)", (Emphasis(0, 3, Mark.BOLD),), markup=True)
    assert entry.clue == f"Big one {entry.pictures[0].placeholder}" == "Big one [*a*_b_]"
    assert marked(entry) == [("Big", Mark.BOLD), ("one", Mark.ITALIC)]
