import gzip
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cwkit
from cwkit import Grid, InputError, Puzzle, Source, WordList, limits
from cwkit.reading.choosing import choose_reader

SCORED = "APPLE;50\nCAFÉ;60\nICE CREAM;5\nB52;100\n"
SCORES = {"APPLE": 50, "CAFÉ": 60, "ICECREAM": 5, "B52": 100}


def read(content, name="w.txt"):
    data = content if isinstance(content, bytes) else content.encode()
    return cwkit.read(Source(name, data), WordList)


def column(words, name):
    groups = words.groups.values()
    return {w: n for group in groups for w, n in zip(group, getattr(group, name), strict=True)}


def faults(content):
    with pytest.raises(InputError) as caught:
        read(content, "w.dict")
    return [(fault.line, fault.cause) for fault in caught.value.faults]


@pytest.mark.parametrize(
    "content",
    [
        SCORED,
        SCORED.lower().rstrip(),
        SCORED.replace("\n", "\r\n").encode("utf-8-sig"),
        SCORED.encode("utf-16"),
        SCORED.encode("cp1252"),
        unicodedata.normalize("NFD", SCORED),
        SCORED.replace(" ", "\xa0").replace("\n", "\xa0\n\n "),
        *(SCORED.replace(";", sign) for sign in ("\t", ",", "|", ": ", " = ", " ", "  ", " ; ")),
        SCORED.replace("\n", ";a comment; and more\n"),
        SCORED.replace("\n", " # checked\n"),
        SCORED.replace("\n", ".0\n"),
        SCORED.replace(";5\n", ";4,9\n").replace("60", "６０").replace("100", "1e2"),
        SCORED.replace("APPLE;50", "APPLE"),
        SCORED.replace("APPLE;50", "APPLE;"),
        f"APPLE;1\n{SCORED}",
        f"# comment\n// comment\n; comment\n{SCORED}",
        f"word;score\n{SCORED}",
        '"Word","Score"\n"APPLE","50"\nCAFÉ,60\n“ICE CREAM”,5\n"B52",100\n',
        "score;word\n50;APPLE\n60;CAFÉ\n5;ICE CREAM\n100;B52\n",
    ],
)
def test_untidy_lists_read_as_the_clean_one(content):
    words = read(content)
    assert words.scored
    assert column(words, "scores") == SCORES


def test_a_list_may_be_gzipped(save):
    path = save("my wörds.dict.gz", gzip.compress(SCORED.encode()))
    assert column(cwkit.read(path), "scores") == SCORES


@pytest.mark.parametrize(
    ("content", "count"),
    [
        (f"My best words\n{SCORED}", 4),
        (f"My best words;\n\nword;score\n{SCORED}", 4),
        (f"Wort;Punkte\n{SCORED}", 4),
        ("Fruit:\napple\npear\n", 2),
        ("My fruit\n\napple\npear\n", 2),
    ],
)
def test_a_title_is_skipped_with_a_warning(content, count, notices):
    assert len(read(content)) == count
    assert [notice.line for notice in notices] == [1]


@pytest.mark.parametrize(
    ("content", "copies"),
    [
        ("ab\nab \ncd\n", {"AB": 2, "CD": 1}),
        ("ab\nAB\na-b\n", {"AB": 1}),
        ("ab;5\nab;5\n", {"AB": 1}),
        ("word\nscore\n23\na\n", {"WORD": 1, "SCORE": 1, "23": 1, "A": 1}),
        ("ice cream\ncatch 22\no’clock\n", {"ICECREAM": 1, "CATCH22": 1, "OCLOCK": 1}),
        ("straße\nnaïve\nслово\nr&b\n", {"STRASSE": 1, "NAÏVE": 1, "СЛОВО": 1, "R&B": 1}),
    ],
)
def test_words_keep_every_letter_and_their_copies(content, copies):
    assert column(read(content), "copies") == copies


def test_a_sign_takes_a_cell_with_one_warning(notices):
    assert set(column(read("# why?\nabc;5;yes!\nc++;5\nyes!;5\n"), "copies")) == {
        "ABC",
        "C++",
        "YES!",
    }
    assert [(notice.line, notice.cause[:3]) for notice in notices] == [(3, '"+"')]


def test_all_faults_are_listed_at_once():
    assert faults("A;1\nB;high\nC;3\nD;4\nE;99999999999\n") == [
        (2, 'the score "high" is not a number'),
        (5, "the size of a score is past the limit of 1,000,000,000 points"),
    ]


def test_a_flood_of_faults_is_cut_short():
    assert len(faults("cat;Katze\n" * 10_000)) == 51


@pytest.mark.parametrize(
    ("content", "line", "words"),
    [
        ("", 1, "empty"),
        ("\n# nothing yet\n", 1, "empty"),
        ("ab\nc\x1bd\n", 2, "U+001B"),
        ("ab\ncaf\ufffd\n", 2, "U+FFFD"),
        ("ab\n" + "x" * 20_001, 2, "length of a line"),
        ("a\n" * (limits.WORDS.most + 1), None, "length of a word list"),
        ("\n".join(chr(0x4E00 + n) for n in range(20_100)), None, "alphabet"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_a_fault_has_its_line_and_cause(content, line, words, notices):
    ((at, cause),) = faults(content)
    assert at == line
    assert words in cause


WORD = st.tuples(st.sampled_from("Abé"), st.text("Ab7'é- ", max_size=5)).map("".join)
TAILS = {"": None, ";": None, " // note": None, ";7": 7, " ; -12": -12, ";5;note": 5, ";5 # no": 5}
ENTRY = st.tuples(WORD, st.sampled_from(list(TAILS)))
FILLER = st.sampled_from(["", "\n", "# note\n", "; note\n", "// note\n"])


@given(st.lists(st.tuples(FILLER, ENTRY), max_size=8))
def test_any_mix_of_words_scores_further_fields_and_comments_is_read(lines):
    text = "".join(f"{filler}{word}{tail}\n" for filler, (word, tail) in lines)
    entries = [("FIRST", 1), *((word.strip(), TAILS[tail]) for _, (word, tail) in lines)]
    assert read(f"FIRST;1\n{text}", "w.dict") == WordList.from_lines(entries)


@pytest.mark.parametrize(
    ("content", "scores"),
    [
        (
            'a,1\nb,2\nc,3\n"d e",4\nf;5\ng\t6\nh;7\t\n',
            dict(zip(["A", "B", "C", "DE", *"FGH"], range(1, 8), strict=True)),
        ),
        (
            'a 1\n"b c"\t 2\ncatch 22 3\nd e\nf g;4\n',
            {"A": 1, "BC": 2, "CATCH22": 3, "DE": 50, "FG": 4},
        ),
        ("1;a\n2;b\n3;52\nc;4\nd\n", {"A": 1, "B": 2, "52": 3, "C": 4, "D": 50}),
    ],
)
def test_a_line_without_the_usual_separator_may_have_a_tab_or_semicolon(content, scores):
    assert column(read(content), "scores") == scores


def test_lines_keep_their_numbers_in_a_long_list(notices):
    content = "My list\n" + "café;5\n" * 9_000 + "tea;hot\n"
    assert faults(content) == [(9_002, 'the score "hot" is not a number')]


@pytest.mark.parametrize("name", ["list", "list.txt", "list.lst", "list.dict", "list.words"])
@pytest.mark.parametrize(
    "content",
    [
        "cat;50\n",
        "ABC\nDEF\nGHI\n",
        "123\r\n456\r\n",
        "1984;50\n2001;60\n",
        "owl\ncat;50\ndog;60\n",
        "nnr\nrdn\n",
        "12345;50\n" * 10_000,
    ],
    ids=lambda content: ascii(content[:12]),
)
def test_a_tidy_list_is_recognised_though_it_looks_like_something_else(name, content):
    assert choose_reader(Source(name, content.encode())).name == "words"


def test_the_former_name_of_the_fast_path_chooses_the_reader():
    assert cwkit.read(Source("list", b"cat;7\n"), format="words-native") == read("cat;7\n")


def filled(rows, **grid):
    cells = {(r, c): x for r, row in enumerate(rows) for c, x in enumerate(row)}
    blocks = frozenset(cell for cell in cells if cells[cell] == "#")
    letters = {cell: x for cell, x in cells.items() if x not in "#."}
    return Puzzle.from_grid(Grid(len(rows), len(rows[0]), blocks, **grid), letters)


def test_an_answer_that_occurs_twice_is_written_twice(notices):
    assert cwkit.export(filled(["ABC", "B#D", "CЖE"]), "words") == ["ABC\nABC\nCDE\nCЖE\n".encode()]


@pytest.mark.parametrize("phrase", ["ICE CREAM", "JACK-IN-THE-BOX", "CATCH 22", "A B C D E"])
def test_a_written_phrase_is_read_back_with_its_breaks(phrase, tmp_path, notices):
    words = WordList.from_lines([phrase])
    [length] = words.groups
    cwkit.write(next(iter(cwkit.fill(Grid(1, length), words))), tmp_path / "out.words")
    assert cwkit.read(tmp_path / "out.words") == words


def test_bars_end_the_written_answers(notices):
    puzzle = filled(["ABCD"], bars_right=frozenset({(0, 1)}))
    assert cwkit.export(puzzle, "words") == [b"AB\nCD\n"]


def test_answers_that_are_unknown_or_would_be_misread_are_named(notices):
    assert cwkit.export(filled(["A-B#C."]), "words") == [b"# AXB stands for A-B\nAXB\n"]
    causes = " ".join(notice.cause for notice in notices)
    assert "1 of 2 answers are not known" in causes
    assert "AXB stands for A-B" in causes
