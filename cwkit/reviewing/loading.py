"""Reads house rules from a file."""

import os
import re
import tomllib
from dataclasses import replace
from difflib import get_close_matches
from itertools import islice
from pathlib import Path, PurePath
from typing import Any

from cwkit import limits
from cwkit.errors import InputError
from cwkit.model.house_rules import HouseRules
from cwkit.model.quiz import Style
from cwkit.notices import Notice, excerpt
from cwkit.reviewing.keys import BUILT_IN, KEYS, VERSION, BadValue
from cwkit.source.opening import open_source
from cwkit.source.source import Source
from cwkit.system.files import StrPath

_LEAST_LATTICE_SHARE = 0.4
"""Below this, a word of seven cells could not have the three unchecked that a lattice gives it."""
_MOST_FAULTS = 50
_SYNTAX = 'write a rule on each line, as in shortest_word = 3 or symmetry = "mirror"'


def load_rules(rules: StrPath | Source = "american") -> HouseRules:
    """Return the rules `american`, `british` or `barred`, or those in a TOML file."""
    source = rules if isinstance(rules, Source) else _open(rules)
    values = _values(source)
    values.pop("version", None)
    base = load_rules(values.pop("based_on")) if "based_on" in values else HouseRules()
    for key, value in values.items():
        if value and isinstance(value, dict):  # a table changes only the sides that it names
            values[key] = {**getattr(base, key), **value}
        elif isinstance(value, int) and key.startswith("max_"):
            values[key] = dict.fromkeys((1, limits.GRID_SIDE.most), value)
    loaded = replace(base, **{"name": PurePath(source.name).stem, **values})
    _refuse_contradictions(loaded, values, source)
    return loaded


def _open(rules: StrPath) -> Source:
    if isinstance(rules, str) and rules.lower() in BUILT_IN:
        return open_source(Path(__file__).with_name("rules") / f"{rules.lower()}.toml")
    if isinstance(rules, str) and re.fullmatch(r"\w*", rules) and not os.path.isfile(rules):  # noqa: PTH113
        hint = f"choose {', '.join(BUILT_IN)} or a file of rules"
        raise InputError(f"there are no rules called {excerpt(rules)}", hint=hint)
    return open_source(rules)


def _parse(source: Source) -> dict[str, Any]:
    limits.RULES_SIZE.check(len(source.data), source.name)
    text = "\n".join(source.lines).replace("\xa0", " ")  # as copied from a web page
    for number, row in enumerate(source.lines, 1):  # a.b.c takes the parser quadratic memory
        if not row.lstrip().startswith("#"):
            limits.NESTING.check(
                row.count(".", 0, max(0, *map(row.rfind, "=]"))), source.name, number
            )
    try:
        return tomllib.loads(text + "\n")
    except tomllib.TOMLDecodeError as error:
        cause, _, place = str(error).rpartition(" (at ")
        line = int(found[1]) if (found := re.match(r"line (\d+)", place)) else len(source.lines)
        raise source.error(line, f"this is not valid TOML: {cause.lower()}", _SYNTAX) from None
    except RecursionError:
        raise limits.NESTING.error(source.name) from None
    except ValueError:
        raise source.error(None, "a number has too many digits", _SYNTAX) from None


def _values(source: Source) -> dict[str, Any]:
    written = _parse(source)
    if not written:
        raise source.error(None, "the file has no rules", 'start with based_on = "american"')
    if isinstance(version := written.get("version"), int) and version > VERSION:
        cause = f"these rules are of version {version}, and this cwkit reads version {VERSION}"
        raise source.error(_line_of(source, "version"), cause, "update cwkit")
    values, faults = {}, list[Notice]()
    for key, value in written.items():
        if len(faults) == _MOST_FAULTS:
            break
        if key not in KEYS:
            close = get_close_matches(key.lower(), KEYS, 1)
            hint = f'did you mean "{close[0]}"?' if close else f"the keys are {', '.join(KEYS)}"
            cause = f"{excerpt(key)} is not a key of house rules"
            faults.append(Notice(cause, source.name, _line_of(source, key), hint))
            continue
        try:
            values[key] = KEYS[key](value)
        except BadValue as bad:
            line = _line_of(source, key, bad.side)
            faults.append(Notice(f'"{key}" {bad.cause}', source.name, line, bad.hint))
    InputError.raise_all(faults)
    return values


def _line_of(source: Source, *keys: str) -> int | None:
    """Find the line that sets a key, and then a key within it. The parser does not tell."""
    line = None
    for key in filter(None, keys):
        setting = re.compile(rf"""(?:^|[\[{{,.])\s*["']?{re.escape(key)}["']?\s*[=.\]]""")
        rest = islice(enumerate(source.lines, 1), (line or 1) - 1, None)
        named = ((at, text) for at, text in rest if key in text)
        line = next((at for at, text in named if setting.search(text.partition("#")[0])), line)
    return line


def _refuse_contradictions(rules: HouseRules, stated: dict[str, Any], source: Source) -> None:
    """Each is reported at the first of its keys that the file itself sets."""
    barred = rules.style is Style.BARS
    for contradicts, keys, cause, hint in (
        (
            barred and rules.lattice,
            ("lattice", "style"),
            "a lattice is made of blocks, so it cannot be barred",
            'set lattice = false, or style = "blocks"',
        ),
        (
            barred and any(stated.get("max_blocks", {}).values()),
            ("max_blocks",),
            "a barred grid has no blocks to count",
            'remove max_blocks, or set style = "blocks"',
        ),
        (
            rules.lattice and rules.unchecked_share < _LEAST_LATTICE_SHARE,
            ("unchecked_share", "lattice"),
            "a lattice leaves about half of each word unchecked, which these rules forbid",
            "set unchecked_share = 0.5, or lattice = false",
        ),
    ):
        if contradicts:
            raise source.error(_line_of(source, next(k for k in keys if k in stated)), cause, hint)
