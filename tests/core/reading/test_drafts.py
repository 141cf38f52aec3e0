import pytest

from cwkit import Clue, Direction, Draft, Emphasis, InputError, Mark, ReadOptions, Source

ACROSS, DOWN, OTHER = Direction


@pytest.fixture
def draft():
    """A ring of letters: 1 and 3 across, 1 and 2 down."""
    ring = Draft(Source("ring", b""), 3, 3)
    ring.blocks.add((1, 1))
    ring.letters.update({(r, c): "catowbeen"[3 * r + c] for r in range(3) for c in range(3)})
    return ring


def entries(draft, *clues):
    for clue in clues:
        draft.add(clue)
    found = draft.finish(ReadOptions()).entries
    return [(e.number, "".join(e.answer), e.clue, *e.continued) for e in found]


def test_every_slot_has_an_entry_in_the_usual_order(draft):
    assert entries(draft, Clue("Last", "2", DOWN), Clue("Evening", "3", ACROSS)) == [
        ("1", "CAT", ""),
        ("3", "EEN", "Evening"),
        ("1", "COE", ""),
        ("2", "TBN", "Last"),
    ]


def test_a_list_in_another_order_keeps_it(draft):
    found = entries(draft, Clue("A", "3", ACROSS), Clue("B", "1", ACROSS))
    assert found[:2] == [("3", "EEN", "A"), ("1", "CAT", "B")]


@pytest.mark.parametrize(
    "clue",
    [
        Clue("Both", "1, 2d", ACROSS),
        Clue("Both", "1/2", ACROSS),
        Clue("Both", "1", ACROSS, continued=(Clue(number="2"),)),
        Clue("Both", "1/2", cells=((0, 0), (0, 1), (0, 2), (0, 2), (1, 2), (2, 2))),
    ],
)
def test_every_way_of_linking_gives_the_same_entries(draft, clue):
    assert entries(draft, clue)[0] == ("1", "CAT", "Both", 3)


def test_cells_that_are_no_slot_make_an_entry_of_their_own(draft):
    found = entries(draft, Clue("Corners", "X", cells=((0, 0), (1, 1), (2, 2))))
    assert found[4:] == [("X", "CN", "Corners")]


def test_a_number_that_leads_nowhere_is_kept_and_named(draft, notices):
    assert ("9", "", "Lost") in entries(draft, Clue("Lost", "9", DOWN, line=7))
    assert [(n.line, n.cause) for n in notices] == [
        (7, 'the grid has no slot for 1 clue number ("9 down")')
    ]


def test_text_is_tidied_and_emphasis_moves_with_it(draft):
    spans = (Emphasis(8, 12, Mark.ITALIC),)
    draft.add(Clue("  cafe\u0301 noir ", "1", ACROSS, emphasis=spans, enumeration="(1 2)"))
    entry = draft.finish(ReadOptions()).entries[0]
    assert (entry.clue, entry.emphasis, entry.enumeration) == (
        "café noir",
        ((5, 9, "italic"),),
        "1,2",
    )


@pytest.mark.parametrize("colour", ["#F00", "ff0000", "red", "rgb(255, 0, 0)"])
def test_colours_have_one_form(draft, colour):
    assert draft.shade((0, 0), colour)
    assert draft.finish(ReadOptions()).shading == {(0, 0): "#ff0000"}


def test_each_skipped_kind_is_one_warning(draft, notices):
    for line in (4, 5):
        draft.skip("pictures", line)
    draft.finish(ReadOptions())
    assert [(n.line, n.cause) for n in notices] == [(4, "skipped: pictures (2 times)")]


def test_entries_cannot_grow_without_bound(draft):
    with pytest.raises(InputError, match="the length of all entries"):
        draft.add(Clue("Long", cells=((0, 0),) * 500_001))
