import pytest
from hypothesis import given
from hypothesis import strategies as st

import cwkit
from cwkit import Accents, InputError, Paper, Question, Quiz, Sheet, Source, Style

CLEAN = "[options]\ntitle = Café\n\n[questions]\nOù l'on dîne = table\nA rock = stone\n"


def read(content):
    data = content if isinstance(content, bytes) else content.encode()
    return cwkit.read(Source("quiz.cwf", data), Quiz)


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.replace("[options]", " [ OPtioNS ] # set-up").replace("title", "TiTLe"),
        CLEAN.replace(" = ", ":"),
        CLEAN.replace(" = ", "\xa0=\t").replace("\n", " \xa0\n  "),
        CLEAN.replace(" ", "\xa0"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("é", "e\u0301").replace("ù", "u\u0300").rstrip(),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        CLEAN.encode("cp1252"),
        "My quiz\n" + CLEAN + "# old = gone\n  ; was: here\n-----\n",
        "[questions]\ntable = Où l'on dîne\nstone: A rock\n[options]\ntitle=Café\nsolution first=0",
    ],
)
def test_the_same_quiz_however_it_is_typed(content):
    expected = Quiz((Question("table", "Où l'on dîne"), Question("stone", "A rock")), title="Café")
    assert read(content) == expected


@pytest.mark.parametrize(
    ("line", "clue"),
    [
        ("Ratio 1:2, as a word = half", "Ratio 1:2, as a word"),
        ("1 / 2 = ? = half", "1 / 2 = ?"),
        ("50% of C#; really = half", "50% of C#; really"),
        (":-) or :-( = half", ":-) or :-("),
        ("[Maths] One of two: half", "[Maths] One of two"),
    ],
)
def test_signs_inside_a_line_are_text(line, clue):
    assert read(f"{CLEAN}{line}").questions[-1] == Question("half", clue)


def test_repeated_clues_and_answers_are_kept():
    assert len(read(CLEAN + "A rock = slate\nPebble = stone\n").questions) == 4


@pytest.mark.parametrize(
    ("content", "line", "words"),
    [
        (CLEAN + "Salt water - ocean", 7, "ignored"),
        (CLEAN + "Salt water =", 7, "ignored"),
        (CLEAN + "[round two]\nSalt water = ocean", 8, "ignored"),
        ("Salt water = ocean\n" + CLEAN, 1, "ignored"),
        (CLEAN + "[options]\nwordbank = yes", 8, 'did you mean "word bank"'),
        (CLEAN + "[options]\ntitle = Other", 8, "line 2"),
        ("[questions]\ncat = It likes to purr\ncow = It gives us milk", 2, "first = false"),
    ],
)
def test_warnings_name_their_line(content, line, words, notices):
    read(content)
    (notice,) = notices
    assert (notice.path, notice.line) == ("quiz.cwf", line) and words in str(notice)


def test_all_faults_are_listed():
    with pytest.raises(InputError) as caught:
        read(CLEAN + "A language = C++\nFirst = a\n[options]\nkey = perhaps\nversions = 0\n")
    assert [fault.line for fault in caught.value.faults] == [7, 8, 10, 11]
    assert all(fault.hint for fault in caught.value.faults)


@pytest.mark.parametrize("content", ["", "[options]\ntitle = x\n", "A rock = stone\n"])
def test_no_questions(content):
    with pytest.raises(InputError, match="no questions"):
        cwkit.read(Source("quiz.cwf", content.encode()), format="cwf")


TEXT = st.text("ab =:#;[]%é\\", min_size=1).map(str.strip).filter(bool)
QUIZZES = st.builds(
    Quiz,
    st.tuples(st.builds(Question, st.sampled_from(["New York", "Käse", "r&b"]), TEXT)),
    title=TEXT,
    solution=TEXT,
    language=st.sampled_from(["", "de"]),
    accents=st.sampled_from(Accents),
    style=st.sampled_from(Style),
    given=st.sampled_from(["", "20%"]),
    versions=st.integers(1, 9),
    pick=st.none() | st.integers(1, 9),
    sheet=st.builds(
        Sheet, paper=st.sampled_from(Paper), key=st.none() | st.booleans(), reveal=st.booleans()
    ),
)


@given(QUIZZES)
def test_any_quiz_survives_writing(quiz):
    with cwkit.handle_warnings(lambda notice: None):
        assert read(cwkit.export(quiz, "cwf")[0]) == quiz


@pytest.mark.parametrize("count", [20_001, 45_000])
def test_too_many_answers(count):
    with pytest.raises(InputError, match="limit of 20,000 questions"):
        read("[questions]\n" + "A pet = cat\n" * count)
