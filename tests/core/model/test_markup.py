import pytest
from hypothesis import given
from hypothesis import strategies as st

from cwkit import Mark, from_html, join_runs, to_html
from cwkit.plugin import plain_text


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


@pytest.mark.parametrize(
    ("markup", "plain"),
    [
        ("10<sup>6</sup> t", "10⁶ t"),
        ("10<sup>-1<i>2</i></sup>", "10⁻¹²"),
        ("H<sub>2</sub>O", "H₂O"),
        ("x<sup>y</sup> 2<sup>k+1 </sup>is", "x^y 2^(k+1) is"),
        ("v<sub>max</sub>", "v_(max)"),
        ("1<sup>st</sup> <i>Lego</i><sup>®</sup>", "1st Lego®"),
    ],
)
def test_what_is_raised_or_lowered_keeps_its_meaning_in_plain_text(markup, plain):
    assert plain_text(*from_html(markup)) == plain
