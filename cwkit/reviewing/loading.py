"""Reads house rules from a file."""

import tomllib
from pathlib import Path

from cwkit.model.house_rules import HouseRules, Symmetry
from cwkit.model.quiz import Style
from cwkit.system.files import StrPath


def load_rules(rules: StrPath = "american") -> HouseRules:
    """Return the built-in rules of a name."""
    values = tomllib.loads((Path(__file__).with_name("rules") / f"{rules}.toml").read_text("utf-8"))
    del values["version"]
    values |= {"style": Style(values["style"]), "symmetry": Symmetry(values["symmetry"])}
    for key in ("max_words", "max_themeless_words", "max_blocks"):
        values[key] = {int(side): limit for side, limit in values.get(key, {}).items()}
    return HouseRules(name=str(rules), **values)
