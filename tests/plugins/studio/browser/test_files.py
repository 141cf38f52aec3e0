import json
from dataclasses import replace
from pathlib import Path

import pytest

import cwkit
from cwkit import InputError
from cwkit_plugins.studio.browser.files.exporting import exporters
from cwkit_plugins.studio.browser.files.names import safe_name

QUIZ = "[options]\ntitle = Pets\n\n[questions]\nIt purrs = cat\nIt roars = tiger\n"
DRAFTS_1 = Path(__file__).with_name("drafts-1")


def pairs(document):
    return [(row["answer"], row["clue"]) for row in document["rows"]]


def agree(own, **request):
    question = own.ask("save", **request)["question"]
    assert own.ask("save", **request, consent=question["consent"])["file"]
    reasons = filter(None, [question["danger"], *question["reasons"]])
    return [*reasons, *(loss["cause"] for loss in question["losses"])]


@pytest.mark.parametrize(
    ("name", "text", "rows"),
    [
        ("a.csv", "answer,clue\nC++,A language\ncat,\n", [("C++", "A language"), ("cat", "")]),
        ("a.cwf", "[questions]\nA sum = 1+1\nPet = cat\n", [("1+1", "A sum"), ("cat", "Pet")]),
        ("a.txt", "chien\tdog\nchat\tcat\n", [("chien", "dog"), ("chat", "cat")]),
        ("a.txt", "zebra\nice cream\nant\n", [("zebra", ""), ("ice cream", ""), ("ant", "")]),
    ],
)
def test_every_row_of_a_file_arrives_even_a_bad_one(desk, name, text, rows):
    assert pairs(desk().upload("document", name, text)["document"]) == rows


def test_a_fault_in_an_upload_names_the_user_s_file(desk):
    with pytest.raises(InputError) as caught:
        desk().upload("document", "mine.json", '{"rows": [')
    assert caught.value.faults[0].path == "mine.json"


def test_a_changed_clue_is_saved_without_a_question(desk, save):
    own = desk(path := save("q.cwf", QUIZ))
    own.sheet()
    own.document["rows"][0]["clue"] = "It miaows"
    own.sheet()
    assert own.ask("save")["file"]["name"] == "q.cwf"
    quiz = cwkit.read(path)
    assert (quiz.title, quiz.questions[0].clue) == ("Pets", "It miaows")


def test_a_file_that_changed_is_replaced_only_with_consent_to_that_change(desk, save):
    own = desk(path := save("q.cwf", QUIZ))
    path.write_text(QUIZ + "It barks = dog\n")
    question = own.ask("save")["question"]
    assert question["danger"] == "file_changed"
    assert own.ask("load", id=own.id)["file"]["outdated"]
    reopened = own.ask("load", id=own.ask("reopen", id=own.id)["id"])
    assert len(reopened["document"]["rows"]) == 3 and not reopened["file"]["outdated"]
    path.write_text(later := QUIZ + "It hoots = owl\n")
    assert "question" in own.ask("save", consent=question["consent"])
    assert path.read_text() == later
    agree(own)
    assert len(cwkit.read(path).questions) == 2
    assert [backup.read_text() for backup in own.studio.backups.iterdir()] == [later]


def test_each_loss_is_asked_about_once(desk, save):
    own = desk(save("q.cwf", "# For class 5\n" + QUIZ))
    own.sheet()
    own.type("a+b=A sum", "goat=It bleats")
    more, layout, row = agree(own)
    assert (layout, more) == ("loses_layout", "file_has_more") and '"a+b"' in row
    assert "file" in own.ask("save")


@pytest.mark.parametrize(
    ("row", "settings"), [("Straße=Street", {}), ("owl (f)=Hoots", {}), ("owl=Hoots", {"pick": 2})]
)
def test_json_is_said_to_lose_what_was_typed(desk, save, row, settings):
    own = desk(save("q.cwf", QUIZ))
    own.sheet()
    assert own.ask("export", format="json")["reasons"] == []
    own.type(row, **settings)
    assert own.ask("export", format="json")["reasons"] == ["loses_quiz"]
    assert agree(own, name="Pets") == ["loses_quiz"]


def test_a_json_file_is_no_longer_current_once_the_layout_changes(desk, save):
    own = desk(save("q.cwf", QUIZ))
    place = own.sheet()["words"][0]["place"]
    own.ask("save", name="Pets")
    assert own.ask("store", id=own.id, revision=1)["file"]["current"]
    own.document["pins"] = [place | {"step": place["step"][::-1]}]
    own.sheet()
    own.document["pins"] = []
    assert not own.ask("store", id=own.id, revision=2)["file"]["current"]


def test_a_name_that_is_taken_is_asked_about(desk, save):
    own = desk(save("q.cwf", QUIZ))
    own.ask("save", name="Pets")
    other = own.ask("create")["id"]
    assert agree(own, draft=other, name="Pets") == ["file_exists"]


def test_a_file_of_another_format_is_never_written(desk, example):
    own = desk(example("instruments.csv"))
    assert own.ask("load", id=own.id)["file"]["writable"] is False
    with pytest.raises(InputError, match="no file that the studio may write"):
        own.ask("save")


def test_a_new_file_is_made_at_the_first_save(desk, tmp_path):
    own = desk(path := tmp_path / "new.cwf")
    own.type("cat=It purrs", "tiger=It roars")
    assert not path.exists()
    own.ask("save")
    assert len(cwkit.read(path).questions) == 2


def test_pictures_keep_their_names_and_new_ones_get_files(desk, save, image):
    save("cat.png", image())
    own = desk(path := save("q.cwf", QUIZ.replace("It purrs", "Is ![a pet](cat.png) here?")))
    assert pairs(own.document)[0] == ("cat", "Is [a pet] here?")
    new = own.upload("picture", "x.png", image(size=(50, 50)))["picture"]
    own.document["rows"][1]["pictures"] = [{"id": new, "description": "a [big] one"}]
    own.ask("save")
    assert "Is ![a pet](cat.png) here?" in path.read_text()
    made = {x.clue: x.pictures[0].width for x in cwkit.generate(cwkit.read(path)).entries}
    assert made == {"Is [a pet] here?": 40, "It roars [a (big) one]": 50}
    assert own.export("cwf")[0].name == "Pets.zip"


@pytest.mark.parametrize(
    "options",
    ["", "style = bars", "style = search", "style = search\nlevel = easy", "given = first"],
)
def test_a_generated_puzzle_opens_as_a_list_and_saves_as_it_was(desk, save, tmp_path, options):
    quiz = cwkit.read(save("q.cwf", QUIZ.replace("Pets", f"Pets\nsolution = Tic\n{options}")))
    cwkit.write(puzzle := cwkit.generate(quiz), path := tmp_path / "p.json")
    own = desk(path)
    own.sheet()
    assert own.document["kind"] == "list" and own.ask("save")["file"]
    assert cwkit.read(path) == puzzle


def test_a_puzzle_with_more_than_a_list_holds_opens_as_a_grid(desk, save, tmp_path):

    puzzle = replace(cwkit.generate(cwkit.read(save("q.cwf", QUIZ))), notes="For Monday")
    cwkit.write(puzzle, path := tmp_path / "p.json")
    own = desk(path)
    assert own.document["kind"] == "grid" and own.ask("save")["file"]
    assert cwkit.read(path) == puzzle


def test_unsaved_work_is_found_again_unless_the_file_has_changed(desk, save):
    first = desk(path := save("q.cwf", QUIZ))
    first.type("goat=It bleats")
    first.ask("store", id=first.id, revision=1)
    assert len(desk(path).document["rows"]) == 3 and desk().id == first.id
    path.write_text(QUIZ.replace("cat", "kitten"))
    later = desk(path)
    assert pairs(later.document)[0][0] == "kitten" and "under Open" in later.notices[0].hint
    assert first.id in [draft["id"] for draft in later.ask("recent")["drafts"]]


def test_a_store_from_an_old_revision_changes_nothing(desk):
    own = desk()
    own.type("cat=It purrs")
    assert own.ask("store", id=own.id, revision=1)["revision"] == 2
    late = own.ask("store", id=own.id, revision=1, document={"kind": "list"})
    assert (late["revision"], pairs(late["document"])) == (2, [("cat", "It purrs")])


def test_drafts_of_version_1_open_and_a_later_one_is_left_alone(desk, tmp_path):
    own = desk()
    for sample in DRAFTS_1.iterdir():
        stored = json.loads(sample.read_text("utf-8"))
        (copy := tmp_path / f"data/drafts/{stored['id']}.json").write_bytes(sample.read_bytes())
        own.document = own.ask("load", id=stored["id"])["document"]
        assert own.document == stored["document"]
        assert b"purrs" in own.export("ipuz")[0].content
    copy.write_text(later := json.dumps(stored | {"version": 2}))
    with pytest.raises(InputError, match="cannot be read"):
        own.ask("store", id=stored["id"], revision=stored["revision"])
    assert desk().id != stored["id"] and copy.read_text() == later


@pytest.mark.parametrize("format", exporters())
def test_every_format_can_be_downloaded(desk, save, format):
    file, _ = desk(save("q.cwf", QUIZ)).export(format)
    assert file.name.startswith("Pets.") and file.content


def test_a_download_names_its_losses_and_takes_its_exporter_s_options(desk, save):
    own = desk(save("q.cwf", QUIZ))
    own.type("a+b=A sum", "goat=", word_bank=True)
    left_out, unclued, *_, bank = own.export("puz")[1]
    assert "1 entry without a clue" in unclued
    assert left_out.startswith('left out: "a+b"') and "word bank" in bank
    small, large = (own.export("png", options={"ppi": ppi})[0].content for ppi in ("30", "60"))
    assert len(small) < len(large)


@pytest.mark.parametrize(
    ("text", "name"),
    [("../a/b", "a b"), ("Tiere: Öl?", "Tiere Öl"), ("NUL.txt", "_NUL.txt"), ("..", "puzzle")],
)
def test_a_name_is_safe_on_every_system(text, name):
    assert safe_name(text) == name
