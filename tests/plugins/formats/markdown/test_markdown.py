import pytest
from hypothesis import given
from hypothesis import strategies as st

import cwkit
from cwkit import InputError, Quiz, ReadOptions, Source
from cwkit.plugin import to_html

PETS = [("cat", "It purrs: softly"), ("sea lion", "It barks - and swims"), ("cow", "It moos")]


def read(text, name="quiz.md", **options):
    return cwkit.read(Source(name, text.encode()), Quiz, options=ReadOptions(**options))


def pairs(quiz):
    return [(q.answer, to_html(q.clue, q.emphasis)) for q in quiz.questions]


def typed(form):
    return "".join(form.format(*pair) + "\n" for pair in PETS)


@pytest.mark.parametrize("name", ["quiz.md", "quiz.txt", "standard input"])
@pytest.mark.parametrize(
    "rule", ["|---|---|", "|:-|-:|", "-|-", "|===|===|", "+---+---+", "|—|—|", "|---|"]
)
def test_a_table_with_any_rule(name, rule):
    quiz = read(f"# *Our* pets\n| Beast | Riddle |\n{rule}\n{typed('| **{}** | {} |')}", name)
    assert (quiz.title, pairs(quiz), quiz.questions[0].line) == ("Our pets", PETS, 4)


@pytest.mark.parametrize("name", ["quiz.markdown", "quiz.txt"])
@pytest.mark.parametrize(
    "form",
    [
        "- **{}**: {}",
        "* **{}:** {}",
        "1. __{}__ – {}",
        "- [ ] **{}** {}",
        "• **{}** - {}",
        "**{}** — {}\n",
        "**{}**  \n{}",
        "- {} — {}",
        "2) {}: {}",
        "-\xa0**{}**:\xa0{}",
        "- {1} — {0}",
        "1. {1} → **{0}**",
        "- **{}**\n  - {}",
        "{}\n: {}\n",
        "    - **{}**: {}",
    ],
)
def test_lists(name, form):
    quiz = read(f"# Pets\n\n{typed(form)}", name)
    assert (quiz.title, pairs(quiz)) == ("Pets", PETS)


@pytest.mark.parametrize("form", ["{} — {}", "| {} | {} |"])
def test_plain_lines_below_a_plain_title(form):
    quiz = read(f"Our pets\n\n{typed(form)}")
    assert (quiz.title, pairs(quiz)) == ("Our pets", PETS)


@pytest.mark.parametrize("form", ["- **it**: {}", "word|clue\n-|-\nit|{}", "it\n: {}"])
@pytest.mark.parametrize(
    ("markup", "html"),
    [
        ("Who wrote *Emma*, **not** ~~Kim~~", "Who wrote <i>Emma</i>, <b>not</b> <s>Kim</s>"),
        ("Is 10<sup>6</sup> or 2*3*4", "Is 10<sup>6</sup> or 2*3*4"),
        ("See [this](x.html) `a*b` ___ <!-- hm -->&amp; a \\| b", "See this a*b ___ &amp; a | b"),
    ],
)
def test_a_clue_keeps_its_emphasis(form, markup, html):
    assert pairs(read(form.format(markup))) == [("it", html)]


def test_items_below_their_topic(notices):
    assert pairs(read("- Pets\n" + typed("  - {}: {}"))) == PETS
    assert [notice.cause for notice in notices] == ['"Pets" is left out']


def test_tables_with_one_header_are_one_quiz():
    table = f"| Clue | Answer |\n|-|-|\n{typed('| {1} | {0} |')}\n"
    assert pairs(read(table * 2)) == PETS * 2


@pytest.mark.parametrize("first", [("Dog", "It wags its tail"), ("dog", "It wags")])
def test_a_question_in_place_of_the_header_is_kept(first):
    rows = "| {} | {} |\n|-|-|\n".format(*first) + typed("| {} | {} |")
    assert pairs(read(rows)) == [first, *PETS]


def test_bold_at_the_end_is_the_term_only_after_a_sign():
    assert pairs(read("- What purrs? **cat**")) == [("cat", "What purrs?")]
    assert pairs(read("- owl: It hunts at **night**")) == [("owl", "It hunts at <b>night</b>")]


def test_what_is_left_out_is_named(notices):
    text = "# Pets\nNote: use a pencil\n\n## Easy\n" + typed("- **{}**: {} ") + "- and so on\n"
    assert pairs(read(text + "\n> Good luck\n")) == PETS
    assert [notice.line for notice in notices] == [2, 4, 8, 10]


def test_pictures_and_cells_beyond_the_header_are_named(notices):
    read("word|clue\n-|-\ncat|Purrs ![tabby](t.png)\nor|A | B\n")
    assert [n.cause for n in notices] == ['"![tabby]" is left out', '"B" is left out']


def test_a_page_without_questions_is_refused():
    with pytest.raises(InputError, match="no questions"):
        read("# Notes\n\nThese are for Monday.\n")


@given(st.lists(st.sampled_from([*"|-*_:#>`<\n\n\n ", "cat", "- ", "**", ": ", "|-|\n", "1. "])))
def test_any_text_gives_a_quiz_or_an_input_error(pieces):
    try:
        with cwkit.handle_warnings(lambda _: None):
            assert read("".join(pieces)).questions
    except InputError as error:
        assert error.faults[0].path == "quiz.md"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("- cat: It purrs\n" * 20_001, "20001: .* 20,000 questions"),
        ("- - - - > - cat: It purrs\n" * 7000, "6667: .* 20,000 questions"),
        (f"- cat: {'[*a_' * 4000}\n" * 9, "9: .* signs"),
        (f"- cat: {'!' * 19_000}\n" * 30, "27: .* signs"),
        ("ab|" * 1001 + "\n-|-\n" + "a\n" * 200, "100: .* cells"),
        ("**owl**: It hoots\n**cat**: It purrs\n" + ("and " * 50 + "\n") * 101, "2: .* question"),
    ],
    ids=["items", "nested items", "markup", "punctuation", "padded rows", "long question"],
)
def test_too_much_is_refused_at_its_line(text, message):
    with pytest.raises(InputError, match=f"quiz.md:{message}"):
        read(text)


def test_emphasis_may_be_nested_to_any_depth():
    [question] = read(f"- cat: {'*a ' * 1500}{'b* ' * 1500}\n").questions
    assert question.clue == ("a " * 1500 + "b " * 1500).strip()


def test_a_link_may_refer_to_an_address_further_down():
    assert pairs(read("- cat: It [purrs][a]\n- cow: It [moos]\n\n[a]:\n b\n 'c'\n[moos]: d\n")) == [
        ("cat", "It purrs"),
        ("cow", "It moos"),
    ]


def test_a_line_end_that_is_written_as_an_entity_starts_no_question():
    questions = read("cat — It&#10;purrs\ncow — It moos\n").questions
    assert [(q.line, q.clue) for q in questions] == [(1, "It purrs"), (2, "It moos")]
