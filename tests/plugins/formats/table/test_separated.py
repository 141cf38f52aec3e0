import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cwkit
from cwkit import InputError, Question, Quiz, ReadOptions, Source

PAIRS = [
    ("cat", "It purrs"),
    ("élève", "Pupil, in France; a learner"),
    ("sea lion", 'It says "arf" and swims'),
    ("1984", "A year\nand a novel"),
]
HEADER = ("answer", "clue")


def saved(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def read(content, name="quiz.csv", **options):
    data = content if isinstance(content, bytes) else content.encode()
    return cwkit.read(Source(name, data), Quiz, options=ReadOptions(**options))


def pairs(quiz):
    return [(question.answer, question.clue) for question in quiz.questions]


def faults(content, **options):
    with pytest.raises(InputError) as caught:
        read(content, **options)
    return caught.value.faults


@pytest.mark.parametrize("name", ["quiz.csv", "quiz.TSV", "quiz.txt", "standard input"])
@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("header", [[], [HEADER]])
@pytest.mark.parametrize("step", [1, -1])
def test_any_separator_and_order_with_or_without_a_header(name, separator, header, step):
    rows = [row[::step] for row in header + PAIRS]
    assert pairs(read(saved(rows, delimiter=separator), name)) == PAIRS


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_encodings(encoding):
    assert pairs(read(saved(PAIRS).encode(encoding))) == PAIRS


@pytest.mark.parametrize(
    "content",
    [
        "sep=;\r\n" + saved(PAIRS, delimiter=";"),
        saved([HEADER, *PAIRS], quoting=csv.QUOTE_ALL),
        saved([("", "", ""), *[("", *row, "") for row in (HEADER, *PAIRS)], ("", "", "")]),
        saved([HEADER, *PAIRS[:2], (), ("  ",), HEADER, *PAIRS[2:]]),
        saved([(f"{number}.", *row) for number, row in enumerate(PAIRS, 1)]),
        saved([("Nr.", *HEADER), *[(n, *row) for n, row in enumerate(PAIRS, 1)], (5, "", "")]),
        saved([(f" {a.replace(' ', chr(0xA0))} ", f"{c} ") for a, c in PAIRS]),
        saved([("Animal", "Clue (English)"), *PAIRS]),
    ],
)
def test_untidy_tables_give_the_same_quiz_without_a_warning(content):
    assert pairs(read(content)) == PAIRS


@pytest.mark.parametrize(
    "header",
    [
        "Question;Answer",
        "FRAGE;Lösung",
        "Définition;Reponse",
        "Pista;Respuesta",
        "Definizione;Risposta",
        "Omschrijving;Antwoord",
        "Dica;Resposta",
        "Pytanie;Hasło",
        "Вопрос;Ответ",
        "İPUCU;YANIT",
        "הגדרה;תשובה",
        "السؤال;الإجابة",
    ],
)
def test_a_header_in_any_of_the_languages_settles_the_columns(header):
    assert pairs(read(f"{header}\nHund;dog\nKatze;cat\n")) == [("dog", "Hund"), ("cat", "Katze")]


def test_a_text_file_with_a_title_and_stray_spaces_keeps_its_quoting():
    content = "Our pets\n  \n \n \n" + saved(PAIRS[1:3], delimiter="\t")
    assert pairs(read(content, "quiz.txt")) == PAIRS[1:3]


def test_a_question_about_a_heading_word_is_no_header(notices):
    assert pairs(read("word,A unit of language\ncat,It purrs\n"))[0][0] == "word"
    assert pairs(read("clue,What a detective finds\ncat,It purrs\n"))[0][0] == "clue"
    assert [notice.line for notice in notices] == [1]


@pytest.mark.parametrize("below", ["answer,clue\n", ",\n"])
def test_a_title_above_the_table_is_the_title(below):
    quiz = read(f"Our pets,\n{below}cat,It purrs\ndog,It barks\n")
    assert (quiz.title, [question.line for question in quiz.questions]) == ("Our pets", [3, 4])


def test_a_title_that_could_be_an_answer_is_announced(notices):
    assert read("Pets,\ncat,It purrs\ndog,It barks\n").title == "Pets"
    assert "taken as the title" in notices[0].cause


def test_what_is_left_out_is_named(notices):
    quiz = read("Title,Pets\nSaved,Monday\nanswer,clue,level\ncat,It purrs,easy\n")
    assert (quiz.title, pairs(quiz)) == ("Pets", [("cat", "It purrs")])
    assert [(notice.line, notice.cause) for notice in notices] == [
        (2, '"Saved, Monday" stands above the table, and is left out'),
        (4, 'column 3 ("level") is left out'),
    ]


def test_a_column_of_topics_is_not_taken_for_the_answers(notices):
    quiz = read("pet,It purrs,cat\npet,It barks,dog\nfarm,It moos,cow\n")
    assert pairs(quiz) == [("cat", "It purrs"), ("dog", "It barks"), ("cow", "It moos")]
    assert "column 1" in notices[0].cause


def test_numbers_are_answers():
    assert pairs(read("7 x 8,56\n6 x 2,12\n")) == [("56", "7 x 8"), ("12", "6 x 2")]


def test_sentences_that_win_only_by_the_signs_in_the_terms_are_announced(notices):
    read("C++,A language with classes\nF#,A language with functions\n")
    assert "column 2" in notices[0].cause and "column 1" in notices[0].hint


def test_of_multiple_choices_the_correct_answer_is_taken(notices):
    quiz = read("Question,Answer 1,Answer 2,Correct answer\nCapital of Peru?,Quito,Lima,Lima\n")
    assert pairs(quiz) == [("Lima", "Capital of Peru?")]


def test_a_line_below_the_header_is_ignored():
    assert pairs(read("word\tclue\n----\t----\ncat\tIt purrs\n")) == [("cat", "It purrs")]


def test_two_columns_of_words_are_ambiguous():
    [fault] = faults("dog,Hund\ncat,Katze\n")
    assert "ambiguous" in fault.cause
    assert "--answer-column" in fault.hint


@pytest.mark.parametrize("column", ["2", "b", "german"])
def test_the_flag_settles_the_column(column, notices):
    quiz = read("English,German\ndog,Hund\ncat,Katze\n", answer_column=column)
    assert pairs(quiz) == [("Hund", "dog"), ("Katze", "cat")]


def test_naming_a_heading_makes_its_row_the_header():
    quiz = read("Country,Capital\nPeru,Lima\n", answer_column="Capital")
    assert pairs(quiz) == [("Lima", "Peru")]


@pytest.mark.parametrize("column", ["0", "9", "nothing", "²"])
def test_an_unknown_column_lists_the_choices(column):
    [fault] = faults("dog,Hund\ncat,Katze\n", answer_column=column)
    assert fault.hint == 'choose column 1 ("dog") or column 2 ("Hund")'


def test_all_faults_come_at_once_with_their_lines():
    found = faults('answer,clue\ncat,"It\npurrs"\nC++,A language\n,No answer\nx,Too short\n')
    assert [fault.line for fault in found] == [4, 5, 6]


@pytest.mark.parametrize("step", [1, -1])
def test_an_unquoted_separator_stays_in_its_clue(step, notices):
    rows = [("dog", "It barks loudly"), ("cat", "Small, furry pet"), ("cow", "It gives milk")]
    assert pairs(read("".join(",".join(row[::step]) + "\n" for row in rows))) == rows
    assert [notice.line for notice in notices] == [2]


def test_quotes_that_are_text_stay():
    rows = [("Hamlet", '"To be" speaker'), ("inch", '"Unclosed'), ("cat", "It purrs a lot")]
    assert pairs(read("".join(f"{a}\t{c}\n" for a, c in rows), "quiz.tsv")) == rows


def test_a_missing_clue_is_announced(notices):
    assert pairs(read("answer,clue\ncat,\ndog,It barks\n"))[0] == ("cat", "")
    assert [(notice.line, notice.cause) for notice in notices] == [(2, '"cat" has no clue')]


@pytest.mark.parametrize("clue", ["=1+1", "+49", "-ing word", "@home", "'=quoted"])
def test_a_clue_like_a_formula_stays_text_and_reads_back(clue):
    [data] = cwkit.export(Quiz((Question("two", clue),)), "csv")
    [_, (_, written)] = csv.reader(io.StringIO(data.decode()))
    assert written[0] not in "=+-@"
    assert pairs(read(data)) == [("two", clue)]


def test_only_text_beyond_ascii_gets_the_mark_that_excel_needs():
    assert cwkit.export(Quiz((Question("cat", "Pet"),)), "csv") == [b"answer,clue\r\ncat,Pet\r\n"]
    assert cwkit.export(Quiz((Question("été", "Hot"),)), "tsv")[0].startswith(b"\xef\xbb\xbf")


answers = st.from_regex(r"[a-zé0-9Ж]{2,8}( [a-z]{2,5})?", fullmatch=True)
clues = st.text("ab Ж,;|:\"'=+-@\n<&🐈", min_size=1).map(str.strip).filter(bool)


@given(st.lists(st.builds(Question, answers, clues), min_size=1), st.sampled_from(["csv", "tsv"]))
def test_round_trip(questions, format):
    quiz = Quiz(tuple(questions))
    assert read(cwkit.export(quiz, format)[0], f"quiz.{format}") == quiz
