"""Lines that can be read in more than one way."""

import pytest

import cwkit
from cwkit import InputError, Question, Quiz, Source


def read(lines, options=""):
    text = f"[options]\n{options}\n[questions]\nA rock = stone\n{lines}\n"
    return cwkit.read(Source("a.cwf", text.encode())).questions[1:]


@pytest.mark.parametrize(
    "line",
    [
        "# of legs on a spider = eight",
        "#1 in 1965 = Help!",
        "#MeToo founder: Burke",
        "# sign = hash",
        "#1 = first",
    ],
)
def test_a_comment_that_may_be_a_question_gets_a_warning(notices, line):
    assert read(line) == ()
    assert [(notice.line, "is a comment" in notice.cause) for notice in notices] == [(5, True)]


@pytest.mark.parametrize(
    "line",
    [
        "# It purrs = cat",
        "## of legs = eight",
        "; old = cat",
        "# old = gone",
        "# a note",
        "#",
        "# =====",
    ],
)
def test_a_plain_comment_gets_none(line):
    assert read(line) == ()


@pytest.mark.parametrize("answer", ["3:4", "12:30"])
def test_a_colon_within_a_number_splits_nothing(answer):
    with pytest.raises(InputError, match=f'"{answer}" cannot be an answer: it has ":"'):
        read(f"Ratio = {answer}")


@pytest.mark.parametrize(
    ("line", "question"),
    [
        ("school = l'école (f)", Question("l'école (f)", "school")),
        ("Say: when? = ¿cuándo?", Question("¿cuándo?", "Say: when?")),
        ("Ratio 1:2, in a word = half", Question("half", "Ratio 1:2, in a word")),
    ],
)
def test_an_answer_is_kept_as_typed_and_written_back(line, question):
    assert read(line) == (question,)
    [written] = cwkit.export(Quiz((question,)), "cwf")
    assert cwkit.read(Source("a.cwf", written)).questions == (question,)


@pytest.mark.parametrize(
    ("option", "hint"), [("colour", "the options are title"), ("titel", '"title"?')]
)
def test_only_a_close_option_is_suggested(notices, option, hint):
    read("", f"{option} = x")
    assert hint in notices[0].hint
