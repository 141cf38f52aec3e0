import gzip

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cwkit
from cwkit import Grid, InputError, Puzzle, Quiz, ReadOptions, Source, WordList
from cwkit.plugin import tidy_answer
from cwkit.reading.choosing import choose_reader

QUIZZES = {
    "cwf": "[questions]\nIt purrs = cat\n",
    "csv": 'Pets\nanswer,clue\ncat,"Small, furry pet"\ndog,It barks\n',
    "tsv": "1\tcat\tIt purrs\n2\tdog\tIt barks\n3\tcow\tIt moos\n",
    "quizlet": "cat\tIt purrs\nsea lion\tIt barks and swims\n",
    "anki": "#separator:tab\n#tags column:3\n{{c1::Cats}} purr\t\nIt <b>barks</b>\tdog\tpets\n",
    "lines": "cat It purrs\ndog Loyal, barking pet\n",
}
OTHERS = [
    (WordList, "cat\ndog\nhorse\n"),
    (WordList, "cat\nice cream\nsea lion\ndog\nhorse\n"),
    (WordList, "CAT;50\nICE CREAM;60\n"),
    (WordList, "CAT;50;a pet\nDOG;60;a pet too\nCOW;40;no pet\n"),
    (WordList, "cat\t50\ndog\t60\n"),
    (WordList, "cat 50\ndog 60\n"),
    (Grid, "2 3\nnrn\nnrn\n"),
    (Grid, "10 10\n" + "nnnnnnnnnn\n" * 10),
    (Grid, "CAT\n.#.\n...\n"),
    (Grid, ". . #\n. . .\n"),
    (
        Puzzle,
        "<ACROSS PUZZLE>\n<TITLE>\n\tT\n<AUTHOR>\n\n<COPYRIGHT>\n\n<SIZE>\n\t2x1\n<GRID>\n\tNO\n"
        "<ACROSS>\n\tNot yes\n<DOWN>\n",
    ),
]


@pytest.mark.parametrize("name", ["file.txt", "standard input"])
@pytest.mark.parametrize("format", QUIZZES)
def test_a_quiz_is_told_by_its_content(name, format):
    assert choose_reader(Source(name, QUIZZES[format].encode())).name == format


@pytest.mark.parametrize(("kind", "content"), OTHERS)
def test_other_text_files_are_no_quizzes(kind, content):
    assert choose_reader(Source("file.txt", content.encode())).produces is kind


def test_a_signature_outweighs_the_extension():
    assert choose_reader(Source("quiz.csv", QUIZZES["cwf"].encode())).name == "cwf"


@pytest.mark.parametrize("format", ["cwf", "xlsx", "json", "puz", "ipuz"])
def test_an_extension_outweighs_a_guess(format):
    assert choose_reader(Source(f"file.{format}", b"junk\nwords\n")).name == format


PROSE = "the cat and the dog sat\nand the cow came to them\nto see what the matter was\n"


@pytest.mark.parametrize(("name", "text"), [("a.txt", PROSE * 4), ("a.pdf", "%PDF-1.4\n1 0 obj\n")])
def test_a_foreign_file_is_not_guessed_at(name, text):
    with pytest.raises(InputError, match="in a format that cwkit knows"):
        choose_reader(Source(name, text.encode()))


def test_the_wrong_kind_of_file_is_named_with_its_command():
    with pytest.raises(InputError, match=r"(?s)this is a grid.*cwkit fill"):
        cwkit.read(Source("file.txt", b"2 3\nnrn\nnrn\n"), Quiz)


def test_a_gzipped_file_with_an_awkward_name(save):
    path = save("mon quiz (été).CSV.gz", gzip.compress(QUIZZES["csv"].encode()))
    assert cwkit.read(path, Quiz).title == "Pets"


@pytest.mark.parametrize("encoding", ["nonsense", "hex", "idna"])
def test_an_unknown_encoding(save, encoding):
    with pytest.raises(InputError, match="no text encoding"):
        cwkit.read(save("quiz.csv", QUIZZES["csv"]), encoding=encoding)


SCRAPS = [*'"\t\n\r,;:#| \0\x0b\x1c\x85\u2028é²', "sep=", "answer", "clue", "{{c1::", "}}", "1."]
edits = st.lists(
    st.tuples(st.integers(0, 80), st.integers(0, 12), st.sampled_from(["", *SCRAPS])), max_size=6
)
columns = st.sampled_from([None, None, "1", "3", "clue"])
options = st.builds(
    ReadOptions,
    answer_column=columns,
    clue_column=columns,
    separator=st.sampled_from([None, None, None, ";", " ", '"', "\n"]),
)


@pytest.mark.parametrize("format", ["csv", "tsv", "quizlet", "anki", "lines"])
@settings(max_examples=100)
@given(edits, options, st.booleans())
def test_a_damaged_quiz_gives_a_quiz_or_an_input_error(format, edits, options, named):
    text = QUIZZES[format]
    for start, length, scrap in edits:
        text = text[:start] + scrap + text[start + length :]
    source, notices = Source("file.txt", text.encode()), []
    try:
        with cwkit.handle_warnings(notices.append):
            quiz = cwkit.read(source, Quiz, format=format if named else None, options=options)
        assert quiz.questions
        assert not any(cwkit.answer_fault(tidy_answer(q.answer)) for q in quiz.questions)
    except InputError as error:
        assert error.faults[0].path == "file.txt"
    assert not any("passed over" in notice.cause for notice in notices)
