import pytest

import cwkit
from cwkit import InputError, Quiz, ReadOptions, Source

WORDS = "dog,Hund\ncat,Katze\ncow,Kuh\n"


def answers(text, **options):
    quiz = cwkit.read(Source("quiz.csv", text.encode()), Quiz, options=ReadOptions(**options))
    return [question.answer for question in quiz.questions]


@pytest.mark.parametrize(
    "header",
    [
        "en,de",
        "EN,DE",
        "eng,ger",
        "Word,Suomi",
        "Country,Capital city",
        "Land,Hauptstadt",
    ],
)
def test_codes_and_subjects_make_a_header(header, notices):
    assert answers(f"{header}\n{WORDS}", answer_column="1") == ["dog", "cat", "cow"]
    assert "taken as the header" in notices[0].cause


@pytest.mark.parametrize(
    "header",
    [
        "English,Deutsch",
        "Engelska,Tyska",
        "Inglés,Alemán (formal)",
        "Kiswahili,日本語",
        "en-GB,de_AT",
    ],
)
def test_names_of_languages_make_a_header_without_doubt(header):
    assert answers(f"{header}\n{WORDS}", answer_column="1") == ["dog", "cat", "cow"]


@pytest.mark.parametrize(
    "rows",
    [
        f"it,das\n{WORDS}",
        f"country,Land\n{WORDS}",
        "French,Französisch\nGerman,Deutsch\nDutch,Niederländisch\n",
        "Latin,What the Romans spoke\ncat,It purrs\n",
    ],
)
def test_a_question_with_such_words_stays(rows, notices):
    assert answers(rows, answer_column="1")[0] == rows.partition(",")[0]


@pytest.mark.parametrize(
    "rows",
    [
        "Pet,Noise\ncat,meow\ndog,woof\ncow,moo\n",
        "Battle,When\nHastings,1066\nWaterloo,1815\nAgincourt,1415\n",
        "Ours,Theirs\nCat,Кошка\nDog,Собака\nCow,Корова\n",
        "Beast,Riddle\nCat,It purrs on your lap\nDog,It barks at the door\nCow,It gives us milk\n",
    ],
)
def test_a_first_row_unlike_the_rest_is_announced_and_can_be_named(rows, notices):
    heading = rows.partition(",")[0]
    assert answers(rows, answer_column="1")[0] == heading
    assert heading not in answers(rows, answer_column=heading)
    [notice] = notices
    assert "may be a header" in notice.cause and "--answer-column" in notice.hint


@pytest.mark.parametrize(
    "rows",
    [
        "Français;English\nle lit;bed\nla porte;door\nle mur;wall\n",
        "Le lit;Bed\nLa porte;Door\nLe mur;Wall\n",
        "to eat;essen\nto get up;aufstehen\nto run;laufen\n",
        "l'île (f);the island\nl'eau (f);the water\nl'or (m);the gold\n",
        "der Tisch, -e;table\ndie Tür, -en;door\ndas Bett, -en;bed\n",
    ],
)
def test_a_guess_between_columns_of_words_is_announced(rows, notices):
    answers(rows)
    [notice] = notices
    assert "taken as the answers" in notice.cause and "--answer-column" in notice.hint


def test_remarks_do_not_settle_a_tie():
    with pytest.raises(InputError, match="ambiguous"):
        answers("lit (m);bed\nporte (f);door\nvieux, vieille;old\n")


@pytest.mark.parametrize("separator", ";\t|")
def test_answers_with_commas_and_remarks_keep_their_column(separator):
    terms = ["der Tisch, -e", "die Tür, -en", "parar(se)", "¿cuándo?"]
    clues = ["You eat at it", "It opens, and shuts", "To stop, in Spain", "When, in Spain"]
    assert (
        answers("".join(f"{a}{separator}{c}\n" for a, c in zip(terms, clues, strict=True))) == terms
    )


def test_short_questions_are_no_answers():
    assert (
        answers("Largest US city?,New York City\nWho wrote Emma?,Miss Jane Austen\n")[0][0] == "N"
    )
