import unicodedata

import pytest

from cwkit import InputError, Source

TEXT = "élève = Teacher’s “pupil”\nKäse = 5 € a slice\n"


def text(data, encoding=None):
    return Source("quiz.txt", data, encoding).text


def fault(data, encoding=None):
    with pytest.raises(InputError) as caught:
        text(data, encoding)
    return caught.value.faults[0]


@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "cp1252"],
)
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_encodings_and_line_ends(encoding, end):
    source = Source("quiz.txt", TEXT.replace("\n", end).encode(encoding))
    assert source.text == TEXT
    assert source.head.startswith("élève = ")


@pytest.mark.parametrize(
    "saved",
    [unicodedata.normalize("NFD", TEXT), TEXT + "\x1a", TEXT + "\0\0\0", "\ufeff\ufeff" + TEXT],
)
def test_what_editors_leave_behind(saved):
    assert text(saved.encode()) == TEXT


def test_a_code_fence_is_dropped_and_the_lines_keep_their_numbers():
    assert text(f"```csv\n{TEXT}```\n".encode()) == "\n" + TEXT


def test_other_scripts_in_utf16_without_a_mark():
    assert text("кошка,Она мурлычет\r\n".encode("utf-16-le")) == "кошка,Она мурлычет\n"


@pytest.mark.parametrize(
    "western",
    [
        "Où l’on dîne : « crème brûlée », cœur, Noël, l’été à Besançon",
        "Größe, süß, „Äpfel“, 20 °C, 5 m², 3 m³, ½ Maß, § 5",
        "¿Qué año? ¡Ñandú! pingüino, 1º, 2ª",
        "maçã, irmã, coração, põe, você, avô",
        "gatto,Quando è contento fa le fusa\nmare,Non è dolce",
        "perché, città, così, più, è",
        "blåbær, smørrebrød, høyre, lineær, Ærø",
        "Øen i Østersøen = Bornholm\nEn lille ø = holm\nRødt bær på en busk = ribs",
        "Þýðing á íslensku, veður, svæði",
        "pääkaupunki, hääyö",
        "£5 × 2, café—naïve, Škoda, piñata, Bogotá, crème, “wait……”",
    ],
)
def test_western_text_is_windows_1252(western):
    assert text(western.encode("cp1252")) == western


@pytest.mark.parametrize(
    ("encoding", "word"),
    [
        ("cp1250", "łąka"),
        ("cp1250", "świnia"),
        ("cp1250", "řeka"),
        ("cp1250", "kočka"),
        ("cp1250", "művészetről író"),
        ("cp1254", "ışık"),
        ("cp1251", "кот"),
        ("cp1253", "γάτα"),
        ("cp1255", "שלום"),
        ("cp1256", "كتاب"),
        ("shift-jis", "ねこ"),
        ("gbk", "老师"),
        ("mac-roman", "élève"),
        ("mac-roman", "Käse"),
        ("cp850", "Käse"),
    ],
)
def test_one_word_in_another_code_page_is_never_misread_in_silence(encoding, word, notices):
    content = f"cat,It purrs\n{word},A word\n"
    assert text(content.encode(encoding), encoding) == content
    assert not notices
    guessed = text(content.encode(encoding))
    (notice,) = notices
    assert (notice.line, "encoding" in notice.cause, "--encoding" in notice.hint) == (2, True, True)
    assert guessed == content or encoding in notice.hint


@pytest.mark.parametrize(
    ("encoding", "content"),
    [
        ("cp1250", "Wisła,Najdłuższa rzeka\nżółw,Powolne zwierzę\n"),
        ("cp1250", "řeka,Teče do moře\nkočka,Chytá myši\n"),
        ("cp1250", "erdő,Sok fa nő benne\ntűz,Forró és fényes\n"),
        ("cp1254", "ışık,Güneşten gelir\ndağ,Yüksek bir yer\n"),
        ("cp1257", "žąsis,Didelis paukštis\nupė,Teka į jūrą\n"),
        ("cp1251", "кошка,Она мурлычет\nсобака,Она лает\n"),
        ("koi8-r", "кошка,Она мурлычет\nсобака,Она лает\n"),
        ("cp1253", "γάτα,Πίνει γάλα\nσκύλος,Φυλάει το σπίτι\n"),
        ("cp932", "ねこ,魚が好きな動物\nいぬ,散歩が好きです\n"),
        ("gb18030", "老师,在学校里教学生的人\n猫,cat\n朋友,我们一起学习中文\n"),
        ("mac-roman", "élève,Il va à l’école\nforêt,Pleine de chênes\n"),
        ("cp850", "Käse,Aus Milch, mit Löchern\nTür,Man öffnet sie\n"),
    ],
)
def test_a_short_quiz_is_decoded_and_the_guess_is_shown(encoding, content, notices):
    assert text(content.encode(encoding)) == content
    (notice,) = notices
    assert encoding in notice.cause
    assert notice.cause.split('"')[1] in content.splitlines()[notice.line - 1]


@pytest.mark.parametrize("start", ["utf-8", "utf-8-sig"])
def test_two_encodings_in_one_file_are_read_line_by_line(start, notices):
    content = "élève\nкот\n".encode(start) + "Äpfel, süß\nCAFÉ’S\n".encode("cp1252")
    assert text(content) == "élève\nкот\nÄpfel, süß\nCAFÉ’S\n"
    assert [(x.line > 2, "two encodings" in x.cause) for x in notices] == [(True, True)]


def test_bytes_that_are_plausible_in_no_code_page_are_refused():
    found = fault(b"cat\na\x81b a\x80.\n")
    assert (found.line, "--encoding" in found.hint) == (2, True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("content", ["süß\nGrä", "cat\ncafé", "Japan\nis 日", "кот\nпёс"])
def test_a_file_cut_within_a_character_is_called_truncated(content, encoding):
    found = fault(content.encode(encoding)[:-1])
    assert (found.line, "truncated" in found.cause) == (2, True)


@pytest.mark.parametrize("content", ["A drink = café", "A drink: “café”", "Tea or café…"])
def test_windows_1252_may_end_in_an_accent(content):
    assert text(content.encode("cp1252")) == content


def test_a_named_encoding_that_does_not_fit():
    assert fault(b"cat\n\xe9t\xe9\n", "utf-8").line == 2


def test_text_that_was_garbled_earlier_gets_a_warning(notices):
    text(("cat\n" + "élève".encode().decode("cp1252")).encode())
    assert [notice.line for notice in notices] == [2]


def test_a_stray_nul_is_placed_and_a_picture_is_no_text():
    assert fault(b"cat,It purrs\ndog\0,It barks\n").line == 2
    picture = b"\x89PNG\r\n\x1a\n" + bytes(range(256))
    assert fault(picture).cause == "this is not a text file"
    assert Source("a.png", picture).head == ""


def test_accents_are_composed_beside_an_endless_run_of_them():
    run = "\u0301\u0329" * 200_000
    text = Source("a", f"e\u0301 ={run} o\u0308".encode()).text
    assert (text[:3], text[-2:], len(text)) == ("é =", " ö", len(run) + 5)
