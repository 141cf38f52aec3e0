"""What the page builds its forms from: settings, formats, rules, and its texts in each language."""

import math
import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import cwkit
from cwkit import Feature, Quiz, Setting, Sheet, Symmetry, settings_of
from cwkit.plugin import ALPHABETS, WordSource, primary_language, translations

from .files.exporting import exporters
from .grids.board import RULES, rules_named
from .studio import Studio

_LANGUAGES = Path(__file__).with_name("languages")
_WITHOUT_ALPHABET = ("ja", "ko", "zh")
"""Languages to offer although cwkit lists no letters for them. They decide the font."""
_KINDS = {bool: "switch", int: "number", float: "number"}


def declarations(studio: Studio) -> dict[str, object]:
    """Return all that stays the same while the studio runs."""
    sources = (each.record for each in cwkit.list_plugins(WordSource))
    return {
        "quiz": _fields(settings_of(Quiz)),
        "sheet": _fields(settings_of(Sheet)),
        "formats": [
            {
                "name": name,
                "summary": exporter.summary,
                "extension": next(iter(exporter.extensions), ""),
                "options": _fields(exporter.options),
                "is_page": Feature.AIDS in exporter.holds and name != "json",
            }
            for name, exporter in exporters().items()
        ],
        "rules": {name: rules_named(name).weak_below for name in RULES},
        "symmetries": list(Symmetry),
        "languages": languages(),
        "list_languages": sorted(
            {code for x in sources if isinstance(x, WordSource) for code in x.languages}
        ),
        "known_languages": sorted({*languages(), *ALPHABETS, *_WITHOUT_ALPHABET} - {""}),
        "opened": studio.file and str(studio.file),
        "folder": str(studio.folder),
    }


def _fields(settings: Iterable[Setting]) -> list[object]:
    return [
        {
            "name": setting.name,
            "kind": "choice" if setting.choices else _KINDS.get(setting.kind, "text"),
            "default": setting.default,
            "help": setting.help,
            "choices": setting.choices,
            "least": setting.least if math.isfinite(setting.least) else None,
            "most": setting.most if math.isfinite(setting.most) else None,
        }
        for setting in settings
    ]


def languages() -> list[str]:
    """Return the codes of the interface's languages."""
    return sorted(path.stem for path in _LANGUAGES.glob("*.toml"))


def texts(wanted: Iterable[str]) -> dict[str, object]:
    """Return the texts of the first of some languages that has any, and else the English ones."""
    code = next((x for x in map(primary_language, wanted) if x in languages()), "en")
    own = dict(translations(code)) | _flat("en") | _flat(code)
    return {"language": code, "texts": own}


def _flat(code: str) -> dict[str, Any]:
    """Name a table's keys as `table.key`."""
    flat: dict[str, Any] = {}
    for key, value in tomllib.loads((_LANGUAGES / f"{code}.toml").read_text("utf-8")).items():
        is_table = isinstance(value, dict)
        flat |= {f"{key}.{x}": text for x, text in value.items()} if is_table else {key: value}
    return flat
