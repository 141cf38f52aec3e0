"""Writes cwkit/reading/tables/language_names.txt from the Unicode CLDR. It needs Babel.

Babel itself is no dependency: it is large, and slow to load in so many languages.
"""

from pathlib import Path

from babel import Locale, localedata
from babel.core import get_global

from cwkit.model.languages import known_languages
from cwkit.reading.tables.headings import fold

TARGET = Path(__file__).parents[1] / "cwkit/reading/tables/language_names.txt"
HEADER = """\
# Each line has a language's code, then its other codes and its names, as `fold` leaves them.
# Made by tools/language_names.py from the Unicode CLDR, © Unicode, Inc., Unicode License v3.
"""
# What people call these languages, where the CLDR has a more formal name
EVERYDAY = {"la": ["latein", "latina"], "zh": ["mandarin", "汉语"], "es": ["castellano"]}


def main() -> None:
    """Name each language that has a two-letter code, in itself and in the sheets' languages."""
    sheets = list(known_languages())
    lines = []
    for code in sorted(code for code in Locale("en").languages if len(code) == 2):
        locales = [*sheets, code] if localedata.exists(code) else sheets
        names = [Locale.parse(locale).languages.get(code, "") for locale in locales]
        if code in sheets:  # other three-letter codes are too often words, such as cat and run
            names += [old for old, new in get_global("language_aliases").items() if new == code]
        folded = {fold(name) for name in names + EVERYDAY.get(code, [])} - {"", code}
        lines.append(" ".join([code, *sorted(folded)]) + "\n")
    TARGET.write_text(HEADER + "".join(lines), "utf-8")


if __name__ == "__main__":
    main()
