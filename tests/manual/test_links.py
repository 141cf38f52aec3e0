"""Follows the links of the manual, and the mentions of its pages in the code."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
README = ROOT / "README.md"
PAGES = [README, *sorted((ROOT / "docs").rglob("*.md"))]


def prose(page):
    return re.sub(r"(?s)```.*?```", "", page.read_text("utf-8"))


def links(page):
    text = re.sub(r"`[^`]*`", "code", prose(page))
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
        yield (page.parent / target).resolve() if target else page, anchor


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose(page).lower())
    return [re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_the_links_lead_somewhere(page):
    for path, anchor in links(page):
        assert path.exists()
        assert not anchor or anchor in anchors(path), path


def test_the_readme_and_the_guides_list_every_page():
    for index in (page for page in PAGES if page.name == "README.md"):
        below = {page.resolve() for page in PAGES if page.is_relative_to(index.parent)}
        assert below - {index.resolve()} <= {path for path, _ in links(index)}, index


def test_the_pages_that_the_code_names_exist():
    for folder in ("benchmarks", "cwkit", "plugins"):
        for file in (ROOT / folder).rglob("*.py"):
            for name in re.findall(r"docs/[\w/-]+\.md", file.read_text("utf-8")):
                assert (ROOT / name).exists(), file
