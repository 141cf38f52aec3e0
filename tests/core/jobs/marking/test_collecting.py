import html
import quopri
import textwrap
from email.message import EmailMessage
from io import BytesIO
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import docx
import pytest

import cwkit
from cwkit import InputError, Source, limits


def as_html(text):
    return "<p>" + html.escape(text).replace("\n", "<br>").replace(" ", "&nbsp;") + "</p>"


def mail(text, encoding="base64", attachment=None):
    message = EmailMessage()
    message["Subject"] = "My homework"
    message.set_content(text, cte=encoding)
    message.add_alternative(as_html(text), subtype="html", cte=encoding)
    if attachment:
        message.add_attachment(attachment, "application", "octet-stream", filename="work")
    return bytes(message)


def zipped(files, method=ZIP_DEFLATED):
    data = BytesIO()
    with ZipFile(data, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def in_word(text):
    document, data = docx.Document(), BytesIO()
    for line in text.splitlines():
        document.add_paragraph(line)
    document.save(data)
    return data.getvalue()


FORMS = {
    "quoted twice": lambda text: textwrap.indent(text, "> > ").encode(),
    "rewrapped": lambda text: textwrap.indent(textwrap.fill(text, 17), "> ").encode(),
    "one line": lambda text: text.replace("\n", " ").encode(),
    "joined dashes": lambda text: text.replace("--", "—").encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-be"),
    "code page": lambda text: text.encode("cp1252"),
    "html": lambda text: as_html(textwrap.indent(text, "> ")).encode(),
    "bare quoted-printable": lambda text: quopri.encodestring(text.replace("\n", " \n").encode()),
    "quoted-printable mail": lambda text: mail(text, "quoted-printable"),
    "base64 mail": mail,
    "attachment": lambda text: mail("See the file", attachment=text.encode("utf-16")),
    "attached document": lambda text: mail("See the file", attachment=in_word(text)),
    "word": in_word,
    "archive": lambda text: zipped({"Ann_1/a.txt": text, "__MACOSX/._a.txt": "x"}),
    "document in an archive": lambda text: zipped({"Ann_1/a.docx": in_word(text)}),
    "endless number": lambda text: f"&#{'9' * 5000};{as_html(text)}".encode(),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_result_survives_its_journey(puzzle, hand_in, form):
    marks = cwkit.mark(puzzle, Source("sent", FORMS[form](hand_in(puzzle, "Zoë"))))
    assert [(x.name, x.right) for x in marks.pupils] == [("Zoë", 4)] and not marks.problems


def test_a_mailbox_has_several_mails(puzzle, hand_in):
    mails = (b"From a@example.org Mon Jan 5\n" + mail(hand_in(puzzle, x)) for x in ("Ann", "Ben"))
    marks = cwkit.mark(puzzle, Source("inbox.mbox", b"\n".join(mails)))
    assert [pupil.name for pupil in marks.pupils] == ["Ann", "Ben"]


def test_a_cut_result_among_pasted_ones_stops_no_other(puzzle, hand_in):
    ann, ben, cy, di = (hand_in(puzzle, name) for name in ("Ann", "Ben", "Cy", "Di"))
    text = ann + ben[:100] + "\n" + cy + di[100:]
    marks = cwkit.mark(puzzle, Source("all.txt", text.encode()))
    assert [pupil.name for pupil in marks.pupils] == ["Ann", "Cy"]
    assert [x.line for x in marks.problems] == [ann.count("\n") + 2, text.count("\n")]


def test_a_download_folder(puzzle, hand_in, tmp_path, notices):
    for name, content in {
        "Ann_12_file/result.txt": hand_in(puzzle).encode(),
        "Ben_13_text/onlinetext.html": as_html(hand_in(puzzle, "Ben")).encode(),
        "Cy_14_file/photo.jpg": b"\xff\xd8\xff\0\0",
        "Di_15_file/page.html": b'<script>"-----BEGIN CWKIT RESULT-----"</script>',
        "Ed_16_file/work.zip": zipped({"a.txt": "x"})[:-9],
        "Ed_16_file/.DS_Store": b"",
    }.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(content)
    marks = cwkit.mark(tmp_path / "pets.json", tmp_path)
    assert [pupil.name for pupil in marks.pupils] == ["Ann", "Ben"]
    assert [notice.path[-9:] for notice in notices] == ["photo.jpg", "page.html"]
    assert [x.cause for x in marks.problems] == ["the archive is damaged, or needs a password"]


def test_the_same_result_counts_once_and_another_try_is_listed(puzzle, hand_in, save, notices):
    first, second = hand_in(puzzle, wrong=[(0, 1)]), hand_in(puzzle, " ann ")
    marks = cwkit.mark(puzzle, [save("a.txt", first), save("b.txt", first), save("c.txt", second)])
    assert [pupil.right for pupil in marks.pupils] == [3, 4] and "c.txt" in marks.to_text()
    assert "a.txt:2, and counts once" in notices[0].cause
    assert '2 different results have the name "Ann"' in notices[1].cause


def test_too_many_results_are_refused(puzzle):
    flood = Source("a.txt", b"BEGIN CWKIT RESULT\n" * (limits.RESULTS.most + 1))
    with pytest.raises(InputError, match="past the limit"):
        cwkit.mark(puzzle, flood)


TROUBLE = {
    "unpacked size": lambda: zipped(dict.fromkeys("ab", zipped({"a": bytes(600_000)}))),
    "unusual way": lambda: zipped({"a": "b"}, ZIP_BZIP2),
    "length of a mail": lambda: b"Content-Type: text/plain\n" + b"\r" * 1_000_001,
    "nesting": lambda: b"Content-Type: message/rfc822\n\n" * 70,
    "length of an XML file": lambda: b"&lt;" * 1_000_002,
    "9,900 more results": lambda: b"END CWKIT RESULT\n" * limits.RESULTS.most,
}


@pytest.mark.parametrize("cause", TROUBLE)
def test_a_file_past_a_limit_stops_no_other(puzzle, hand_in, notices, cause):
    files = [Source("bad", TROUBLE[cause]()), Source("ann.txt", hand_in(puzzle).encode())]
    with limits.replaced({limits.UNPACKED_SIZE: limits.UNPACKED_SIZE._replace(most=1 << 20)}):
        marks = cwkit.mark(puzzle, files)
    assert [pupil.name for pupil in marks.pupils] == ["Ann"]
    assert cause in marks.problems[-1].cause and marks.problems[-1].path.startswith("bad")


def test_a_damaged_file_in_an_archive_stops_no_other(puzzle, hand_in):
    archive = zipped({"a.zip": zipped({"a": "b"})[:-9], "b.txt": hand_in(puzzle)})
    marks = cwkit.mark(puzzle, Source("all.zip", archive))
    assert [x.path for x in (*marks.problems, *marks.pupils)] == ["all.zip/a.zip", "all.zip/b.txt"]


def test_an_endless_letter_is_just_wrong(puzzle, hand_in):
    text = hand_in(puzzle, letters=["C", "X" + "\u0301\u0329" * 300, *"TOOWET"])
    assert cwkit.mark(puzzle, Source("a", text.replace("\n", "").encode())).pupils[0].right == 3
