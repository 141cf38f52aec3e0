import json
from dataclasses import replace

import pytest

import cwkit
from cwkit import InputError, Source, limits
from cwkit.plugin import with_pictures


@pytest.fixture
def quiz(save, image):
    """Returns a quiz of two questions, each of which shows one picture so many times."""
    save("a.png", image())
    text = "[questions]\n{0} = cat\n{0} = cow\n"
    return lambda uses: cwkit.read(save("q.cwf", text.format("![](a.png)" * uses)))


def test_each_use_of_a_picture_counts(quiz):
    assert [len(x.pictures) for x in with_pictures(quiz(250)).questions] == [250, 250]
    with pytest.raises(InputError, match=r"q\.cwf:3: .* 500 pictures"):
        with_pictures(quiz(251))


def test_each_use_adds_to_the_size_in_a_quiz_and_in_a_saved_puzzle(quiz):
    puzzle = cwkit.generate(quiz(2), control=cwkit.Control(effort="quick"))
    saved, size = cwkit.export(puzzle, "json")[0], len(puzzle.entries[0].pictures[0].data)
    with limits.replaced({limits.ALL_PICTURES: limits.ALL_PICTURES._replace(most=4 * size - 1)}):
        for load in (lambda: with_pictures(quiz(2)), lambda: cwkit.read(Source("a.json", saved))):
            with pytest.raises(InputError, match="size of all scaled pictures"):
                load()
    data = json.loads(saved)
    data["entries"][0]["pictures"] *= 250
    with pytest.raises(InputError, match="500 pictures"):
        cwkit.read(Source("a.json", json.dumps(data).encode()))


def test_a_missing_picture_is_compared_with_its_neighbours_in_a_large_folder(save):
    for number in range(100):
        save(f"IMG_{number:03}.jpg", "")
    with pytest.raises(InputError, match=r'did you mean "IMG_071\.jpg"'):
        with_pictures(cwkit.read(save("q.cwf", "[questions]\n![](img_071.jpeg) = cat\n")))


def test_a_drawing_that_cannot_be_printed_is_a_fault_of_the_input():
    drawing = cwkit.Picture(data=b"<svg", media_type="image/svg+xml", width=9, height=9)
    puzzle = cwkit.Puzzle.from_grid(cwkit.Grid(1, 2))
    entry = replace(puzzle.entries[0], clue=drawing.placeholder, pictures=(drawing,))
    with pytest.raises(InputError, match="an SVG drawing cannot be printed"):
        cwkit.export(replace(puzzle, entries=(entry,)), "pdf")


def test_the_markup_in_clues_has_the_limit_of_a_markdown_file():
    questions = tuple(cwkit.Question("cat", "[*" * 9000, line) for line in range(1, 20))
    with pytest.raises(InputError, match=r"line 12: .* signs"):
        cwkit.generate(cwkit.Quiz(questions, markup=True))


def test_no_more_accents_are_printed_on_a_letter_than_any_script_has():
    def printed(accents):
        puzzle = cwkit.Puzzle.from_grid(cwkit.Grid(1, 2))
        entry = replace(puzzle.entries[0], clue="q" + "\u0301" * accents + " and more")
        return cwkit.export(replace(puzzle, entries=(entry,)), "svg")

    assert printed(500) == printed(31) != printed(3)
