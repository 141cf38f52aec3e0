import pytest
from hypothesis import given
from hypothesis import strategies as st

from cwkit import Mark, from_html, join_runs, to_html


@pytest.mark.parametrize(
    ("markup", "text", "spans"),
    [
        ("<EM>Jaws</em> &amp; co", "Jaws & co", [(0, 4, Mark.ITALIC)]),
        ("H<sub>2</sub>O<br>", "H2O\n", [(1, 2, Mark.SUBSCRIPT)]),
        ("a < b & <c> R&reg", "a < b & <c> R&reg", []),
        ("<script>x</script>", "<script>x</script>", []),
        ('<div>one</div><div><span class="x">two</span></div>', "one\ntwo", []),
    ],
)
def test_from_html(markup, text, spans):
    assert from_html(markup) == (text, tuple(spans))


@given(st.lists(st.tuples(st.text("a <>&;i/\n", max_size=5), st.frozensets(st.sampled_from(Mark)))))
def test_any_clue_survives_html(runs):
    clue = join_runs(runs)
    assert from_html(to_html(*clue)) == clue
