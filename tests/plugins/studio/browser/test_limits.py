"""What a request may hold."""

import json

import pytest

from cwkit import InputError
from cwkit_plugins.studio.browser.server.actions import ACTIONS
from cwkit_plugins.studio.browser.server.requests import read_request

ROW = {"id": "a", "answer": "cat"}


def read(action, document, **rest):
    body = json.dumps({"document": document, **rest}).encode()
    return read_request(body, ACTIONS[action][0])


@pytest.mark.parametrize(
    ("document", "cause"),
    [
        ({"kind": "list", "rows": [ROW] * 20_002}, "20,000 questions"),
        ({"kind": "grid", "lists": [""] * 65_026}, "a list in a request"),
        ({"kind": "grid", "theme": "[" * 2_000_000}, "2,000,000 values"),
        ({"kind": "grid", "puzzle": {"a": json.loads("[" * 70 + "]" * 70)}}, "nesting"),
    ],
    ids=["rows", "list", "values", "nesting"],
)
def test_too_much_is_refused(document, cause):
    with pytest.raises(InputError, match=cause):
        read("create", document)


@pytest.mark.parametrize(
    ("clues", "cause"),
    [(["", "a" * 20_001], 'the clue in row 2, "aaa'), (["a" * 20_000] * 420, "size of a quiz")],
    ids=["one", "all"],
)
def test_too_long_a_text_stops_the_work_but_is_stored(clues, cause):
    document = {"kind": "list", "rows": [ROW | {"clue": clue} for clue in clues]}
    stored = read("store", document, id="0" * 32, revision=1).document
    assert [row.clue for row in stored.rows] == clues
    with pytest.raises(InputError, match=cause):
        read("sheet", document)


def test_each_use_of_a_picture_counts(desk, image):
    own = desk()
    picture = {"id": own.upload("picture", "a.png", image())["picture"]}
    own.document["rows"] = [ROW | {"pictures": [picture] * 251}] * 2
    with pytest.raises(InputError, match="500 pictures"):
        own.sheet()


def test_a_cell_takes_no_more_than_an_answer(desk):
    own = desk()
    own.change("start", document={"kind": "grid", "size": "3", "lists": []}, designed=False)
    with pytest.raises(InputError, match="100 cells"):
        own.change("write", letters=[[[0, 0], "a" * 101]])


def test_a_long_word_list_is_not_opened_as_a_quiz(desk):
    with pytest.raises(InputError, match=r"a\.dict: .* 50,000 lines"):
        desk().upload("document", "a.dict", "CAT;50\n" * 50_001)


@pytest.mark.parametrize("value", [b'"\xff"', b"[" * 50_000], ids=["bytes", "nesting"])
def test_a_damaged_draft_does_not_keep_the_studio_from_starting(desk, tmp_path, value):
    draft = tmp_path / "data/drafts" / f"{desk().id}.json"
    draft.write_bytes(b'{"document": {"kind": "grid", "puzzle": {"a": %s}}}' % value)
    assert desk().document["rows"] == [] and draft.exists()
