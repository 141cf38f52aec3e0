"""A headless Chromium and Firefox, for the player and the studio.

Without a browser or `make web-tools` the tests that need it skip, unless CWKIT_REQUIRE_BROWSER
is set. CWKIT_CHROMIUM and CWKIT_FIREFOX name browsers that are not on PATH.
"""

import os
import shutil
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

ROOT = Path(__file__).parents[2]
BROWSER_NAMES = {
    "chromium": ("chromium", "chromium-browser", "google-chrome", "chrome"),
    "firefox": ("firefox-esr", "firefox"),
}
QUIET_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
FIREFOX_OPTIONS = {
    "channel": "moz-firefox",  # an unpatched Firefox, driven by WebDriver BiDi
    "firefox_user_prefs": {"browser.download.alwaysOpenPanel": False},  # it would keep the focus
}
DEVICES = {
    "desktop": {"viewport": {"width": 1280, "height": 800}},
    "phone": {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True},
}
RUNNING = ExitStack()
RUN_AXE = """async () => {
  const { violations } = await axe.run({
    rules: { "target-size": { enabled: true } },
    resultTypes: ["violations"],
  });
  return violations.flatMap((rule) => rule.nodes.map((node) => `${rule.id}: ${node.html}`));
}"""


def missing(reason):
    (pytest.fail if os.environ.get("CWKIT_REQUIRE_BROWSER") else pytest.skip)(reason)


@cache
def driver():
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        missing("Playwright is not installed: pip install playwright")
    return RUNNING.enter_context(sync_playwright())


@cache
def downloads():
    return Path(RUNNING.enter_context(TemporaryDirectory()))


@cache
def launch(engine):
    """Returns a browser, and one tab per device, since opening one outlasts most tests."""
    variable = f"CWKIT_{engine.upper()}"
    names = [os.environ[variable]] if os.environ.get(variable) else BROWSER_NAMES[engine]
    path = next(filter(None, map(shutil.which, names)), None)
    if not path:
        missing(f"{engine} is not installed: put it on PATH, or name it in {variable}")
    own = {"args": QUIET_FLAGS} if engine == "chromium" else FIREFOX_OPTIONS
    browser = driver()[engine].launch(executable_path=path, downloads_path=downloads(), **own)
    RUNNING.callback(browser.close)
    if engine == "chromium":
        tabs = {name: browser.new_context(**device).new_page() for name, device in DEVICES.items()}
    else:  # Only its front window takes Enter on a button, and a phone differs only in size.
        tabs = dict.fromkeys(DEVICES, browser.new_context(**DEVICES["desktop"]).new_page())
    for tab in tabs.values():
        tab.context.set_default_timeout(15_000)
    return browser, tabs


def pytest_generate_tests(metafunc):
    """Each test runs in both browsers, unless it asks for the fixture `chromium_only`."""
    if "engine" in metafunc.fixturenames:
        both = "chromium_only" not in metafunc.fixturenames
        metafunc.parametrize("engine", list(BROWSER_NAMES) if both else ["chromium"])


@pytest.fixture
def chromium_only():
    """For what cannot be emulated in Firefox: input methods, media and pinching."""


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(item, nextitem):
    """Closes the browser after a folder's tests: its event loop would trouble the others."""
    try:
        return (yield)
    finally:
        if nextitem is None or nextitem.path.parent != item.path.parent:
            launch.cache_clear()
            driver.cache_clear()
            downloads.cache_clear()
            RUNNING.close()


@pytest.fixture
def browser(engine):
    return launch(engine)[0]


@pytest.fixture
def tabs(engine):
    return launch(engine)[1]


@pytest.fixture(scope="session")
def web_tool():
    """Returns the path of a file that `make web-tools` fetches."""

    def call(name):
        if not (ROOT / name).exists():
            missing(f"{name} is missing: run make web-tools")
        return ROOT / name

    return call


@pytest.fixture
def violations(web_tool, engine):
    """Runs axe-core. Firefox's colour scheme cannot be switched by its driver."""
    axe = web_tool("tools/web/node_modules/axe-core/axe.min.js").read_text("utf-8")

    def call(player, dark=True):
        if not player.page.evaluate("'axe' in window"):
            player.page.evaluate(axe)
        found = []
        for scheme in ["light", "dark"] if dark and engine == "chromium" else ["light"]:
            player.page.emulate_media(color_scheme=scheme)
            found += [f"{scheme}: {fault}" for fault in player.page.evaluate(RUN_AXE)]
        return found

    return call


@pytest.fixture
def devices():
    return DEVICES


@pytest.fixture
def download(engine):
    """Clicks, and returns the name and content of the file that is saved."""

    def call(page, selector):
        if engine == "chromium":
            with page.expect_download() as saving:
                page.click(selector)
            return saving.value.suggested_filename, saving.value.path().read_bytes()
        page.click(selector)  # Firefox's driver does not tell of it
        for _ in range(300):
            for file in downloads().glob("*.*"):
                if file.suffix != ".part" and (content := file.read_bytes()):
                    file.unlink()
                    return file.name, content
            page.wait_for_timeout(50)
        return pytest.fail("no file was saved")

    return call
