"""The keys of a file of house rules, and the values that each may have."""

from collections.abc import Callable, Mapping

from cwkit import limits
from cwkit.model.house_rules import Symmetry
from cwkit.model.quiz import Style
from cwkit.notices import excerpt

VERSION = 1
BUILT_IN = ("american", "british", "barred")
_SIDE = limits.GRID_SIDE.most
_MOST = 2 * _SIDE * _SIDE

Parser = Callable[[object], object]


class BadValue(Exception):
    """What is wrong with a key's value, or with its entry for one `side`, and what to write."""

    def __init__(self, cause: str, hint: str, side: str = "") -> None:
        self.cause, self.hint, self.side = cause, hint, side


def _refusal(value: object, hint: str, side: str = "") -> BadValue:
    if isinstance(value, str):
        shown = f"the text {excerpt(value)}"
    elif isinstance(value, int) and abs(value) > limits.SCORE.most:
        shown = "so large a number"
    elif isinstance(value, dict | list):
        shown = "a table" if isinstance(value, dict) else "a list"
    else:
        shown = str(value).lower()
    return BadValue(f"cannot be {shown}" + (f" for the side {side}" if side else ""), hint, side)


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise _refusal(value, "write it in quotation marks")
    return value


def _switch(value: object) -> bool:
    if not isinstance(value, bool):
        raise _refusal(value, "write true or false")
    return value


def _share(value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value <= 1:
        raise _refusal(value, "write a number from 0 to 1, such as 0.5 for half")
    return value


def _whole(least: int, most: int, side: str = "") -> Parser:
    def parse(value: object) -> int:
        if type(value) is not int or not least <= value <= most:
            hint = f"a whole number from {least:,} to {most:,}" if least < most else least
            raise _refusal(value, f"write {hint}", side)
        return value

    return parse


def _choice(*choices: str) -> Parser:
    def parse(value: object) -> str:
        if not isinstance(value, str) or value.lower() not in choices:
            raise _refusal(value, "write " + " or ".join(f'"{choice}"' for choice in choices))
        return choices[choices.index(value.lower())]

    return parse


def _limit(least: int) -> Parser:
    def parse(value: object) -> object:
        if value is False:
            return {}
        if type(value) is int:
            return _whole(least, _MOST)(value)
        if not isinstance(value, dict):
            raise _refusal(value, "write a number, a table by side such as { 15 = 78 }, or false")
        for side in value:
            if not (side.isdecimal() and len(side) <= 3 and 1 <= int(side) <= _SIDE):
                hint = f"give a square grid's side, from 1 to {_SIDE}, as in {{ 15 = 78 }}"
                hint = "move it above the first [table]" if side in KEYS else hint
                raise BadValue(f"has {excerpt(side)} where a grid's side is due", hint, side)
        return {int(side): _whole(least, _MOST, side)(most) for side, most in value.items()}

    return parse


KEYS: Mapping[str, Parser] = {
    "version": _whole(1, VERSION),
    "based_on": _choice(*BUILT_IN),
    "name": _text,
    "style": _choice(Style.BLOCKS, Style.BARS),
    "symmetry": _choice(*Symmetry),
    "lattice": _switch,
    "shortest_word": _whole(2, _SIDE),
    "unchecked_share": _share,
    "unchecked_in_a_row": _whole(1, _SIDE),
    "one_cell_joins": _switch,
    "max_words": _limit(1),
    "max_themeless_words": _limit(1),
    "max_blocks": _limit(0),
    "distinct_stems": _switch,
    "weak_below": _whole(-limits.SCORE.most, limits.SCORE.most),
    "enumerations": _switch,
}
