"""The SCORM package: its manifest, and its page under the `scorm-again` runtime."""

import json
import shutil
from dataclasses import replace
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from random import Random
from string import ascii_uppercase
from threading import Thread
from zipfile import ZipFile

import pytest
from lxml import etree

import cwkit

PLATFORM = """<!doctype html><meta charset="utf-8"><script src="scorm12.min.js"></script>
<script>
  window.API = new Scorm12API({ logLevel: 5 });
  API.loadFromJSON(%s);
  window.calls = [];
  for (const name of ["LMSSetValue", "LMSCommit", "LMSFinish"]) {
    const original = API[name].bind(API);
    API[name] = (...values) => {
      const answer = original(...values);
      calls.push([name, API.LMSGetLastError(), ...values]);
      return answer;
    };
  }
</script><iframe src="%s" width="900" height="700"></iframe>"""
SCHEMAS = """<schema xmlns="http://www.w3.org/2001/XMLSchema">
  <import namespace="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    schemaLocation="imscp_rootv1p1p2.xsd"/>
  <import namespace="http://www.adlnet.org/xsd/adlcp_rootv1p2"
    schemaLocation="adlcp_rootv1p2.xsd"/>
</schema>"""


def package_of(puzzle):
    [content] = cwkit.export(puzzle, "scorm")
    return ZipFile(BytesIO(content))


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture
def launch(visit, web_tool, tmp_path):
    """Starts a package from what the platform has saved. Frames need a server to share a site."""
    shutil.copy(web_tool("tools/web/node_modules/scorm-again/dist/scorm12.min.js"), tmp_path)
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=tmp_path))
    Thread(target=server.serve_forever, args=[0.02], daemon=True).start()

    def call(puzzle, saved=None):
        name = f"launch-{len(list(tmp_path.iterdir()))}"
        package_of(puzzle).extractall(tmp_path / name)
        platform = PLATFORM % (json.dumps(saved or {}), f"{name}/index.html")
        (tmp_path / f"{name}.html").write_text(platform)
        return visit(f"http://127.0.0.1:{server.server_port}/{name}.html", framed=True)

    yield call
    server.shutdown()
    server.server_close()


def leave(player):
    """Closes the frame, and returns what the platform then knows. No call may have failed."""
    player.tab.evaluate("document.querySelector('iframe').src = 'about:blank'")
    player.tab.wait_for_function("calls.at(-1)[0] === 'LMSFinish'")
    calls = player.tab.evaluate("calls")
    assert [call for call in calls if call[1] != "0"] == []
    assert calls[-2][0] == "LMSCommit"
    return player.tab.evaluate("API.renderCMIToJSONObject().cmi")


def resumed(cmi, **core):
    return {
        "suspend_data": cmi["suspend_data"],
        "core": {"lesson_status": cmi["core"]["lesson_status"], **core},
    }


def standing(cmi):
    return cmi["core"]["lesson_status"], cmi["core"]["score"]["raw"]


def test_the_manifest_is_valid_and_names_every_file(pets, web_tool):
    package = package_of(replace(pets(), title="<Cats> & \x1b dogs" * 30))
    base = web_tool("build/scorm-schemas/imscp_rootv1p1p2.xsd").with_name("both.xsd").as_uri()
    manifest = etree.fromstring(package.read("imsmanifest.xml"))
    etree.XMLSchema(etree.fromstring(SCHEMAS, base_url=base)).assertValid(manifest)
    assert manifest.findtext(".//{*}item/{*}title").startswith("<Cats> &   dogs")
    assert [
        "imsmanifest.xml",
        *manifest.xpath("//*[local-name()='file']/@href"),
    ] == package.namelist()


def test_the_command_writes_the_same_package_each_time(pets, cli, tmp_path):
    cwkit.write(pets(), tmp_path / "pets.json")
    assert cli("convert", "pets.json", "a.pkg", "--format", "scorm").code == 0
    assert cli("convert", "pets.json", "b.zip").code == 0
    assert (tmp_path / "a.pkg").read_bytes() == (tmp_path / "b.zip").read_bytes()
    assert {x.date_time[0] for x in ZipFile(tmp_path / "b.zip").infolist()} == {1980}


def test_score_and_completion_are_reported_and_work_resumes(launch, pets):
    player = launch(pets())
    player.square(0, 0).click()
    player.type("camel\ntig")
    player.choose("reveal", "letter")
    assert player.page.evaluate("localStorage.length") == 0
    cmi = leave(player)
    assert (standing(cmi), cmi["core"]["exit"]) == (("incomplete", "25"), "suspend")
    player = launch(pets(), resumed(cmi))
    assert (player.rows[2], player.places(".revealed"), player.cursor) == (
        "TIGE.",
        [(2, 3)],
        (2, 3),
    )
    player.square(2, 4).click()
    player.type("r\ncat\nlar")
    assert standing(leave(player)) == ("completed", "75")
    assert launch(pets(variant=2), resumed(cmi)).rows[0] == "....."


def test_what_a_platform_has_stored_still_opens(launch, pets):
    stored = (  # every later release must open this: never change it
        '{"version":2,"letters":"ABCDDDDDDDDDDDDDD","revealed":"E","wrong":"C","guessed":"",'
        '"helped":"E","found":[],"checks":1,"name":"Zo\\u00eb","cursor":[0,2],'
        '"key":"07302e122e313dc2","alphabet":["C","X","M",""]}'
    )
    player = launch(pets(), {"suspend_data": stored})
    assert (player.rows[0], player.cursor) == ("CXM..", (0, 2))
    assert (player.places(".wrong"), player.places(".revealed")) == ([(0, 1)], [(0, 2)])


def test_a_test_reports_the_answers_given_and_no_score(launch, pets):
    puzzle = pets(sheet={"check": False, "hand_in": True})
    player = launch(puzzle, {"core": {"student_name": "Adler, Zoë"}})
    player.square(0, 0).click()
    player.type("cämel")
    player.page.click("[data-action=hand_in]")
    assert player.page.input_value("#name") == "Adler, Zoë"
    player.page.click("#copy")
    cmi = leave(player)
    first = cmi["interactions"]["0"]
    assert (first["id"], first["student_response"], first["result"]) == (
        "q1_1_Across",
        "CAMEL",
        "neutral",
    )
    assert standing(cmi) == ("completed", "")
    assert cmi["suspend_data"].isascii()


def test_a_word_search_is_scored_and_a_review_changes_nothing(launch, search, chromium_only):
    player = launch(search())
    player.mark((0, 0), (0, 2))
    cmi = leave(player)
    assert standing(cmi) == ("incomplete", "33.33")
    player = launch(search(), resumed(cmi, lesson_mode="review"))
    player.mark((3, 3), (3, 1))
    assert player.texts(".done") == ["CAT", "GOD"]
    assert leave(player)["suspend_data"] == cmi["suspend_data"]


@pytest.mark.parametrize(("size", "fits"), [(55, True), (64, False)])
def test_progress_fits_the_platforms_4096_characters_or_the_page_says_so(
    launch, build, size, fits, chromium_only
):
    random = Random(1)
    letters = ascii_uppercase + "".join(map(chr, range(0x410, 0x430)))
    puzzle = build(
        *("".join(random.choices(letters[: 26 if fits else None], k=size)) for _ in range(size))
    )
    player = launch(puzzle)
    player.choose("reveal", "puzzle")
    player.confirm()
    assert player.page.is_visible("#not-saved") != fits
    rows, cmi = player.rows, leave(player)
    assert standing(cmi) == ("completed", "0")
    assert not fits or launch(puzzle, resumed(cmi)).rows == rows


def test_more_than_64_different_letters_resume(launch, build, chromium_only):
    rows = ["".join(chr(0x4E00 + 10 * row + col) for col in range(10)) for row in range(8)]
    player = launch(build(*rows))
    player.choose("reveal", "puzzle")
    player.confirm()
    assert launch(build(*rows), resumed(leave(player))).rows == rows


def test_without_a_platform_the_page_says_so_and_plays(visit, pets, tmp_path):
    package_of(pets()).extractall(tmp_path)
    player = visit((tmp_path / "index.html").as_uri())
    player.type("cam")
    player.page.reload()
    assert (player.page.is_visible("#no-platform"), player.rows[0]) == (True, "CAM..")
    player.page.evaluate("localStorage.clear()")
