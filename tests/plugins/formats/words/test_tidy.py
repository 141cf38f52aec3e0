import gzip

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cwkit
from cwkit import InputError, Match, ReadOptions, Source, WordList, limits
from cwkit.reading.choosing import choose_reader
from cwkit_plugins.solvers.native.reader import read, sniff

LINES = st.lists(
    st.tuples(
        st.text("abAB1", min_size=1, max_size=3) | st.text("az", min_size=4, max_size=12),
        st.none() | st.integers(-999_999_999, 999_999_999),
    ),
    min_size=1,
    max_size=40,
)


@given(LINES, st.booleans(), st.sampled_from(["\n", "\r\n", "\n\n"]), st.booleans())
def test_it_gives_what_from_lines_gives(lines, scored, line_end, last_line_ends):
    lines = [(word, score if scored else None) for word, score in lines]
    text = line_end.join(word if score is None else f"{word};{score}" for word, score in lines)
    source = Source("list.dict", (text + line_end * last_line_ends).encode())
    assert sniff(source) is Match.LIKELY
    words = read(source, ReadOptions())
    assert words == WordList.from_lines(lines)
    assert list(words.groups) == sorted(words.groups)


def test_copies_count_each_spelling_and_stop_at_their_limit():
    words = read(Source("list", b"ab\nAB\nAB\nab\nAB\n" + b"c\n" * 70_000), ReadOptions())
    assert [list(group.copies) for group in words.groups.values()] == [[65_535], [3]]


def test_a_language_with_other_capitals_is_heeded():
    words = read(Source("list", b"bir;7\nILIK\n"), ReadOptions(language="tr"))
    assert words == WordList.from_lines([("bir", 7), "ILIK"], "tr")
    assert words.groups[3].text == "BİR"


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"\n\r\n",
        b"\xef\xbb\xbfcat\n",
        "café\n".encode(),
        b"cat\rdog\r",
        b"cat \n",
        b"# pets\ncat\n",
        b"cat;\n",
        b";50\n",
        b"cat;-\n",
        b"cat;5.5\n",
        b"cat;50;purrs\n",
        b"cat;9999999999\n",
        b"cat,50\n",
        b"...\n.#.\n",
        b"cat\0",
        b"a" * (limits.LINE_LENGTH.most + 1),
        b"a\n" * (limits.WORDS.most + 1),
    ],
    ids=lambda data: repr(data[:20]),
)
def test_anything_else_is_left_to_the_other_reader(data):
    assert sniff(Source("list.dict", data)) is Match.NO
    with pytest.raises(InputError, match="not a plain ASCII list"):
        read(Source("list.dict", data), ReadOptions())


@pytest.mark.parametrize("name", ["list", "list.txt", "list.dict", "list.words"])
def test_it_is_preferred_for_a_tidy_list(name):
    assert choose_reader(Source(name, b"cat;50\n"), (WordList,)).name == "words-native"
    assert choose_reader(Source(name, b"cat; 50\n"), (WordList,)).name == "words"


def test_both_readers_agree_on_a_gzipped_file(save):
    path = save("list.dict.gz", gzip.compress(b"cat;50\r\nDog;60\r\ncat;70\r\nowl\r\n"))
    assert cwkit.read(path, format="words-native") == cwkit.read(path, format="words")
