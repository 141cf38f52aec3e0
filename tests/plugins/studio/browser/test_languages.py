import re
import tomllib
from pathlib import Path

import pytest

import cwkit
from cwkit.model.languages import known_languages
from cwkit.views.languages import has_words
from cwkit_plugins.studio.browser import declarations

FOLDER = Path(declarations.__file__).parent
ENGLISH = declarations.texts([])["texts"]


def fields(code):
    def of(value):
        if isinstance(value, dict):
            return {key: of(each) for key, each in value.items()}
        return set(re.findall(r"\{\w+\}", value))

    return of(tomllib.loads((FOLDER / f"languages/{code}.toml").read_text("utf-8")))


def test_the_studio_has_the_sheets_languages():
    assert declarations.languages() == list(filter(has_words, known_languages()))
    assert declarations.texts(["", "xx", "pt-BR", "de"])["language"] == "pt"


@pytest.mark.parametrize("code", declarations.languages())
def test_a_language_has_every_text_and_an_example_without_faults(code):
    assert fields(code) == fields("en")
    texts = declarations.texts([code])["texts"]
    rows = (line.split(" = ") for line in texts["example_rows"].strip().splitlines())
    questions = tuple(cwkit.Question(*row) for row in rows)
    quiz = cwkit.Quiz(questions, solution=texts["example_solution"], language=code)
    assert cwkit.generate(quiz, control=cwkit.Control(effort="quick"), strict=True).phrase


def test_every_text_that_a_script_names_exists():
    scripts = "".join(path.read_text("utf-8") for path in FOLDER.rglob("*.js"))
    named = set(re.findall(r'\b(?:t|notice)\("([\w.]+)"', scripts))
    assert len(named) > 100 and named - ENGLISH.keys() == set()


def test_every_setting_and_choice_has_a_label():
    for setting in (*cwkit.settings_of(cwkit.Quiz), *cwkit.settings_of(cwkit.Sheet)):
        choices = (f"choices.{setting.name}_{x}" for x in setting.choices if x.isalpha())
        assert (
            setting.name == "skip_bad" or {f"settings.{setting.name}", *choices} <= ENGLISH.keys()
        )
