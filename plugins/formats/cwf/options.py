"""The lines of `[options]`: the settings of a quiz and of its sheet, and one of the file's own."""

from cwkit import Quiz, Setting, Sheet, settings_of

QUIZ_OPTIONS = {setting.name: setting for setting in settings_of(Quiz)}
SHEET_OPTIONS = {setting.name: setting for setting in settings_of(Sheet)}
OPTIONS = {**QUIZ_OPTIONS, **SHEET_OPTIONS, "question_first": Setting("question_first", bool, True)}


def field_name(written: str) -> str:
    """Return `word_bank` for `Word Bank`, `word-bank` and so on."""
    name = "_".join(written.lower().replace("-", " ").replace("_", " ").split())
    return "question_first" if name == "solution_first" else name


def written_name(field: str) -> str:
    """Return the name that cwkit writes for an option."""
    return field.replace("_", " ")
