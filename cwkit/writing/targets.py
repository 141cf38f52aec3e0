"""Where output goes, and in which format."""

import os
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from cwkit.errors import InputError
from cwkit.extension.records import Exporter
from cwkit.extension.registry import installed
from cwkit.system.files import StrPath, output_errors, refuse_to_overwrite

STANDARD_OUTPUT = "-"


class Target(NamedTuple):
    """A file to write, and its exporter."""

    path: str
    exporter: Exporter


def check_outputs(
    paths: StrPath | Sequence[StrPath], *, format: str | None = None, inputs: Iterable[StrPath] = ()
) -> None:
    """Raise now what `write` would say of these paths, so that no long search is in vain."""
    plan_targets(paths, format, tuple(inputs))


def distinct_paths(paths: StrPath | Iterable[StrPath]) -> list[str]:
    """Return one path or several as a list, each once."""
    several = [paths] if isinstance(paths, str | os.PathLike) else paths
    return list(dict.fromkeys(os.fspath(path) for path in several))


def plan_targets(
    paths: StrPath | Iterable[StrPath], format: str | None, inputs: Sequence[StrPath] = ()
) -> list[Target]:
    """Pick each path's exporter, and refuse a path that cannot be written."""
    targets = []
    for path in distinct_paths(paths):
        exporter = exporter_for(path, format)
        if path != STANDARD_OUTPUT:
            refuse_to_overwrite(path, inputs)
            with output_errors(path):
                Path(path).absolute().parent.stat()
        elif exporter.binary and sys.stdout.isatty():
            hint = f"name a file, as in -o puzzle{''.join(exporter.extensions[:1])}"
            raise InputError(f"{exporter.name} cannot be shown in a terminal", hint=hint)
        targets.append(Target(path, exporter))
    return targets


def exporter_for(path: str, format: str | None) -> Exporter:
    """Return the named exporter, or the one for the path's extension."""
    if format or path == STANDARD_OUTPUT:
        return installed().get(Exporter, format or "text")
    known = sorted({end for exporter in installed().all(Exporter) for end in exporter.extensions})
    if matches := [extension for extension in known if path.lower().endswith(extension)]:
        return installed().get(Exporter, installed().exporters_of(max(matches, key=len))[0].name)
    hint = f"end the name with one of {' '.join(known)}, or use --format"
    if extension := Path(path).suffix:
        raise InputError(f"cwkit cannot write {extension} files", path=path, hint=hint)
    raise InputError("the name does not say which format to write", path=path, hint=hint)
