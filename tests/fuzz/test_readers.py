from functools import cache

from hypothesis import given, settings
from hypothesis import strategies as st

from .readers import exercise, samples

cached_samples = cache(samples)
SCRAPS = st.binary(max_size=4) | st.sampled_from(
    [b"\n", b"\x1b[31m", b"-1", b"999999999", b"null", b"[", b'"', b"<", b"&", b"=", "é字".encode()]
)
EDITS = st.lists(st.tuples(st.floats(0, 1), st.integers(0, 8), SCRAPS), max_size=4)


@settings(max_examples=600)
@given(st.integers(0, 1000), EDITS, st.binary(min_size=2, max_size=2))
def test_a_damaged_file_gives_a_result_or_an_input_error(choice, edits, selectors):
    data = cached_samples()[choice % len(cached_samples())]
    for place, cut, scrap in edits:
        start = int(place * len(data))
        data = data[:start] + scrap + data[start + cut :]
    exercise(data + selectors)
