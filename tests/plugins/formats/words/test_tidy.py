import gzip
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cwkit
from cwkit import ReadOptions, Source, WordList, limits
from cwkit_plugins.formats import words as plugin
from cwkit_plugins.formats.words import general, tidy

pytest.importorskip(f"{plugin.__name__}._kernel", reason="cwkit was installed without a compiler")

LINES = st.lists(
    st.tuples(
        st.text("abAB1", min_size=1, max_size=3) | st.text("az", min_size=4, max_size=12),
        st.none() | st.integers(-999_999_999, 999_999_999),
    ),
    min_size=1,
    max_size=40,
)


@given(LINES, st.booleans(), st.sampled_from(["\n", "\r\n", "\n\n"]), st.booleans())
def test_both_paths_give_what_from_lines_gives(lines, scored, line_end, last_line_ends):
    lines = [(word, score if scored else None) for word, score in lines]
    text = line_end.join(word if score is None else f"{word};{score}" for word, score in lines)
    source = Source("list.dict", (text + line_end * last_line_ends).encode())
    words = tidy.read(source, ReadOptions())
    assert words == WordList.from_lines(lines) == general.read(source, ReadOptions())
    assert list(words.groups) == sorted(words.groups)


def test_copies_count_each_spelling_and_stop_at_their_limit():
    words = tidy.read(Source("list", b"ab\nAB\nAB\nab\nAB\n" + b"c\n" * 70_000), ReadOptions())
    assert [list(group.copies) for group in words.groups.values()] == [[65_535], [3]]


def test_a_language_with_other_capitals_is_heeded():
    words = cwkit.read(
        Source("list", b"bir;7\nILIK\n"), WordList, options=ReadOptions(language="tr")
    )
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
def test_anything_else_is_left_to_the_general_path(data):
    assert tidy.read(Source("list.dict", data), ReadOptions()) is None


def test_a_tidy_list_does_not_reach_the_general_path(save, monkeypatch):
    monkeypatch.delattr(general, "read")
    path = save("list.dict.gz", gzip.compress(b"cat;50\r\nDog;60\r\ncat;70\r\nowl\r\n"))
    assert cwkit.read(path) == WordList.from_lines([("cat", 70), ("Dog", 60), "owl"])


def test_without_the_kernel_the_general_path_serves_silently(monkeypatch, notices):
    monkeypatch.delattr(plugin, "_kernel")
    monkeypatch.setitem(sys.modules, f"{plugin.__name__}._kernel", None)
    source = Source("list", b"cat;7\n")
    assert tidy.read(source, ReadOptions()) is None
    assert cwkit.read(source) == WordList.from_lines([("cat", 7)])
    assert notices == []
