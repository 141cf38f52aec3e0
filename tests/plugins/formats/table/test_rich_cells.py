from cwkit import Emphasis, Mark, ReadOptions, Source
from cwkit.plugin import RichText, Table, from_html, to_html


def quiz_of(*rows, separator=""):
    cells = [[RichText(*from_html(cell)) for cell in row] for row in rows]
    return Table(Source("quiz", b""), list(enumerate(cells, 1)), separator).to_quiz(ReadOptions())


def test_emphasis_stays_on_its_letters_when_a_clue_is_trimmed_and_composed():
    clue = "<b> </b>\u200b Cafe\u0301\xa0in <i>Ame\u0301lie </i>"
    [question] = quiz_of(("answer", "clue"), ("moulins", clue)).questions
    assert (question.clue, question.emphasis) == ("Café in Amélie", (Emphasis(8, 14, Mark.ITALIC),))
    assert type(question.clue) is str


def test_a_rejoined_clue_keeps_its_emphasis(notices):
    row = ("nine", "3<sup>2</sup>", " or <i>neuf</i>")
    [question] = quiz_of(("answer", "clue"), row, separator=",").questions
    assert to_html(question.clue, question.emphasis) == "3<sup>2</sup>, or <i>neuf</i>"


def test_titles_and_answers_are_plain_text():
    quiz = quiz_of(["<b>Up to 10<sup>6</sup></b>"], ("answer", "clue"), ("H<sub>2</sub>O", "Water"))
    assert (quiz.title, quiz.questions[0].answer) == ("Up to 10⁶", "H₂O")
