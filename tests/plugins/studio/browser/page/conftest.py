"""The studio's page as its user meets it."""

from base64 import b64encode

import pytest

PETS = (("cat", "It purrs"), ("tiger", "It roars"), ("rabbit", "It hops"), ("goat", "It bleats"))
WORDS = "CAT;60 ORE;60 WED;60 COW;60 ARE;60 TED;60 BAT;55 BOW;55 HAT;50 HOW;50 ZAP;70"
DROP = """(element, [name, type, content]) => {
  const dataTransfer = new DataTransfer();
  const bytes = Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0));
  dataTransfer.items.add(new File([bytes], name, { type }));
  const event = new Event("drop", { bubbles: true, cancelable: true });
  element.dispatchEvent(Object.assign(event, { dataTransfer }));
}"""
PASTE = """text => {
  const clipboardData = { getData: () => text, files: [] };
  const event = new Event("paste", { bubbles: true, cancelable: true });
  document.activeElement.dispatchEvent(Object.assign(event, { clipboardData }));
}"""
ROWS = """() => [...document.querySelectorAll(".row:not(:last-child)")].map((row) =>
  `${row.querySelector(".answer").value}=${row.querySelector(".clue").value}`)"""
CELLS = """() => [...document.querySelectorAll(".cell")].map((cell) =>
  cell.matches(".block") ? "#" : (cell.querySelector("b")?.textContent ?? ".")).join("")"""
PLACES = """() => [...document.querySelectorAll(".handle")].map((handle) => handle.ariaLabel)"""


class User:
    def __init__(self, page):
        self.page = page

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def type(self, text):
        self.page.keyboard.type(text)

    def click(self, name, within="body"):
        self.page.locator(within).get_by_role("button", name=name, exact=True).click()

    def see(self, selector):
        return self.page.wait_for_selector(selector)

    def until(self, script, expected):
        """Waits until a script gives a value. The page's policy rules `wait_for_function` out."""
        for _ in range(300):
            if (found := self.page.evaluate(script)) == expected:
                return
            self.page.wait_for_timeout(50)
        assert found == expected

    def has_rows(self, *rows):
        self.until(ROWS, list(rows))

    def has_cells(self, rows):
        self.until(CELLS, rows.replace(" ", ""))

    def cells(self):
        return self.page.evaluate(CELLS)

    def cell(self, at):
        return self.page.locator(".cell").nth(at)

    def places(self):
        """Waits for the sheet, and returns where its words are."""
        self.see(".pages[aria-busy=false] .handle")
        return self.page.evaluate(PLACES)

    def type_pets(self):
        for answer, clue in PETS:
            self.type(answer)
            self.press("Tab")
            self.type(clue)
            self.press("Tab")
        return [f"{answer}={clue}" for answer, clue in PETS]

    def paste(self, text):
        self.page.evaluate(PASTE, text)

    def drop(self, selector, name, content, type=""):
        self.page.locator(selector).first.evaluate(DROP, [name, type, b64encode(content).decode()])

    def start_small_grid(self):
        """Starts an empty 3x3, with a small list in place of the default one."""
        self.click("From a grid")
        self.page.get_by_label("Size").fill("3")
        self.drop("main", "small.dict", "\n".join(WORDS.split()).encode())
        self.page.get_by_label("small.dict").wait_for()
        self.page.get_by_label("cwkit's word list").click()
        self.click("Start empty")
        self.see("#typing:focus")


@pytest.fixture
def visit(browser, engine):
    """Opens an address in a new tab. The test fails if a page errs or asks another host."""
    contexts, faults = [], []

    def call(address, size=(1366, 768), **context):
        if context or not contexts:
            contexts.append(browser.new_context(**context))
        page = contexts[-1].new_page()
        page.set_default_timeout(30_000)
        page.set_viewport_size({"width": size[0], "height": size[1]})
        home = (address.rpartition("/")[0], "blob:")
        page.on("pageerror", lambda fault: faults.append(str(fault)))
        page.on("console", lambda said: "Policy" in said.text and faults.append(said.text))
        page.on("request", lambda x: x.url.startswith(home) or faults.append(x.url))
        page.goto(address)
        page.wait_for_selector("main")
        return User(page)

    yield call
    for context in contexts:
        context.close()
    assert not faults
