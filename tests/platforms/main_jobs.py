"""Tries an installed cwkit in an empty folder: main_jobs.py [--pure] [COMMAND...].

It needs nothing but Python, so that it can follow any kind of install on any system.
"""

import json
import os
import shutil
import subprocess
import sys
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import ProxyHandler, Request, build_opener

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
JOBS = [
    "generate weather.cwf -o sheet.pdf -o sheet.html -o sheet.docx -o sheet.ipuz",
    "fill mini.matrix mini.words -o fill.txt",
    "design --size 7 --theme Rainbow --effort quick -o design.json",
    "convert sheet.ipuz sheet.png",
]
STARTS = {
    "sheet.pdf": b"%PDF",
    "sheet.html": b"<!",
    "sheet.docx": b"PK",
    "sheet.png": b"\x89PNG",
    "design.json": b"{",
}


def try_commands(command, pure):
    said = b""
    for job in JOBS:
        done = subprocess.run([*command, *job.split()], capture_output=True, check=False)
        assert done.returncode == 0, (job, done.stderr)
        said += done.stderr
    assert (b"is not available" in said) == pure, said
    assert Path("fill.txt").stat().st_size
    for name, start in STARTS.items():
        assert Path(name).read_bytes().startswith(start), name


def try_studio(command):
    direct = build_opener(ProxyHandler({}))
    with subprocess.Popen([*command, "studio", "--no-browser"], stdout=subprocess.PIPE) as studio:
        try:
            address = studio.stdout.readline().decode().strip()
            for path in ("", "script/main.js", "setup?language=de"):
                assert direct.open(address + path).read()
            rows = [{"id": x, "answer": x, "clue": "A pet"} for x in ("cat", "rat")]
            body = json.dumps({"document": {"kind": "list", "rows": rows}}).encode()
            headers = {"Origin": address.rsplit("/", 2)[0], "Content-Type": "application/json"}
            assert b"<svg" in direct.open(Request(f"{address}do/sheet", body, headers)).read()
        finally:
            studio.terminate()


def main(pure, command):
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder, chdir(folder):
        shutil.copytree(EXAMPLES, folder, dirs_exist_ok=True)
        os.environ.update(CWKIT_DATA=f"{folder}/data", CWKIT_CACHE=f"{folder}/cache")
        try_commands(command, pure)
        try_studio(command)


if __name__ == "__main__":
    main("--pure" in sys.argv, [word for word in sys.argv[1:] if word != "--pure"] or ["cwkit"])
