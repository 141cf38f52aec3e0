"""The script and the style, gathered from their files, and the policy that admits only them."""

import re
from base64 import b64encode
from functools import cache
from hashlib import sha256
from pathlib import Path

from .tags import Markup

# Each module comes after those that it imports. They end up in one scope.
_MODULES = "page secret spelling board cursor game storage squares clues keyboard toolbar main"
_SHEETS = "theme page controls grid clues print"
_IMPORT_OR_EXPORT = re.compile(r"^import [^;]*;\n|^export ", re.MULTILINE)
_COMMENT_OR_INDENT = re.compile(r"^ *(?://[^\n]*\n|/\*.*?\*/\n)|^ +", re.MULTILINE | re.DOTALL)


@cache
def script() -> Markup:
    """Return all modules as one."""
    return Markup(_IMPORT_OR_EXPORT.sub("", _gather("script", _MODULES, "js")))


@cache
def style() -> Markup:
    """Return all style sheets as one."""
    return Markup(_gather("style", _SHEETS, "css"))


def security_policy() -> str:
    """Return a Content-Security-Policy that forbids the network, and any script but ours."""
    digest = b64encode(sha256(script().encode()).digest()).decode()
    return (
        f"default-src 'none'; script-src 'sha256-{digest}'; style-src 'unsafe-inline'; "
        "img-src data:; base-uri 'none'; form-action 'none'"
    )


def _gather(folder: str, names: str, extension: str) -> str:
    paths = (Path(__file__).with_name(folder) / f"{name}.{extension}" for name in names.split())
    return "".join(_COMMENT_OR_INDENT.sub("", path.read_text("utf-8")) for path in paths)
