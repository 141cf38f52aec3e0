from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from . import markdown, pictures, readers, results, rules, studio

SCRAPS = st.binary(max_size=4) | st.sampled_from(
    [b"\n", b"\x1b[31m", b"-1", b"999999999", b"null", b"[", b'"', b"<", b"&", b"=", "é字".encode()]
)
EDITS = st.lists(st.tuples(st.floats(0, 1), st.integers(0, 8), SCRAPS), max_size=4)
EXAMPLES = {pictures: 150, markdown: 150, rules: 100, results: 200, studio: 80}


@cache
def samples(target):
    return target.samples()


def damaged(target, choice, edits):
    data = samples(target)[choice % len(samples(target))]
    for place, cut, scrap in edits:
        start = int(place * len(data))
        data = data[:start] + scrap + data[start + cut :]
    return data


@settings(max_examples=600)
@given(st.integers(0, 1000), EDITS, st.binary(min_size=2, max_size=2))
def test_a_damaged_file_gives_a_result_or_an_input_error(choice, edits, selectors):
    readers.exercise(damaged(readers, choice, edits)[:-2] + selectors)


@pytest.mark.filterwarnings("ignore:::PIL")
@pytest.mark.parametrize("target", EXAMPLES, ids=lambda target: target.__name__.rpartition(".")[2])
def test_damaged_input_shows_no_fault(target):
    @settings(max_examples=EXAMPLES[target])
    @given(st.integers(0, 1000), EDITS)
    def exercise(choice, edits):
        target.exercise(damaged(target, choice, edits))

    exercise()
