import gzip
import pickle
import sys
from unittest import mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cwkit
from cwkit import InputError, ReadOptions, Source, WordList
from cwkit_plugins.formats import words as plugin
from cwkit_plugins.formats.words import native, reader

pytest.importorskip(f"{plugin.__name__}._kernel", reason="cwkit was installed without a compiler")

WORDS = (
    st.text("abAB -", min_size=1, max_size=5)
    | st.text("iIİıßẞéÉe\u0301ΐΰάςжЖ1 -–'.", min_size=1, max_size=5)
    | st.text("कि्ष각\u1100\u1161👍🏽ŉ\U000f0000\u200d -", min_size=1, max_size=4)
    | st.text('a1 \t\xa0\x1f;,:#/"„&+\x01', max_size=5)
)
SCORES = st.integers(-999_999_999, 999_999_999).map(str) | st.sampled_from(
    ["5", "007", "", " 5", "5 ", "+5", "2.5", "5;note", "5 # note", "1000000000"]
)
LAYOUTS = ["{0}", "{1};{0}", '"{0}",{1}', *(f"{{0}}{sign}{{1}}" for sign in ";;\t,|:= ")]


def outcome(text, language):
    said = []
    with cwkit.handle_warnings(said.append):
        try:
            words = reader.read(Source("list", text.encode()), ReadOptions(language=language))
        except InputError as error:
            return error.faults, said
    return words, list(words.groups), said


@given(
    lines=st.lists(st.tuples(WORDS, SCORES, st.integers(0, 4)), max_size=25),
    layout=st.sampled_from(LAYOUTS),
    language=st.sampled_from(["", "tr", "el"]),
    ending=st.sampled_from(["", "\n"]),
)
def test_the_kernel_gives_what_python_gives(lines, layout, language, ending):
    text = "\n".join(layout.format(word, score) if usual else word for word, score, usual in lines)
    with mock.patch.object(native, "pack", return_value=None):
        expected = outcome(text + ending, language)
    assert outcome(text + ending, language) == expected


def test_copies_count_each_spelling_and_stop_at_their_limit():
    words = cwkit.read(Source("list.words", b"ab\nAB\nAB\nab\nAB\n" + b"c\n" * 70_000))
    assert [list(group.copies) for group in words.groups.values()] == [[65_535], [3]]


@pytest.mark.parametrize("word", ["café", "Straße", "ёлка", "καΐκι", "e\u0301te\u0301", "a b-c"])
def test_python_splits_only_the_untidy_lines_and_packs_none(word, save, monkeypatch):
    expected = WordList.from_lines([(word, 7), ("Dog", 3), "owl"])
    monkeypatch.delattr(WordList, "from_lines")
    monkeypatch.setattr(native, "entries", mock.Mock(wraps=native.entries))
    text = f"\ufeff# pets\r\n{word};7\r\nDog;2.9\r\nowl\r\n"
    assert cwkit.read(save("list.dict.gz", gzip.compress(text.encode()))) == expected
    assert native.entries.call_args.args[0] == "# pets\nDog;2.9\n"


def test_packed_enumerations_are_a_mapping_that_can_be_pickled():
    words = cwkit.read(Source("list.dict", b"at one;1\nice cream;2\nice-cream;3\nicebergs;4\n"))
    enumerations = pickle.loads(pickle.dumps(words)).enumerations
    assert (dict(enumerations), len(enumerations)) == ({"ATONE": "2,3", "ICECREAM": "3-5"}, 2)
    assert not any(letters in enumerations for letters in ("", "ICEBERGS", "ICECREA"))


def test_without_the_kernel_python_serves_silently(monkeypatch, notices):
    monkeypatch.delattr(plugin, "_kernel")
    monkeypatch.setitem(sys.modules, f"{plugin.__name__}._kernel", None)
    assert cwkit.read(Source("list", b"cat;7\n")) == WordList.from_lines([("cat", 7)])
    assert notices == []
