"""Runs the manual's code blocks, and compares the output that they show with the real one.

A block's first line says what is done with it, and a kind that `Walkthrough.follow` does not know
fails. docs/programmers/development.md lists the kinds. CWKIT_REFRESH=1 rewrites what differs.

Commands run in this process, which spares each its start-up and needs no shell.
"""

import io
import os
import re
import shlex
import shutil
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from functools import cache
from pathlib import Path
from types import ModuleType

import pytest
import typer
from markdown_it import MarkdownIt

import cwkit
from cwkit.cli.app import build_app
from cwkit.cli.main import run

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
PROGRAMS = {"cwkit", "dask", "export", "grep", "make", "npm", "pip", "pipx", "py", "python", "uv"}
PORTABLE_COMMAND = re.compile(r'cwkit( +([\w./=:-]+|"[^"$`%!\\]*"|\d+%))*')
"""What bash, cmd and PowerShell all split into the same words."""


@contextmanager
def captured():
    """Gives a function that returns both streams' text so far, in the order of a terminal."""
    stream = io.TextIOWrapper(io.BytesIO(), "utf-8", newline="\n", write_through=True)
    with redirect_stdout(stream), redirect_stderr(stream):
        yield lambda: stream.buffer.getvalue().decode().replace("\r\n", "\n")


def run_command(line):
    assert PORTABLE_COMMAND.fullmatch(line), f"not a cwkit command that every shell takes: {line}"
    with captured() as output:
        code = run(shlex.split(line)[1:])
    return output().replace(os.sep, "/") + (f"[exit code {code}]\n" if code else "")


@cache
def flags_by_command():
    top = typer.main.get_command(build_app())
    return {
        name: {flag for param in command.params for flag in (*param.opts, *param.secondary_opts)}
        for name, command in {"": top, **top.commands}.items()
    }


def check_without_running(line):
    program, *words = shlex.split(line, comments=True)
    assert program in PROGRAMS, f"this may be output, which belongs in a console block: {line}"
    if program == "cwkit":
        known = flags_by_command()["" if words[0].startswith("-") else words[0]]
        assert {word for word in words if re.match("--?[a-z]", word)} <= known, line


def shown_or_real(shown, real):
    """Returns `shown` if it is right. In it, … stands for any lines, or for a part of one."""
    real = "".join(f"{line.rstrip()}\n" for line in real.splitlines())
    pattern = "".join(
        r"(?:.*\n)*" if line == "…\n" else ".*".join(map(re.escape, line.split("…")))
        for line in shown.splitlines(keepends=True)
    )
    return shown if re.fullmatch(pattern, real) else real


def replay(transcript, prompt, continuation, execute):
    """Returns the transcript with the real output after each input."""
    start = re.escape(prompt)
    more = rf"(?:{re.escape(continuation)}(?: .*)?\n)*" if continuation else ""
    before, *parts = re.split(rf"(?m)^({start} .*\n{more})", transcript)
    assert not before, f"a transcript starts with {prompt}"
    return "".join(
        typed + shown_or_real(shown, execute(re.sub(r"(?m)^\S+ ?", "", typed)))
        for typed, shown in zip(parts[::2], parts[1::2], strict=True)
    )


class Walkthrough:
    """Follows one page from the top, in the current folder."""

    def __init__(self, registry):
        self.registry, self.names = registry, {}

    def follow(self, info, content, text_above):
        """Does what a block says, and returns the content that it should have."""
        match re.split("[ =]", info):
            case ["console"]:
                return replay(content, "$", None, lambda line: run_command(line.strip()))
            case ["pycon"]:
                return replay(content, ">>>", "...", self.run_statement)
            case ["sh"]:
                for line in content.splitlines():
                    output = run_command(line)
                    assert not re.search(r"(?m)^(warning:|\[exit code)", output), (line, output)
            case ["sh", "not-run"]:
                for line in content.splitlines():
                    check_without_running(line)
            case ["python"]:
                self.run_module(content)
            case [language, "save" | "shows" as verb, name]:
                assert Path(name).name in text_above, f"the text does not name {name}"
                if verb == "save":
                    Path(name).write_text(content, "utf-8", newline="\n")
                content = shown_or_real(content, Path(name).read_text("utf-8"))
                if language == "python":
                    self.run_module(content)
            case kind:
                assert kind == ["diagram"], f'"{info}" is not a kind of block that is checked'
        return content

    def run_statement(self, code):
        with captured() as output:
            exec(compile(code, "<manual>", "single"), self.names)
        return output()

    def run_module(self, code):
        """A module with a hook is a plugin for the rest of the page."""
        module = ModuleType(f"example{len(cwkit.list_plugins())}")
        with captured() as output:
            exec(code, vars(module))
        assert not output(), "code that prints belongs in a pycon block"
        if "@hookimpl" in code:
            self.registry.add(module, module.__name__)


def followed(text, registry):
    """Returns a page as it should be."""
    lines, walkthrough = text.splitlines(keepends=True), Walkthrough(registry)
    result, done = [], 0
    for token in MarkdownIt().parse(text):
        assert token.type != "code_block", f"an indented block is not checked:\n{token.content}"
        assert token.type != "html_block" or "<pre" not in token.content, "<pre> is not checked"
        if token.type == "fence":
            assert token.level == 0, f"a block in a list or quote is not checked:\n{token.content}"
            first, end = token.map
            content = walkthrough.follow(token.info, token.content, "".join(lines[:first]))
            result += [*lines[done : first + 1], content]
            done = end - 1
    return "".join([*result, *lines[done:]])


@pytest.fixture(autouse=True)
def folder_with_examples(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("CWKIT_DEBUG", raising=False)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_the_page_shows_what_happens(page, registry):
    if any(x.record.name == "native" and x.record.unavailable for x in cwkit.list_plugins()):
        pytest.skip("the manual shows the results of the C++ kernels")
    shown = page.read_text("utf-8")
    real = followed(shown, registry)
    if shown != real and os.environ.get("CWKIT_REFRESH"):
        page.write_text(real, "utf-8", newline="\n")
    else:
        assert shown == real, "see CWKIT_REFRESH"


@pytest.mark.parametrize(
    ("info", "shown", "real"),
    [
        ("console", "$ cwkit --version\n", f"$ cwkit --version\ncwkit {cwkit.__version__}\n"),
        ("console", "$ cwkit check none\n…\n[exit code 2]\n", None),
        ("pycon", ">>> 1 + 1\n3\n>>> 2\n2\n", ">>> 1 + 1\n2\n>>> 2\n2\n"),
        ("pycon", ">>> for x in 'ab':\n...     x * 3\n'a…'\n'bbb'\n", None),
        ("pycon", ">>> print('a\\nb')\na…\n", ">>> print('a\\nb')\na\nb\n"),
        ("text shows=examples/mini.matrix", "4 5\n…\n", None),
        ("text shows=examples/small.grid", "##\n", "##...\n#....\n..A..\n....#\n...##\n"),
    ],
)
def test_only_wrong_output_is_replaced(info, shown, real, registry):
    page = f"mini.matrix, small.grid\n```{info}\n{{}}```\nMore.\n"
    assert followed(page.format(shown), registry) == page.format(real or shown)


@pytest.mark.parametrize(
    "page",
    [
        "```\nfill 1\n```",
        "```text\nfill 1\n```",
        "~~~json\n{}\n~~~",
        "    fill 1\n",
        "<pre>fill 1</pre>",
        "- item\n  ```diagram\n  fill 1\n  ```",
        "```console\nfill 1\n```",
        "```sh\ncwkit --version # cwkit 9\n```",
        "```sh\ncwkit check none\n```",
        "```sh not-run\ncwkit studio\nhttp://127.0.0.1\n```",
        "```sh not-run\ncwkit studio --colour\n```",
        "```python\nprint(1)  # 2\n```",
    ],
)
def test_a_block_that_would_go_unchecked_fails(page, registry):
    with pytest.raises(AssertionError):
        followed(page, registry)
