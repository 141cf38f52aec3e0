import html
import quopri
import textwrap
from email.message import EmailMessage
from io import BytesIO
from zipfile import ZipFile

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


def zipped(files):
    data = BytesIO()
    with ZipFile(data, "w") as archive:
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
