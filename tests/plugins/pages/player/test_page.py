"""The file itself, with no browser."""

import json
import os
import re
import subprocess
import sys
from base64 import b64decode
from dataclasses import replace
from random import Random
from string import ascii_uppercase

import pytest

import cwkit
from cwkit import Accents, Phrase, Question, Quiz


def page_of(puzzle, **options):
    [content] = cwkit.export(puzzle, "html", options=cwkit.ExportOptions(**options))
    return content.decode()


def test_answers_phrase_and_annotations_are_not_in_the_source(build):
    phrase = Phrase("Zuq", (((0, 0), (0, 2), (0, 1)),))
    puzzle = build("ZQUJXV", phrase=phrase)
    puzzle = replace(puzzle, entries=(replace(puzzle.entries[0], annotation="Spoiler"),))
    letters = re.sub("[^A-Z]", "", re.sub('"secret":"[^"]*"', "", page_of(puzzle)).upper())
    assert not any(word in letters for word in ("ZQUJXV", "VXJUQZ", "ZUQ", "SPOILER"))


def test_the_source_does_not_give_away_an_anagrams_order(build):
    def source(*cells):
        page = page_of(build("STOP", phrase=Phrase("", (cells,))))
        return re.sub('"(key|secret)":"[^"]*"', "", page)

    assert source((0, 3), (0, 2), (0, 1)) == source((0, 1), (0, 2), (0, 3))


def secret_of(page):
    data = json.loads(re.search('type="application/json">(.*?)</script>', page)[1])
    state, plain = int(data["key"][:8], 16), bytearray()
    for byte in b64decode(data["secret"]):
        state = (state * 1664525 + 1013904223) % 2**32
        plain.append(byte ^ (state >> 24))
    return json.loads(plain)


def without_hashes(page):
    return re.sub('"(key|secret|fingerprint)":"[^"]*"', "", page), secret_of(page)


@pytest.mark.parametrize("numbered", [False, True])
@pytest.mark.parametrize("accents", [None, Accents.KEEP])
def test_a_test_is_the_same_page_whatever_its_answers_are(build, reclue, numbered, accents):
    def source(rows, check=False):
        sheet = {"check": check, "hand_in": True, "numbered_solution": numbered}
        phrase = Phrase(rows[0], (((0, 1), (0, 0)),))
        puzzle = build(*rows, sheet=sheet, phrase=phrase, language="fr", accents=accents)
        return without_hashes(page_of(reclue(puzzle, annotation=rows[0])))

    first, second = ("ÉTÉ", "A#S"), ("ÂME", "X#Ç")
    assert source(first) == source(second)
    assert source(first)[1] == {"openCells": [0, 1, 2, 3, 4]}
    assert source(first, check=True)[1]["solution"][0] == "É"


def test_a_word_search_that_is_a_test_has_no_places(search, reclue):
    puzzle = search(sheet={"check": False, "search_list": cwkit.SearchList.CLUES})
    moved = replace(reclue(puzzle, cells=((2, 3), (1, 3))), phrase=Phrase("", (((1, 1), (2, 0)),)))
    assert without_hashes(page_of(puzzle)) == without_hashes(page_of(moved))
    assert secret_of(page_of(puzzle)) == {}


def test_a_sunday_crossword_that_is_handed_in_takes_under_100_kb(build):
    band = ["ABCD#EFGHI#JKLMN#OPQR"] * 5
    rows = [*band, "#" * 21, *band, "#" * 21, *band, "#" * 21, *band[:3]]
    puzzle = build(*rows, sheet={"hand_in": True})
    entries = (replace(entry, clue="A clue of the usual length") for entry in puzzle.entries)
    assert len(puzzle.entries) == 144
    assert len(page_of(replace(puzzle, entries=tuple(entries))).encode()) < 100_000


def test_forty_answers_take_under_100_kb():
    random = Random(1)
    answers = ("".join(random.choices(ascii_uppercase[:14], k=9)) for _ in range(40))
    questions = tuple(Question(answer, "A clue of the usual length, " * 2) for answer in answers)
    quiz = Quiz(questions, solution="A bad idea")
    puzzle = cwkit.generate(quiz, control=cwkit.Control(effort=cwkit.Effort.QUICK))
    assert len(page_of(puzzle).encode()) < 100_000


def test_another_process_writes_the_same_bytes(everything, tmp_path):
    cwkit.write(everything, tmp_path / "in.json")
    command = [sys.executable, "-m", "cwkit", "convert", "in.json", "out.html"]
    subprocess.run(command, cwd=tmp_path, env=os.environ | {"PYTHONHASHSEED": "7"}, check=True)
    assert (tmp_path / "out.html").read_bytes() == page_of(everything).encode()


def test_each_version_gets_a_file_with_its_label(pets, tmp_path):
    cwkit.write([pets(variant=1), pets(variant=2)], tmp_path / "pets.html")
    assert "<title>Pets – Version 1</title>" in (tmp_path / "pets.html").read_text("utf-8")
    assert "<title>Pets – Version 2</title>" in (tmp_path / "pets-2.html").read_text("utf-8")


def test_the_policy_forbids_the_network_and_the_page_names_no_address(everything):
    page = page_of(everything)
    assert "default-src &#x27;none&#x27;" in page
    assert not re.search(r"https?:|url\(|\bsrc=", page)


def test_control_characters_do_not_reach_the_file(build):
    assert "<title>A [31m  B</title>" in page_of(build("AB", title="A\x1b[31m\x00\ud800B"))


def test_a_colour_cannot_carry_a_style(build):
    assert "hidden-text" not in page_of(build("AB", shading={(0, 0): "red;--x:hidden-text"}))


def test_a_language_without_a_file_keeps_its_tag_under_english_buttons(build):
    page = page_of(build("ねこ", language="ja_JP"))
    assert '<html lang="en" dir="ltr">' in page
    assert '<ol lang="ja-JP">' in page


def test_word_lengths_follow_a_right_to_left_clue(build):
    puzzle = build("סוסים")
    entry = replace(puzzle.entries[0], clue="דג קטן", enumeration="3,2")
    assert '<bdi dir="rtl">(3,\u200f2)</bdi>' in page_of(replace(puzzle, entries=(entry,)))


def test_the_command_turns_reveal_off(cli, save, tmp_path):
    save("quiz.cwf", "[questions]\nIt purrs = cat\nIt moos = cow\n")
    assert cli("generate", "quiz.cwf", "-o", "on.html").code == 0
    assert cli("generate", "quiz.cwf", "--no-reveal", "-o", "off.html").code == 0
    assert 'data-action="reveal"' in (tmp_path / "on.html").read_text("utf-8")
    assert 'data-action="reveal"' not in (tmp_path / "off.html").read_text("utf-8")
