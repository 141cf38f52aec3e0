import pytest
from hypothesis import given
from hypothesis import strategies as st

import cwkit
from cwkit import InputError, Quiz, ReadOptions, Source

PAIRS = [("cat", "Small, furry pet"), ("dog", "It barks; it bites"), ("cow", "Moo-maker on a farm")]


def read(text, format=None, **options):
    source = Source("cards.txt", text.encode())
    return cwkit.read(source, Quiz, format=format, options=ReadOptions(**options))


def pairs(quiz):
    return [(question.answer, question.clue) for question in quiz.questions]


@pytest.mark.parametrize("inner", ["\t", ",", " - ", ": ", " = ", " ", "   "])
@pytest.mark.parametrize("outer", ["\n", "\r\n\r\n"])
def test_separators(inner, outer):
    assert pairs(read(outer.join(map(inner.join, PAIRS)))) == PAIRS


@pytest.mark.parametrize("inner", ["\t", ","])
def test_cards_on_one_line_between_semicolons(inner):
    assert pairs(read("".join(f"{inner.join(pair)};" for pair in PAIRS))) == PAIRS


@pytest.mark.parametrize("inner", ["\t", ",", " - "])
def test_the_definition_may_be_the_answer(inner):
    assert pairs(read("\n".join(inner.join(pair[::-1]) for pair in PAIRS))) == PAIRS


@pytest.mark.parametrize("inner", [" ", " - "])
def test_a_lists_numbers_are_no_part_of_its_answers(inner):
    text = "".join(f"{n}. {inner.join(pair)}\n" for n, pair in enumerate(PAIRS, 1))
    assert pairs(read(text)) == PAIRS


@pytest.mark.parametrize("card", ["1. **{}** - {}\n", "- **{}:** {}\n", "**{}** {}\n"])
def test_markdowns_bold_is_no_part_of_an_answer(card):
    assert pairs(read("".join(card.format(*pair) for pair in PAIRS))) == PAIRS


def test_quizlet_has_no_quoting():
    rows = [("Hamlet", '"To be"'), ("sea lion", 'It says "arf" and swims')]
    assert pairs(read("\n".join(map("\t".join, rows)))) == rows


def test_of_two_words_the_term_is_the_answer_with_a_warning(notices):
    assert pairs(read("dog\tHund\ncat\tKatze\n"))[0] == ("dog", "Hund")
    assert "--answer-column 2" in notices[0].hint
    assert pairs(read("dog\tHund\ncat\tKatze\n", answer_column="2"))[0] == ("Hund", "dog")


def test_a_definition_of_several_lines(notices):
    quiz = read("cat\tIt purrs\nand it mews\ndog\tIt barks\n")
    assert pairs(quiz)[0] == ("cat", "It purrs\nand it mews")
    assert [notice.line for notice in notices] == [2]


@pytest.mark.parametrize("inner", ["-", "~"])
def test_a_custom_separator_must_be_named(inner):
    rows = [("cat", "It purrs all day long"), ("dog", "It barks all night long")]
    text = "\n".join(map(inner.join, rows))
    with pytest.raises(InputError, match="--separator"):
        read(text)
    assert pairs(read(text, separator=inner)) == rows


def test_plain_lines_with_comments_and_a_bare_answer(notices):
    quiz = read("# Pets\n  cat It is #1, and purrs \n\n\ndog\t It barks\ncow \n", "lines")
    assert pairs(quiz) == [("cat", "It is #1, and purrs"), ("dog", "It barks"), ("cow", "cow")]
    assert [question.line for question in quiz.questions] == [2, 5, 6]
    assert '"cow" has no clue' in notices[0].cause


@pytest.mark.parametrize(
    "text",
    [
        "ice cream\nsea lion\nhot dog\n",
        "Our pets today\n\ncat It purrs\ndog It barks\n",
        "Which planet is red? Mars\nWho wrote Emma? Jane Austen\n",
        "The red planet (Mars)\nYear of Hastings (1066)\n",
    ],
)
def test_lines_whose_first_word_may_be_no_answer_are_announced(text, notices):
    read(text)
    assert [(n.line, "taken as an answer" in n.cause) for n in notices] == [(1, True)]


def test_an_enumeration_is_not_mistaken_for_an_answer():
    assert len(read("cat It purrs (3)\nsealion It barks (3,4)\n").questions) == 2


def test_plain_lines_list_all_faults():
    with pytest.raises(InputError) as caught:
        read("cat It purrs\nC++ A language\nx Too short\n", "lines")
    assert [fault.line for fault in caught.value.faults] == [2, 3]


def test_anki_settings_name_the_separator_and_what_is_not_content():
    quiz = read(
        "#separator:Semicolon\n#html:true\n#deck:School::Pets\n#guid column:1\n#tags column:4\n"
        '"a#1";"It purrs<br>&amp; mews";cat;easy\nb2;"Barks; bites";dog;hard\n'
    )
    assert (quiz.title, quiz.questions[0].line) == ("Pets", 6)
    assert pairs(quiz) == [("cat", "It purrs\n& mews"), ("dog", "Barks; bites")]


def marked(question):
    return [(question.clue[start:end], mark) for start, end, mark in question.emphasis]


def anki(*rows, html="true", **options):
    return read(f"#separator:tab\n#html:{html}\n" + "\n".join(rows), **options)


def test_anki_keeps_emphasis():
    clue = '<em>One</em> litre is 10<SUP>-3</SUP> <span style="font-weight: 700">m</span> cubed'
    (question,) = anki(f"H<sub>2</sub>O\t{clue}").questions
    assert question.answer == "H₂O"
    assert marked(question) == [("One", "italic"), ("-3", "superscript"), ("m", "bold")]


@pytest.mark.parametrize(
    ("html", "shown"),
    [
        ("<h2>A pet</h2>that<hr>purrs", "A pet\nthat\npurrs"),
        ("<table><tr><th>a</th><td>b</td></tr> <tr><td>c<td>d</table>", "a b\nc d"),
        ("<ul><li>one<li>two</ul>", "one\ntwo"),
        ("<ruby>犬<rp>[</rp><rt>いぬ</rt><rp>]</rp></ruby> chases it", "犬(いぬ) chases it"),
        ("<!-- a > b --><![if x]>It<![endif]> purrs<o:p></o:p><![odd]>", "It purrs"),
        ("<style>p {}</style><script>a<b</script>It <kbd>purrs</kbd>", "It purrs"),
        ("It <span style='display: none'>never </span>purrs", "It purrs"),
        ("R&amp;D &eacute;&#x21; Q&A", "R&D é! Q&A"),
        ("a < b in List<int>", "a < b in List<int>"),
    ],
)
def test_anki_reads_any_html(html, shown):
    assert pairs(anki(f"cat\t{html}", answer_column="1")) == [("cat", shown)]


def test_anki_without_html_keeps_its_brackets():
    quiz = read("#separator:tab\n#html:false\nbold\tWhat <b> makes\n")
    assert pairs(quiz) == [("bold", "What <b> makes")]


def test_an_old_anki_export_names_its_media(notices):
    quiz = read('cat[sound:cat.mp3]\tIt <b>purrs</b>\ndog\t"It barks <img src=""dog.png"">"\n')
    assert pairs(quiz) == [("cat", "It purrs"), ("dog", "It barks")]
    assert [notice.cause for notice in notices] == [
        "pictures and sounds are left out of this note and 1 more",
    ]


def test_anki_fields_of_one_word_each_are_ambiguous():
    text = "#separator:tab\n#columns:Spanish\tEnglish\nperro\tdog\n"
    with pytest.raises(InputError, match="--answer-column"):
        read(text)
    assert pairs(read(text, answer_column="spanish")) == [("perro", "dog")]


def test_each_cloze_deletion_is_a_question():
    quiz = read("#separator:tab\n{{c1::Lima::a city}} is in {{c2::Peru}}\t\nIt purrs\tcat\n")
    assert pairs(quiz) == [
        ("Lima", "___ (a city) is in …"),
        ("Peru", "… is in ___"),
        ("cat", "It purrs"),
    ]


def test_nested_and_shared_clozes():
    quiz = anki("{{c1::New {{c2::York::a shire}} City::big}} is on the {{c1,3::Hudson}}")
    assert pairs(quiz) == [
        ("New York City", "___ (big) is on the …"),
        ("York", "New ___ (a shire) City is on the …"),
        ("Hudson", "… is on the ___"),
    ]


def test_emphasis_around_a_cloze():
    (question,) = anki("{{c1::<b>Melville</b>}} wrote <i>Typee</i>").questions
    assert (question.answer, marked(question)) == ("Melville", [("Typee", "italic")])


def test_cloze_cards_with_html():
    other = "<span class='cloze-inactive' data-ordinal='2'>Missouri</span>"
    card = (
        f"In {other} is <span class='cloze' data-cloze='St. Louis'>[city]</span>.\t"
        f"In {other} is <span class='cloze'>St. Louis</span>.<br>It has an arch."
    )
    assert pairs(anki(card, card)) == [("St. Louis", "In … is ___ (city).")]


def test_cloze_cards_without_html():
    cards = "[...] and [...] mix\tOil and vinegar mix Extra", "It is in [land]\tIt is in Peru"
    assert pairs(anki(*cards, "A pet [noun]\tcat", html="false")) == [
        ("Oil", "___ and … mix"),
        ("vinegar", "… and ___ mix"),
        ("Peru", "It is in ___ (land)"),
        ("cat", "A pet [noun]"),
    ]


def test_a_cloze_that_is_no_answer_may_be_skipped(notices):
    quiz = anki("{{c1::+}} means {{c2::plus}}", skip_bad=True)
    assert (pairs(quiz), notices[0].line) == ([("plus", "… means ___")], 3)


@pytest.mark.parametrize("inner", ["\t", " - ", " = ", ";", ": ", " "])
def test_a_vocabulary_list_keeps_its_answers_as_typed(inner):
    terms = ["l'école (f)", "der Hund, -e", "le chat (m)"] if inner != " " else ["ami(e)"]
    rows = [(x, "What this one means here") for x in [*terms, "parar(se)", "¿cuándo?", "car/auto"]]
    assert pairs(read("\n".join(map(inner.join, rows)), answer_column="1")) == rows


answers = st.from_regex(r"zz[a-zéЖ0-9]{1,8}", fullmatch=True)
clues = st.from_regex(r"[A-Z][a-z]{1,6}( [a-zЖ,;:#'-]{1,6}){2,4}", fullmatch=True)


@given(
    st.lists(st.tuples(answers, clues), min_size=1),
    st.sampled_from(
        [("lines", "", " "), ("quizlet", "", "\t"), ("anki", "#separator:pipe\n", "|")]
    ),
)
def test_whatever_is_written_in_a_format_reads_back(rows, form):
    format, top, separator = form
    notices = []
    with cwkit.handle_warnings(notices.append):
        assert pairs(read(top + "\n".join(map(separator.join, rows)), format)) == rows
    assert all("--answer-column" in notice.hint for notice in notices)  # "Aa ; a" may be a term
