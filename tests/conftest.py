import errno
import os
import re
import signal
import textwrap
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from types import SimpleNamespace
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings
from PIL import Image

import cwkit
from cwkit.cli.main import run
from cwkit.extension import registry as registry_module
from cwkit.plugin import hookimpl
from cwkit.system import sharing

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_configure():
    """Let the processes that tests start receive Ctrl-C, even if this one ignores it.

    A shell starts a background job with SIGINT ignored, and children inherit that. A handler is
    not inherited: exec resets it to the default. So this process ignores the signal by a handler.
    """
    if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
        signal.signal(signal.SIGINT, lambda number, frame: None)


@pytest.fixture(autouse=True, scope="session")
def own_cache(tmp_path_factory):
    """Keeps the tests, and the processes that they start, out of the user's cache folder."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CWKIT_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


class Outcome(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture
def cli(capsysbinary, tmp_path, monkeypatch):
    """Runs `cwkit ARGS` in this process, in the test's own folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("CWKIT_DEBUG", raising=False)

    def call(*args):
        code = run([str(arg) for arg in args])
        out, err = (stream.decode("utf-8", "replace") for stream in capsysbinary.readouterr())
        assert "a fault in cwkit" not in err, err
        return Outcome(code, out, err)

    return call


@pytest.fixture
def save(tmp_path):
    """Writes a file into the test's folder. Text is dedented and saved as UTF-8."""

    def call(name, content):
        path = tmp_path / name
        path.write_bytes(
            content if isinstance(content, bytes) else textwrap.dedent(content).encode()
        )
        return path

    return call


@pytest.fixture
def link(tmp_path):
    """Makes a symbolic link in the test's folder. Windows lets few users do that, and Wine none."""

    def call(name, target):
        with suppress(OSError):
            (tmp_path / name).symlink_to(target)
        if not (tmp_path / name).is_symlink():
            pytest.skip("needs symbolic links")
        return tmp_path / name

    return call


@pytest.fixture
def refuse_replacing(monkeypatch):
    """Lets a file not be replaced, so many times or ever, as if it were open on Windows."""
    replace = Path.replace

    def call(name, times=1_000_000):
        refusals = iter(range(times))

        def guarded(self, target):
            if Path(target).name == name and next(refusals, None) is not None:
                raise PermissionError(errno.EACCES, "Access is denied")
            return replace(self, target)

        monkeypatch.setattr(Path, "replace", guarded)
        monkeypatch.setattr(sharing, "_PAUSES", [0] * len(sharing._PAUSES))

    return call


@pytest.fixture
def notices():
    """The warnings given during the test. Without this fixture a warning is an error."""
    found = []
    with cwkit.handle_warnings(found.append):
        yield found


@pytest.fixture
def registry():
    """The installed plugins, loaded afresh so that the test can `add` its own."""
    registry_module.installed.cache_clear()
    yield registry_module.installed()
    registry_module.installed.cache_clear()


@pytest.fixture
def generated():
    """Asserts that the part of a file that a pattern matches is as given, or refreshes it."""

    def check(path, pattern, content):
        stored = path.read_text("utf-8")
        current = re.sub(pattern, lambda _: content, stored, count=1)
        if os.environ.get("CWKIT_REFRESH"):
            path.write_text(current, "utf-8", newline="\n")
        else:
            assert re.search(pattern, stored) and stored == current, "see CWKIT_REFRESH"

    return check


@pytest.fixture
def install(registry):
    """Installs records as the plugin "test"."""

    def call(*records):
        hooks = {}
        for record in records:
            hooks.setdefault(f"cwkit_{record.role.replace(' ', '_')}s", []).append(record)
        plugin = {name: hookimpl(lambda found=found: found) for name, found in hooks.items()}
        registry.add(SimpleNamespace(**plugin), "test")

    return call


@pytest.fixture
def image():
    """Returns the bytes of a picture file, whose left half is red and whose right half is blue."""

    def call(format="PNG", size=(40, 30), mode="RGB", **options):
        picture = Image.new("RGB", size, "red")
        picture.paste("blue", (size[0] // 2, 0, *size))
        file = BytesIO()
        picture.convert(mode).save(file, format, **options)
        return file.getvalue()

    return call
