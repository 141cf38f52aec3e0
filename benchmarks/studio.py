"""Times `cwkit studio` in Chromium, from the last key to the painted result, and its memory.

python benchmarks/studio.py WORDS [--chromium PATH]

It needs Playwright, and Linux for the memory.
"""

import argparse
import os
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from measuring import BENCHMARKS, CWKIT, GRIDS, print_table
from playwright.sync_api import Browser, Page, sync_playwright

import cwkit

QUIZZES = [BENCHMARKS / "quizzes/biology-20.cwf", BENCHMARKS.parent / "examples/weather.cwf"]
FILLED_GRIDS = ["15_74w_theme4", "15_76w_theme3", "15_78w_theme4"]
RUNS, EDITS = 5, 1000
SHEET = ".pages[aria-busy=false] img"
OPENING = {"The page opens": "main", "… with the example's sheet": SHEET}
WATCH = """selector => {
  let start;
  for (const type of ["keydown", "paste"]) {
    addEventListener(type, (event) => { start = event.timeStamp; }, true);
  }
  window.seconds = new Promise((resolve, reject) => {
    setTimeout(reject, 30000, `${selector} did not appear`);
    let wasAbsent = false;
    const observer = new MutationObserver(() => {
      if (!document.querySelector(selector)) wasAbsent = true;
      else if (wasAbsent) {
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve((performance.now() - start) / 1000)));
      }
    });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
  });
}"""
PASTE = """text => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
}"""
Times = dict[str, list[float]]


@contextmanager
def studio(browser: Browser, times: Times, *files: Path) -> Iterator[tuple[Page, int]]:
    """Give a page of a new studio, and the server's process id."""
    page = browser.new_page(viewport={"width": 1366, "height": 768}, bypass_csp=True)
    with TemporaryDirectory() as folder:
        command = [*CWKIT, "studio", "--no-browser", *map(str, files)]
        env, start = {**os.environ, "CWKIT_DATA": folder}, time.perf_counter()
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True, env=env
        ) as server:
            try:
                assert server.stdout
                page.goto(server.stdout.readline(), wait_until="commit")
                for name, selector in () if files else OPENING.items():
                    page.wait_for_function("x => !!document.querySelector(x)", arg=selector)
                    times.setdefault(name, []).append(time.perf_counter() - start)
                yield page, server.pid
            finally:
                page.close()
                server.terminate()


@contextmanager
def timed(page: Page, times: Times, name: str, selector: str) -> Iterator[None]:
    """Time from the block's last key until something that was absent is painted."""
    page.evaluate(WATCH, selector)
    yield
    times.setdefault(name, []).append(page.evaluate("window.seconds"))


def time_lists(browser: Browser, times: Times) -> None:
    """Paste each quiz, change a clue, and add an answer."""
    for path in QUIZZES * RUNS:
        rows = [f"{x.answer}\t{x.clue}" for x in cwkit.read(path, cwkit.Quiz).questions]
        with studio(browser, times) as (page, _):
            with timed(page, times, "A sheet of 20 pasted answers", SHEET):
                page.evaluate(PASTE, "\n".join(rows))
            page.locator(".clue").first.press("End")
            with timed(page, times, "The sheet after a changed clue", SHEET):
                page.keyboard.type("?")
            page.locator(".answer").last.focus()
            with timed(page, times, "The sheet after one more answer", SHEET):
                page.keyboard.type("sunrise")


def use_list(page: Page, words: Path) -> None:
    """Let the grid use only `words`, and wait until they are indexed."""
    page.get_by_role("button", name="Lists").click()
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Add a word list").click()
    chooser.value.set_files(words)
    page.get_by_label(words.name).wait_for()
    page.get_by_label("cwkit's word list").click()
    page.get_by_role("button", name="Words", exact=True).click()
    page.wait_for_selector(".verdict:not(.pending)")
    page.focus("#typing")


def time_grids(browser: Browser, times: Times, words: Path) -> None:
    """Go through some slots of each grid while the proofs still run, and fill it."""
    for name in FILLED_GRIDS:
        with studio(browser, times, GRIDS / f"first_{name}.txt") as (page, _):
            use_list(page, words)
            for _ in range(RUNS):
                page.wait_for_timeout(300)
                with timed(page, times, "A slot's words", ".candidates li"):
                    page.keyboard.press("Enter")
            for _ in range(RUNS):
                page.wait_for_timeout(300)
                with timed(page, times, "A 15x15 filled", ".verdict.full"):
                    page.keyboard.press("Control+Enter")
                page.wait_for_timeout(300)
                with timed(page, times, "The words for a slot of a full grid", ".candidates li"):
                    page.keyboard.press("Shift+Enter")
                page.keyboard.press("Control+z")


def megabytes(page: Page, server: int) -> str:
    """Return the server's resident memory, and the page's heap."""
    pages = int(Path(f"/proc/{server}/statm").read_text().split()[1])
    session = page.context.new_cdp_session(page)
    session.send("HeapProfiler.collectGarbage")
    heap = session.send("Runtime.getHeapUsage")["usedSize"]
    return f"{pages * os.sysconf('SC_PAGE_SIZE') >> 20} + {heap / 2**20:.1f}"


def memory_rows(browser: Browser, words: Path) -> Iterator[list[str]]:
    """Yield the memory after each fifth of the edits, each of which is waited for."""
    for name, file in {"Clues": QUIZZES[0], "Letters": GRIDS / "first_15_78w_theme4.txt"}.items():
        with studio(browser, {}, file) as (page, server):
            row = [name]
            if name == "Letters":
                use_list(page, words)
            for count in range(1, EDITS + 1):
                if name == "Clues":
                    page.locator(".clue").nth(count % 20).fill(f"Clue number {count}")
                    page.wait_for_selector(SHEET)
                else:
                    page.keyboard.press(
                        "Backspace" if count % 2 == 0 else "ABCDEHLMPRST"[count % 24 // 2]
                    )
                    page.wait_for_timeout(200)
                if count % (EDITS // 5) == 0:
                    row.append(megabytes(page, server))
            yield row


def main() -> None:
    """Print the tables."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", type=Path)
    parser.add_argument("--chromium", default=shutil.which("chromium"))
    parser.add_argument("--no-memory", action="store_true", help="leave out the 1,000 edits")
    args = parser.parse_args()
    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=args.chromium, args=["--disable-gpu"])
        times: Times = {}
        time_lists(browser, times)
        time_grids(browser, times, args.words)
        rows = ((name, f"{median(x):.2f}", f"{max(x):.2f}") for name, x in times.items())
        print_table(["Seconds", "Median", "Longest"], rows)
        if not args.no_memory:
            counts = [f"{n * EDITS // 5:,}" for n in range(1, 6)]
            print_table(["Edits", *counts], memory_rows(browser, args.words))


if __name__ == "__main__":
    main()
