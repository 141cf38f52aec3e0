"""Loads the plugins, one by one, and picks among what they offer."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from importlib.metadata import entry_points
from typing import TypeVar

import pluggy

from cwkit.errors import CwkitError, InputError, PluginError
from cwkit.extension import hooks
from cwkit.extension.records import (
    Command,
    Designer,
    Exporter,
    Generator,
    Reader,
    Record,
    Runner,
    Solver,
    WordSource,
)
from cwkit.model.settings import Setting
from cwkit.notices import Notice, report, warn

R = TypeVar("R", bound=Record)

KINDS: tuple[type[Record], ...] = (
    Reader,
    Generator,
    Solver,
    Designer,
    Runner,
    Exporter,
    WordSource,
    Command,
)

_BUILT_IN = "cwkit_plugins."


@dataclass(frozen=True, kw_only=True)
class Registration:
    """A record, and where it comes from."""

    record: Record
    plugin: str
    """The name of the plugin's entry point."""
    built_in: bool


class Registry:
    """The records of a set of plugins. A faulty plugin is reported and stops nothing."""

    def __init__(self) -> None:
        self._manager = pluggy.PluginManager("cwkit")
        self._manager.add_hookspecs(hooks)
        self._records: dict[type[Record], dict[str, Registration]] = {kind: {} for kind in KINDS}
        self._fallbacks_announced: set[type[Record]] = set()

    def add(self, plugin: object, name: str, *, built_in: bool = False) -> None:
        """Take the records of a module or object that implements hooks."""
        try:
            self._manager.register(plugin, name)
            self._manager.check_pending()
            offered = list(self._ask(plugin))
        finally:  # one at a time, so that an exception is reported as the right plugin's
            self._manager.unregister(name=name)
        if not offered and not _hook_names(plugin):
            raise PluginError("it implements no hook")
        for kind, record in offered:
            new = Registration(record=record, plugin=name, built_in=built_in)
            first = self._records[kind].setdefault(record.name, new)
            if first.record is not record:
                warn(
                    f'plugin "{name}" offers the {kind.role} "{record.name}", '
                    f'a name that plugin "{first.plugin}" has taken',
                    hint="rename one of them; until then the first is used",
                )
            elif isinstance(record, Exporter) and not built_in:
                self._warn_of_shared_extensions(record)

    def _ask(self, plugin: object) -> Iterator[tuple[type[Record], Record]]:
        for name in _hook_names(plugin):
            if self._manager.parse_hookimpl_opts(plugin, name) is None:
                raise PluginError(f"{name} lacks the @hookimpl decorator")
        for kind in KINDS:
            hook = f"cwkit_{kind.role.replace(' ', '_')}s"
            for records in getattr(self._manager.hook, hook)():
                for record in records:
                    if not isinstance(record, kind):
                        raise PluginError(f"{hook} gave {record!r}, not a {kind.__name__}")
                    if not all(isinstance(option, Setting) for option in record.options):
                        raise PluginError(f'an option of "{record.name}" is no Setting')
                    yield kind, record

    def _warn_of_shared_extensions(self, exporter: Exporter) -> None:
        for extension in exporter.extensions:
            keeper, *others = self.exporters_of(extension)
            if others:
                loser = others[0] if keeper is exporter else exporter
                warn(
                    f'the exporters "{keeper.name}" and "{loser.name}" both write {extension} '
                    f'files, and "{keeper.name}" is used for them',
                    hint=f"--format {loser.name} chooses the other",
                )

    def exporters_of(self, extension: str) -> list[Exporter]:
        """Return the exporters that have an extension: available ones first, then built-in ones."""
        return sorted(
            (exporter for exporter in self.all(Exporter) if extension in exporter.extensions),
            key=lambda x: (bool(x.unavailable), not self.registration(Exporter, x).built_in),
        )

    def all(self, kind: type[R]) -> list[R]:
        """Return the records of a kind, available or not, by falling priority."""
        records = (each.record for each in self._records[kind].values())
        found = [record for record in records if isinstance(record, kind)]
        return sorted(found, key=lambda record: (-record.priority, record.name))

    def available(self, kind: type[R]) -> list[R]:
        """Return the records of a kind that can be used here, by falling priority."""
        return [record for record in self.all(kind) if not record.unavailable]

    def registration(self, kind: type[R], record: R) -> Registration:
        """Return where a record comes from."""
        return self._records[kind][record.name]

    def get(
        self, kind: type[R], name: str | None = None, suits: Callable[[R], bool] = lambda _: True
    ) -> R:
        """Return the record of that name, or without one the best available that `suits`."""
        word, records = kind.role, self.all(kind)
        if name is None:
            return self._default(kind, list(filter(suits, records)))
        for record in records:
            if name.lower() in map(str.lower, (record.name, *record.aliases)):
                if record.unavailable:
                    raise PluginError(f'the {word} "{name}" is not available: {record.unavailable}')
                return record
        names = ", ".join(sorted(record.name for record in self.available(kind)))
        raise InputError(f'there is no {word} named "{name}"', hint=f"choose from {names}")

    def _default(self, kind: type[R], records: list[R]) -> R:
        word, usable = kind.role, [record for record in records if not record.unavailable]
        if not usable:
            raise PluginError(f"no {word} is installed for this job", hint="install cwkit again")
        if usable[0] is not records[0] and kind not in self._fallbacks_announced:
            self._fallbacks_announced.add(kind)
            warn(
                f'the {word} "{records[0].name}" is not available, so "{usable[0].name}" is '
                "used, which is slower and gives poorer results",
                hint=records[0].unavailable or "",
            )
        return usable[0]


def _hook_names(plugin: object) -> list[str]:
    return [n for n in dir(plugin) if n.startswith("cwkit_") and callable(getattr(plugin, n))]


def load_registry() -> Registry:
    """Build a registry from the entry-point group `cwkit`."""
    registry = Registry()
    # cwkit's own plugins come first, so that no other can take their names.
    points = entry_points(group="cwkit")
    for point in sorted(points, key=lambda p: (not p.module.startswith(_BUILT_IN), p.name)):
        try:
            registry.add(point.load(), point.name, built_in=point.module.startswith(_BUILT_IN))
        except (Exception, SystemExit) as error:
            cause = f'plugin "{point.name}" is left out: {_describe(error)}'
            report(Notice(cause, hint="mend or uninstall it"))
    return registry


@cache
def installed() -> Registry:
    """Return the registry of the installed plugins, loading them on first use."""
    return load_registry()


def list_plugins(kind: type[Record] | None = None) -> list[Registration]:
    """Return every installed record, or those of one kind such as `Solver`, by falling priority."""
    registry = installed()
    kinds = KINDS if kind is None else (kind,)
    return [registry.registration(each, record) for each in kinds for record in registry.all(each)]


@contextmanager
def blame(record: Record, path: str | None = None) -> Iterator[None]:
    """Report any unexpected exception as an error of this record's plugin."""
    try:
        yield
    except (CwkitError, MemoryError, Warning):
        raise
    except (Exception, SystemExit) as error:
        raise fault_of(record, f"failed: {_describe(error)}", path) from error


def fault_of(record: Record, what: str, path: str | None = None) -> PluginError:
    """Return the error for a record that misbehaved in the way that `what` says."""
    return PluginError(
        f'the {record.role} "{record.name}" {what}',
        path=path,
        hint="this is a fault in the plugin; CWKIT_DEBUG=1 shows details for its author",
    )


def _describe(error: BaseException) -> str:
    return str(error) if isinstance(error, CwkitError) else f"{type(error).__name__}: {error}"
