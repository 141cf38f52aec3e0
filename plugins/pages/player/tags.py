"""Builds HTML so that text is escaped unless it is marked as markup."""

import html
import re
from collections.abc import Iterable

from cwkit.plugin import is_right_to_left, translations

_NEED_NO_END_TAG = {"img", "input", "meta", "link", "li", "td", "tr"}
_LANGUAGE_TAG = re.compile(r"[a-z]{2,3}(-[a-z0-9]{2,8})*", re.IGNORECASE)


class Markup(str):
    """Text that is HTML already."""


Content = str | None | Iterable["Content"]


def tag(element: str, *content: Content, **attributes: str | int | bool | None) -> Markup:
    """Return an element. `class_` gives `class`, and `aria_label` gives `aria-label`.

    An attribute that is `None`, `False` or `""` is left out, and `True` is written without a value.
    """
    start = element
    for key, value in attributes.items():
        if value is None or value is False or value == "":
            continue
        start += " " + key.rstrip("_").replace("_", "-")
        if value is not True:
            is_one_class = key == "class_" and str(value).isalpha()  # a grid has thousands
            start += f"={value}" if is_one_class else f'="{html.escape(str(value))}"'
    end = "" if element in _NEED_NO_END_TAG else f"</{element}>"
    return Markup(f"<{start}>{_join(content)}{end}")


def classes(*names: str, **flags: object) -> str:
    """Return a `class` attribute of the names, and of those flags that are true."""
    chosen = (name.replace("_", "-") for name, on in flags.items() if on)
    return " ".join([*names, *chosen])


def direction(right_to_left: bool) -> str:
    """Return the value of a `dir` attribute."""
    return "rtl" if right_to_left else "ltr"


def own_language(language: str) -> str:
    """Return a puzzle's language as a `lang` attribute, or `""` if it is no language tag."""
    language = language.replace("_", "-")
    return language if _LANGUAGE_TAG.fullmatch(language) else ""


def page_language(language: str) -> dict[str, str]:
    """Return `lang` and `dir` for the player's own words, which fall back to English."""
    words = translations(language)
    code = own_language(language) if words != translations("en") else ""
    return {"lang": code or "en", "dir": direction(is_right_to_left(words["across"]))}


def _join(content: Content) -> str:
    if isinstance(content, str):
        return content if isinstance(content, Markup) else html.escape(content, quote=False)
    return "".join(map(_join, content or ()))
