import pytest

from cwkit import Accents
from cwkit.model.answers import language_of_articles, split_article
from cwkit.model.languages import customs_of, known_languages
from cwkit.plugin import answer_fault, spell, tidy_answer


@pytest.mark.parametrize(
    ("typed", "tidied"),
    [
        ("l'école (f)", "l'école"),
        ("les vacances [pl.]", "les vacances"),
        ("parar(se)", "parar"),
        ("(sich) freuen (auf (etw.))", "freuen"),
        ("to (sb./sth.) go; walk", "to go"),
        ("(cat)", "cat"),
        ("voiture/auto", "voiture"),
        ("der Hund, -e", "der Hund"),
        ("le/la ministre", "le ministre"),
        ("der / die Angestellte, -n", "der Angestellte"),
        ("l'/la enfant", "l'enfant"),
        ("el/la amigo/a", "el amigo"),
        ("le/la/les", "le"),
        ("¿cuándo?", "cuándo"),
        ("Ça va ?", "Ça va"),
        ("Yes, please!", "Yes please"),
        ("Hallo!, Hi!", "Hallo"),
        ("ne … pas", "ne pas"),
        ("«bonjour»", "bonjour"),
        ("ねこ（猫）、にゃんこ", "ねこ"),
        ("St. John's  wort", "St. John's  wort"),
    ],
)
def test_an_answer_is_tidied_only_if_it_must_be(typed, tidied):
    assert tidy_answer(typed) == tidied and not answer_fault(tidied)


@pytest.mark.parametrize(
    "typed", ["3:4", "10/12", "1,000", "C++", "50%", "(", "?", "a (m)", "x=y", "(" * 9000]
)
def test_tidying_invents_no_answer(typed):
    assert answer_fault(tidy_answer(typed))


@pytest.mark.parametrize(
    ("text", "language", "parts"),
    [
        ("Le chien", "fr", ("Le", "chien")),
        ("l’école (f)", "fr-CA", ("l’", "école (f)")),
        ("le/la ministre", "fr", ("le/la", "ministre")),
        ("de la farine", "fr", ("de la", "farine")),
        ("lever", "fr", ("", "lever")),
        ("la", "fr", ("", "la")),
        ("the x", "en", ("", "the x")),
        ("die hard", "en", ("", "die hard")),
        ("der Hund", "xx", ("", "der Hund")),
    ],
)
def test_an_article_is_split_off(text, language, parts):
    assert split_article(text, language) == parts


def test_articles_are_those_of_the_answers_if_the_quizs_language_has_none_there():
    answers = ["la casa", "el perro", "los ojos"]
    assert [language_of_articles(answers, code) for code in ("", "en", "it")] == ["es", "es", "it"]


@pytest.mark.parametrize(
    ("language", "text", "cells"),
    [
        ("de", "Öl-Café süß", "O E L C A F E S U E S S"),
        ("fr", "cœur déçu", "C O E U R D E C U"),
        ("es-MX", "pingüino añó", "P I N G U I N O A Ñ O"),
        ("sv", "på ön idé", "P Å Ö N I D E"),
        ("nl", "ijsje ĳ één", "IJ S J E IJ E E N"),
        ("he", "שָׁלוֹם", "ש ל ו מ"),
        ("ja", "きって ジュース", "き つ て ジ ユ ー ス"),
        ("ru", "ёж мой", "Е Ж М О Й"),
        ("tr", "kâğıt için", "K A Ğ I T İ Ç İ N"),
    ],
)
def test_local_accents_follow_the_languages_custom(language, text, cells):
    assert [cell for word in spell(text, language, Accents.LOCAL) for cell in word] == cells.split()


@pytest.mark.parametrize("code", known_languages())
def test_every_language_has_its_customs_in_the_right_case(code):
    customs = customs_of(code)
    letters = "".join([customs.own_letters, *customs.replace, *customs.digraphs])
    assert letters == letters.upper() and all(x == x.lower() for x in customs.articles)


@pytest.mark.parametrize(
    "cells",
    [["ကျော", "င်း"], ["ဆ", "ရာ"], ["မ", "န္တ", "လေး"], ["ខ្មែ", "រ"], ["ᨾᩮᩥ᩠ᨦ", "ᨠᩣ"], ["कि", "ला"]],
)
def test_a_vowel_sign_stays_with_its_letter(cells):
    assert spell("".join(cells)) == (tuple(cells),) and not answer_fault("".join(cells))
