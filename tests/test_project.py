"""Holds the lists that describe the project to the code. CWKIT_REFRESH=1 rewrites them."""

import inspect
import re
import tomllib
from enum import Enum
from pathlib import Path

import typer

import cwkit
import cwkit.testing
from cwkit import limits
from cwkit.cli.app import build_app
from cwkit.extension import hooks

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
MADE_BY_CWKIT = (Warning, cwkit.Fill, cwkit.FillOutput, cwkit.Repair)


class Plain(str):
    __repr__ = str.__str__


def signature(function):
    """Names, kinds and defaults. Annotations print differently from one Python to the next."""
    parameters = [
        p.replace(
            annotation=p.empty,
            default=Plain(p.default.name) if isinstance(p.default, Enum) else p.default,
        )
        for p in inspect.signature(function).parameters.values()
    ]
    return re.sub(r"<class '[\w.]*?(\w+)'>", r"\1", str(inspect.Signature(parameters)))


def class_lines(name, kind):
    if issubclass(kind, Enum):
        yield from (f"{name}.{member}" for member in kind.__members__)
        return
    ours = [base for base in kind.__mro__ if base.__module__.startswith("cwkit")]
    if not getattr(kind, "_is_protocol", False) and not issubclass(kind, MADE_BY_CWKIT):
        name_and_call = name + signature(kind)
    else:
        name_and_call = name
    yield name_and_call + (
        f" is a {ours[1].__name__}" if issubclass(kind, Exception) and ours[1:] else ""
    )
    fields = {*getattr(kind, "_fields", ()), *getattr(kind, "__dataclass_fields__", ())}
    for member in sorted({m for base in ours for m in vars(base) if m[0] != "_"} - fields):
        value = getattr(kind, member)
        yield f"{name}.{member}{signature(value) if callable(value) else ''}"


def api_lines():
    for module in (cwkit, cwkit.plugin, cwkit.testing):
        for name in module.__all__:
            value, full = getattr(module, name), f"{module.__name__}.{name}"
            if module is cwkit.plugin and name in cwkit.__all__:
                yield f"{full} is cwkit.{name}"
            elif inspect.isfunction(value):
                yield full + signature(value)
            elif inspect.isclass(value) and value.__module__.startswith("cwkit"):
                yield from class_lines(full, value)
            else:
                yield full
    yield from (f"cwkit.limits.{name}" for name in all_limits())
    yield from (f"hook {n}{signature(f)}" for n, f in vars(hooks).items() if n.startswith("cwkit_"))


def flag_lines():
    top = typer.main.get_command(build_app())
    for name, command in {
        "cwkit": top,
        **{f"cwkit {n}": c for n, c in top.commands.items()},
    }.items():
        yield name
        for param in sorted(command.params, key=lambda param: param.opts[-1]):
            spellings = [*param.opts, *param.secondary_opts]
            yield f"{name} {' '.join(spellings) if spellings[0][0] == '-' else param.name.upper()}"


def all_limits():
    return {name: value for name, value in vars(limits).items() if isinstance(value, limits.Limit)}


def test_the_public_surface_is_the_snapshot(generated):
    lines = "".join(f"{line}\n" for line in (*api_lines(), *flag_lines()))
    generated(ROOT / "tests/public-surface.txt", r"(?s)\A.*", lines)


def test_every_public_name_is_documented():
    page = (ROOT / "docs/programmers/api.md").read_text("utf-8")
    assert [name for name in cwkit.__all__ if f"`{name}`" not in page] == []
    assert [name for name in cwkit.plugin.__all__ if f"`{name}`" not in page] == []


def test_the_table_of_limits_is_current(generated):
    def amount(limit):
        if limit.unit != "bytes":
            return f"{limit.most:,} {limit.unit}"
        return f"{limit.most >> 20} MiB" if limit.most >> 20 else f"{limit.most >> 10} KiB"

    rows = (f"| {x.what[0].upper()}{x.what[1:]} | {amount(x)} |\n" for x in all_limits().values())
    generated(ROOT / "docs/general/limits.md", r"(?<=\|---\|---\|\n)(\|.*\n)*", "".join(rows))


def test_every_plugin_has_its_entry_point():
    names = [".".join(path.parts[-3:-1]) for path in ROOT.glob("plugins/*/*/__init__.py")]
    expected = {name: f"cwkit_plugins.{name}" for name in names}
    assert PROJECT["project"]["entry-points"]["cwkit"] == expected


def test_the_version_stands_alike_in_both_places():
    assert PROJECT["project"]["version"] == cwkit.__version__
