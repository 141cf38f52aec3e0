"""`cwkit plugins`."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Annotated

import typer

from cwkit import InputError, Registration, list_plugins
from cwkit.plugin import excerpt, print_bytes, printable

EXAMPLES = ("plugins", "plugins png")

Name = Annotated[
    str | None,
    typer.Argument(metavar="NAME", show_default=False, help="Show this one, with its options."),
]


def plugins(name: Name = None) -> None:
    """List the formats, generators, solvers and all else that plugins offer."""
    found = list_plugins()
    if name is not None:
        found = [x for x in found if name.lower() in map(str.lower, _names(x))]
        if not found:
            cause = f"nothing installed is named {excerpt(name)}"
            raise InputError(cause, hint="`cwkit plugins` lists the names")
    lines = _lines(found, with_options=name is not None)
    print_bytes("".join(f"{printable(line)}\n" for line in lines).encode())


def _names(registration: Registration) -> tuple[str, ...]:
    return registration.plugin, registration.record.name, *registration.record.aliases


def _lines(found: Sequence[Registration], *, with_options: bool) -> Iterator[str]:
    for role, registrations in groupby(found, lambda each: each.record.role):
        yield f"{role.capitalize()}s"
        for registration in registrations:
            record = registration.record
            ends = " ".join(getattr(record, "extensions", ()) or getattr(record, "languages", ()))
            parts = [record.summary, ends and f"({ends})"]
            if record.options and not with_options:
                parts.append(f"[options: {', '.join(option.name for option in record.options)}]")
            if record.unavailable:
                parts.append(f"[not available: {record.unavailable}]")
            yield f"  {record.name:14} {registration.plugin:21} {' '.join(filter(None, parts))}"
            if with_options:
                yield from _option_lines(registration)


def _option_lines(registration: Registration) -> Iterator[str]:
    record = registration.record
    for option in record.options:
        default = "" if option.default is None else f"; {option.format(option.default)} by default"
        takes = f"It takes {option.expected}{default}."
        yield f"    --option {record.name}.{option.name}=VALUE  {option.help} {takes}"
    if not record.options:
        yield "    It has no options."
