"""Writes the command reference from the typer application. CWKIT_REFRESH=1 stores it.

It reads the parameters, since the text of `--help` changes with typer's version and the terminal.
"""

import inspect
import re
from enum import Enum
from itertools import groupby
from pathlib import Path
from typing import get_args, get_type_hints

import typer

from cwkit import Quiz, Sheet, settings_of
from cwkit.cli.app import build_app

PAGE = Path(__file__).parents[2] / "docs/general/commands.md"
ADDED_BY_TYPER = {"install_completion", "show_completion"}
"""Their help is typer's, so the page describes them by hand."""


def is_argument(param):
    return not param.opts[0].startswith("-")


def choices(hint):
    if isinstance(hint, type) and issubclass(hint, Enum):
        return [member.value for member in hint]
    return [value for inner in get_args(hint) for value in choices(inner)]


def argument_name(param):
    name = (param.metavar or param.name).upper().strip("[].")
    return (name if param.required else f"[{name}]") + ("..." if param.nargs == -1 else "")


def spelling(param, hint):
    if is_argument(param):
        return f"`{argument_name(param)}`"
    *others, last = [*sorted(param.opts, key=len), *param.secondary_opts]
    if not param.is_flag:
        last += " " + ("|".join(choices(hint)) or param.metavar or "VALUE")
    return ", ".join(f"`{name}`" for name in (*others, last))


def escaped(text):
    """Help is plain text, but for its code spans."""
    text = re.sub(r"`[^`]*`|[*<_]", lambda m: m[0] if m[0][0] == "`" else "\\" + m[0], text)
    return re.sub(r"(?<![\w`-])--[a-z][a-z-]*", r"`\g<0>`", " ".join(text.split()))


def default_of(param):
    """The flag of a quiz's setting has none of its own, so that it can leave the file's value."""
    for setting in (*settings_of(Quiz), *settings_of(Sheet)):
        if (setting.name, setting.help) == (param.name, param.help):
            return setting.default
    return param.default


def meaning(param):
    sentences = [escaped(param.help or "")]
    limits = param if hasattr(param, "max") else getattr(param, "type", None)  # typer 0.29, 0.28
    if getattr(limits, "max", None) is not None and limits.min is not None:
        sentences.append(f"From {limits.min:,.0f} to {limits.max:,.0f}.")
    default = None if "default" in sentences[0] else default_of(param)
    if isinstance(default, bool) and param.secondary_opts:
        sentences.append("On by default." if default else "Off by default.")
    elif default not in (None, "") and default is not False:
        sentences.append(f"By default `{getattr(default, 'value', default)}`.")
    return " ".join(sentences)


def panel(param):
    return "Arguments" if is_argument(param) else param.rich_help_panel or "Options"


def panel_rows(name, params, hints, first_command):
    """Yields a row for each flag, but only one for those that an earlier command has."""
    repeated = []
    for param in params:
        row = spelling(param, hints.get(param.name)), meaning(param)
        first = first_command.setdefault(row, name)
        if first == name or is_argument(param):
            yield row
        else:
            repeated.append((first, f"`{max(param.opts, key=len)}`"))
    for first, flags in groupby(sorted(repeated, key=lambda x: x[0]), key=lambda x: x[0]):
        yield ", ".join(flag for _, flag in flags), f"As for [`{first}`](#cwkit-{first})."


def table(name, command, first_command):
    hints = get_type_hints(inspect.unwrap(command.callback))
    params = [param for param in command.params if not param.hidden]
    params = [param for param in params if param.name not in ADDED_BY_TYPER]
    yield "| | Name | Meaning |\n|---|---|---|"
    for title in dict.fromkeys(map(panel, sorted(params, key=lambda x: not is_argument(x)))):
        own = [param for param in params if panel(param) == title]
        for number, row in enumerate(panel_rows(name, own, hints, first_command)):
            cells = ("" if number else title, *row)
            yield "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"


def section(name, command, first_command):
    usage = " ".join(["cwkit", name, *map(argument_name, filter(is_argument, command.params))])
    paragraphs = [escaped(x) for x in inspect.cleandoc(command.help or "").split("\n\n")]
    yield f"## cwkit {name}"
    yield f"`{usage}`: " + "\n\n".join(paragraphs)
    if examples := re.findall(r"(?m)^cwkit .*", command.epilog or ""):
        yield "\n".join(["```sh not-run", *examples, "```"])
    yield "\n".join(table(name, command, first_command))


def reference():
    top, first_command = typer.main.get_command(build_app()), {}
    commands = {name: command for name, command in top.commands.items() if not command.hidden}
    yield ", ".join(f"[`{name}`](#cwkit-{name})" for name in commands)
    yield from (
        f"`cwkit {x.opts[0]}`: {x.help}" for x in top.params if x.name not in ADDED_BY_TYPER
    )
    for name, command in commands.items():
        yield from section(name, command, first_command)


def test_the_command_reference_is_current(generated):
    content = "".join(f"{part}\n\n" for part in reference())
    generated(PAGE, r"(?s)(?<=<!-- commands -->\n\n).*(?=<!-- /commands -->)", content)
