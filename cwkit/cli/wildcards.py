"""Expands `~`, `*` and `?` in paths, which the shells of Windows leave to the program.

Typer would do so in every argument, and turn `--separator "*"` into a list of files.
"""

import os
import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, get_args

from cwkit import InputError

SHELL_EXPANDS = sys.platform != "win32"

_PATH_METAVAR = re.compile(r"\b(FILE|FOLDER|PATH|FONT|GRID|PUZZLE|QUIZ|RESULT|WORDS)\b")
_HOME = re.compile(r"~($|[/\\])")


def takes_paths(param: Any, annotation: Any) -> bool:
    """Whether a parameter is for paths, by its type or by the word that stands for it in help."""
    return _has_path(annotation) or bool(_PATH_METAVAR.search(param.metavar or ""))


def expanding(param: Any, process: Callable[[Any, Any], Any], ctx: Any, value: Any) -> Any:
    """Expand a parameter's values before `process` gets them.

    An option gets no wildcards, or `-o *.pdf` would overwrite a file that nobody named.
    """
    if param.param_type_name == "option":
        if isinstance(value, list | tuple):
            return process(ctx, [_from_home(x) for x in value])
        return process(ctx, _from_home(value))
    if isinstance(value, list | tuple):
        return process(ctx, tuple(path for pattern in value for path in _matches(pattern)))
    first, *others = _matches(value)
    if others:
        cause = f"this matches {len(others) + 1} files, where one is wanted"
        raise InputError(cause, path=value, hint=f"name one, such as {first}")
    return process(ctx, first)


def _has_path(annotation: Any) -> bool:
    return annotation is Path or any(map(_has_path, get_args(annotation)))


def _from_home(value: Any) -> Any:
    is_from_home = isinstance(value, str) and _HOME.match(value)
    return os.path.expanduser(value) if is_from_home else value  # noqa: PTH111


def _matches(value: Any) -> list[Any]:
    """Brackets stand for themselves: a name on Windows can hold those, but no `*` or `?`."""
    value = _from_home(value)
    if not isinstance(value, str) or not re.search(r"[*?]", value):
        return [value]
    from glob import glob

    return sorted(glob(value.replace("[", "[[]"), recursive=True)) or [value]  # noqa: PTH207
