from string import Formatter

import pytest

from cwkit import is_right_to_left, translations
from cwkit.model.languages import known_languages, language_data
from cwkit.views.languages import has_words

SHIPPED = ["ar", "de", "en", "es", "fr", "he", "it", "nl", "pl", "pt", "ru", "tr"]


def placeholders(code):
    """The names in braces of each key, from the file alone, with no English to fall back on."""
    return {
        key: sorted(name for _, name, _, _ in Formatter().parse(text) if name is not None)
        for key, text in language_data(code).items()
        if key != "customs" and text.strip()
    }


@pytest.mark.parametrize("code", sorted({*SHIPPED, *filter(has_words, known_languages())}))
def test_every_file_has_the_keys_and_placeholders_of_english(code):
    assert placeholders(code) == placeholders("en")


def test_hebrew_and_arabic_alone_read_from_the_right():
    mirrored = [code for code in SHIPPED if is_right_to_left(translations(code)["across"])]
    assert mirrored == ["ar", "he"]


def test_a_region_takes_its_languages_words_and_an_unknown_language_english():
    assert translations("pt-BR")["across"] == "Horizontais"
    assert translations("xx")["across"] == "Across"
