"""Loads the pictures that a quiz names, from its own folder and from nowhere else."""

import os
import re
import unicodedata
from bisect import bisect
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path
from urllib.parse import unquote

from cwkit import limits
from cwkit.errors import InputError
from cwkit.model.picture import Picture
from cwkit.source.pictures.loading import load_picture

_URL = re.compile(r"[A-Za-z][A-Za-z0-9+.-]+:|//")
_NEIGHBOURS = 15
"""In a large folder, only so many names on either side of a missing one are compared with it."""
_COPY_IT = "put the picture into the quiz's folder, or one below it, and name it from there"


def picture_in(folder: Path, name: str) -> Picture:
    """Return the picture at a path that was typed on any system, or raise `InputError`."""
    name = name.replace("\\", "/")
    if _URL.match(unquote(name).replace("\\", "/")):  # Windows would ask a //server about it
        raise InputError("cwkit fetches nothing from an address", hint=_COPY_IT)
    try:
        path = _find(folder, name)
        with path.open("rb") as file:
            data = file.read(limits.PICTURE_SIZE.most + 1)
    except (OSError, ValueError, RuntimeError) as error:  # the last for a loop of links
        cause = getattr(error, "strerror", None) or str(error)
        hint = "check the file's name, and that you may read it"
        raise InputError(f"it cannot be read: {cause.lower()}", hint=hint) from None
    return replace(load_picture(data), path=os.fspath(path))


def _find(folder: Path, name: str) -> Path:
    """Markdown editors write %20 for a space, and a Mac may store an accent apart."""
    root = folder.resolve()
    paths = [
        (root / x).resolve() for x in (name, unquote(name), unicodedata.normalize("NFD", name))
    ]
    if not all(path.is_relative_to(root) for path in paths):
        raise InputError("it is outside the quiz's folder", hint=_COPY_IT)
    if found := next(filter(Path.is_file, paths), None):
        return found
    parent = paths[0].parent if paths[0] != root else root
    names = {x.lower(): x for x in next(os.walk(parent), ("", [], []))[2]}
    wanted, near = paths[0].name.lower(), sorted(names)
    start = max(0, min(bisect(near, wanted) - _NEIGHBOURS, len(near) - 2 * _NEIGHBOURS))
    close = get_close_matches(wanted, near[start : start + 2 * _NEIGHBOURS], 1, 0.75)
    hint = f'did you mean "{names[close[0]]}"?' if close else _COPY_IT
    raise InputError("there is no such file", hint=hint)
