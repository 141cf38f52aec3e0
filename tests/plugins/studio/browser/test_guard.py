"""Only the owner gets in, and only to the studio's own files."""

import json
import os
import signal
import socket
from http.client import HTTPConnection

import pytest

from cwkit import InputError, limits


def request(server, path, body=None, **headers):
    connection = HTTPConnection("127.0.0.1", server.port, timeout=30)
    data = json.dumps(body) if isinstance(body, dict) else body
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    connection.request("GET" if body is None else "POST", path, data, headers)
    response = connection.getresponse()
    response.content = response.read()
    connection.close()
    return response


def test_every_route_needs_the_token_our_host_and_our_origin(serve):
    server = serve()
    home, port = server.path, server.port
    assert server.address == f"http://127.0.0.1:{port}{home}" and len(home) > 32
    create = {"document": "list"}
    for route, body in {
        "": None,
        "setup": None,
        "script/main.js": None,
        "do/create": create,
    }.items():
        for wrong in ("/", "/x/", home[:-2] + "/", home[:-1] + "x/", "/%C3%A9/", f"/x{home}"):
            assert request(server, wrong + route, body).status == 403
        for host in (f"example.org:{port}", "127.0.0.1:1", f"127.0.0.1.example.org:{port}", ""):
            assert request(server, home + route, body, Host=host).status == 403
        for origin in (
            "http://example.org",
            "null",
            "http://127.0.0.1:1",
            f"https://127.0.0.1:{port}",
        ):
            assert request(server, home + route, body, Origin=origin).status == 403
    assert len(list((server.folder / "drafts").iterdir())) == 1
    own = {"Host": f"localhost:{port}", "Origin": f"http://localhost:{port}"}
    assert request(server, home + "do/create", create, **own).status == 200
    assert serve().path != home


def test_it_listens_on_one_loopback_address_alone(serve):
    server = serve()
    try:
        other = socket.create_server(("127.0.0.2", server.port))
    except OSError as error:
        assert "in use" not in str(error)
        pytest.skip("this system has one loopback address")
    with other:
        assert request(server, server.path).status == 200


def test_the_policy_allows_nothing_inline_or_from_elsewhere(serve):
    server = serve()
    for path in (server.path, server.path + "nothing", "/"):
        response = request(server, path)
        policy = response.getheader("Content-Security-Policy")
        assert "default-src 'none'; script-src 'self';" in policy and "unsafe" not in policy
        assert response.getheader("X-Content-Type-Options") == "nosniff"


def test_no_address_reaches_a_file(serve, example):
    server = serve(example("weather.cwf"))
    for path in (
        "../studio.py",
        "script/../../studio.py",
        "%2e%2e/studio.py",
        "pictures/..%2Fport",
    ):
        assert request(server, server.path + path).status == 404
    assert request(server, server.path + "downloads/port").status == 404
    assert request(server, server.path + "do/load", {"id": "../port"}).status == 400


@pytest.mark.parametrize(
    ("route", "limit"),
    [
        ("upload/picture", limits.PICTURE_SIZE),
        ("upload/document", limits.FILE_SIZE),
        ("upload/words", limits.FILE_SIZE),
        ("do/store", limits.FILE_SIZE),
    ],
)
def test_too_large_a_request_is_refused_unread(serve, route, limit):
    server = serve()
    response = request(server, server.path + route, b"", Content_Length=str(limit.most + 1))
    assert response.status == 413 and limit.what.encode() in response.content


def test_an_upload_that_states_no_length_has_the_limit_too(serve):
    server = serve()
    chunks = (bytes(1 << 20) for _ in range((limits.PICTURE_SIZE.most >> 20) + 1))
    assert request(server, server.path + "upload/picture", chunks).status == 413


def test_a_request_of_the_wrong_shape_is_refused(serve):
    server = serve()
    for body in (b"{", b"\xff", b"[" * 100_000, {"document": 1}, {"document": {"kind": "x"}}):
        assert request(server, server.path + "do/sheet", body).status == 400


def test_only_the_opened_file_names_pictures_and_only_in_its_folder(desk, tmp_path, image):
    (tmp_path / "secret.png").write_bytes(image())
    (tmp_path / "quiz").mkdir()
    text = "[questions]\n![](../secret.png) = cat\nIt barks = dog\n"
    (tmp_path / "quiz/q.cwf").write_text(text)
    own = desk(tmp_path / "quiz/q.cwf")
    (tmp_path / "quiz/beside.png").write_bytes(image())
    answer = own.type("owl=![](beside.png)")
    assert [x["row"] is not None for x in answer["messages"] if x.get("fault")] == [True, True]
    assert "<image" not in answer["pages"][0]["svg"]
    dropped = own.upload("document", "../../q.cwf", text.replace("../", "../../"))["document"]
    assert dropped["rows"][0]["pictures"] == []
    assert not list((tmp_path / "data/pictures").iterdir())


def test_names_from_the_page_stay_in_the_data_folder(desk, tmp_path):
    own = desk()
    own.type("cat=It purrs", "tiger=It roars")
    own.ask("save", name="../../out", format="json")
    own.upload("words", "../../list.dict", "CAT;50\n")
    assert [path.name for path in tmp_path.iterdir()] == ["data"]
    assert (tmp_path / "data/puzzles/out.json").exists()
    with pytest.raises(InputError, match="no rules called"):
        own.ask("start", document={"kind": "grid", "rules": "../house.toml"}, designed=False)


def test_a_file_that_an_earlier_run_opened_is_not_written(desk, example):
    earlier = desk(example("weather.cwf"))
    with pytest.raises(InputError, match="no file that the studio may write"):
        desk().ask("save", draft=earlier.id, document=earlier.document)


def test_the_command_says_why_it_cannot_start(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("CWKIT_DATA", str(tmp_path / "data"))
    with socket.create_server(("127.0.0.1", 0)) as taken:
        busy = cli("studio", "--no-browser", "--port", taken.getsockname()[1])
    assert (busy.code, busy.out) == (2, "") and "cannot be used" in busy.err
    absent = cli("studio", "--no-browser", "absent.puz")
    assert (absent.code, absent.out) == (2, "") and "absent.puz: cannot be read" in absent.err


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_ctrl_c_ends_it_during_a_search(serve):
    server = serve()
    connection = HTTPConnection("127.0.0.1", server.port)
    body = {"document": {"kind": "grid", "size": "23"}, "designed": True}
    connection.request("POST", server.path + "do/start", json.dumps(body))
    assert b"progress" in connection.getresponse().readline()
    server.process.send_signal(signal.SIGINT)
    assert "Traceback" not in server.process.communicate(timeout=60)[1]
    assert server.process.returncode == 130
    connection.close()
