"""The options that records declare: what the user sets, and how it reaches their functions."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, TypeVar

from cwkit.errors import InputError
from cwkit.extension.records import Record
from cwkit.extension.registry import list_plugins
from cwkit.model.settings import Setting
from cwkit.notices import excerpt, warn

R = TypeVar("R", bound=Record)


@dataclass
class _Chosen:
    texts: dict[str, str]
    """By name, as the user wrote both."""
    used: set[str] = field(default_factory=set)


_chosen: ContextVar[_Chosen | None] = ContextVar("options", default=None)


@contextmanager
def plugin_options(values: Mapping[str, object]) -> Iterator[None]:
    """Set options that records declare, for what this thread starts within the block.

    A name such as `ppi` is for every record that has that option, and `png.ppi` for one. A value
    may be text. An option that no record of the job has used gets a warning at the end.
    """
    own = {name: str(value) for name, value in values.items()}
    for name, text in own.items():
        _check(name, text)
    outer = _chosen.get() or _Chosen({})
    chosen = _Chosen(outer.texts | own, outer.used)
    token = _chosen.set(chosen)
    try:
        yield
    finally:
        _chosen.reset(token)
    for name in own:
        if name not in chosen.used:
            owners = " or ".join(f'the {x.role} "{x.name}"' for x, _ in _declarations(name))
            warn(f"the option {name} has no effect, since this job does not use {owners}")


def configured(record: R) -> R:
    """Return the record with the chosen options, or else their defaults, given to its functions."""
    chosen = _chosen.get() or _Chosen({})
    values = {}
    for option in record.options:
        names = [name for name in chosen.texts if _means(name, record, option)]
        chosen.used.update(names)
        for name in sorted(names, key=len):  # the record's own name overrules a bare one
            values[option.name] = _parse(option, name, chosen.texts[name])
    return with_options(record, values)


def with_options(record: R, values: Mapping[str, Any]) -> R:
    """Return the record with these values given to its functions, and as its new defaults."""
    if not record.options:
        return record
    options = tuple(replace(x, default=values.get(x.name, x.default)) for x in record.options)
    keywords = {option.name: option.default for option in options}
    functions: dict[str, Any] = {
        name: partial(function, **keywords)
        for name in record._takes_options
        if (function := getattr(record, name))
    }
    return replace(record, options=options, **functions)


def hand_over_options() -> dict[str, str]:
    """Return the chosen options for `options_from`, in another process. They count as used."""
    chosen = _chosen.get() or _Chosen({})
    chosen.used.update(chosen.texts)
    return chosen.texts


@contextmanager
def options_from(texts: dict[str, str]) -> Iterator[None]:
    """Set the options that another process has checked and handed over."""
    token = _chosen.set(_Chosen(texts))
    try:
        yield
    finally:
        _chosen.reset(token)


def _means(name: str, record: Record, option: Setting) -> bool:
    owner, _, own = name.lower().rpartition(".")
    return own.replace("-", "_") == option.name.lower() and owner in ("", record.name.lower())


def _declarations(name: str) -> list[tuple[Record, Setting]]:
    records = (each.record for each in list_plugins())
    return [(x, option) for x in records for option in x.options if _means(name, x, option)]


def _check(name: str, text: str) -> None:
    """Refuse, before any work is done, what no installed record would take."""
    errors = []
    for _, option in _declarations(name):
        try:
            _parse(option, name, text)
        except InputError as error:
            errors.append(error)
        else:
            return
    if errors:
        raise errors[0]
    known = (f"{x.record.name}.{o.name}" for x in list_plugins() for o in x.record.options)
    hint = f"choose from {', '.join(sorted(known))}; `cwkit plugins NAME` explains them"
    raise InputError(f"no plugin has an option named {excerpt(name)}", hint=hint)


def _parse(option: Setting, name: str, text: str) -> Any:
    try:
        return option.parse(text)
    except ValueError as remedy:
        raise InputError(f"the option {name} cannot be {excerpt(text)}", hint=str(remedy)) from None
