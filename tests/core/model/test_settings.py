import json
from dataclasses import fields

import pytest

from cwkit import Paper, Quiz, Setting, Sheet, settings_of

QUIZ = "[questions]\nFurniture = table\nA rock = stone\n[options]\n"


@pytest.mark.parametrize(
    ("kind", "text", "value"),
    [
        (bool, "Yes", True),
        (bool, "0", False),
        (int, "-3", -3),
        (float, "1e1", 10.0),
        (str, " a", " a"),
        (Paper, "A3", Paper.A3),
    ],
)
def test_a_value_is_read_and_written(kind, text, value):
    setting = Setting("x", kind)
    assert setting.parse(text) == setting.parse(setting.format(value)) == value
    assert type(setting.parse(text)) is kind


@pytest.mark.parametrize(
    ("setting", "text", "remedy"),
    [
        (Setting("x", bool), "maybe", "true or false"),
        (Setting("x", int, least=1), "0", "a whole number from 1 up"),
        (Setting("x", int), "9" * 5000, "a whole number"),
        (Setting("x", float, least=0, most=1), "nan", "a number from 0 up to 1"),
        (Setting("x", Paper), "true", "one of a4, letter, a3"),
    ],
)
def test_a_wrong_value_gets_its_remedy(setting, text, remedy):
    with pytest.raises(ValueError, match=f"^write {remedy}"):
        setting.parse(text)


def test_a_declaration_is_checked():
    with pytest.raises(TypeError, match="no bool"):
        Setting("x", list)
    with pytest.raises(ValueError, match="identifier"):
        Setting("a-b", int)


def test_every_field_of_a_sheet_is_a_setting():
    assert [x.name for x in settings_of(Sheet)] == [x.name for x in fields(Sheet)]
    assert "questions" not in [x.name for x in settings_of(Quiz)]


@pytest.mark.parametrize("setting", settings_of(Sheet), ids=lambda setting: setting.name)
def test_one_declaration_is_two_flags_an_option_and_a_key(cli, save, tmp_path, setting):
    values = {bool: (True, False), str: ["Use a pencil."]}.get(setting.kind, setting.choices)
    value = next(x for x in values if x != setting.default)
    name = setting.name.replace("_", "-")
    flag = (
        [f"--{name}", value]
        if setting.kind is not bool
        else [f"--{name}" if value else f"--no-{name}"]
    )
    save("plain.cwf", QUIZ)
    save("set.cwf", f"{QUIZ}{name} = {setting.format(value)}\n")
    cli("generate", "plain.cwf", "-o", "plain.json")
    cli("generate", "plain.cwf", "-o", "1.json", *flag)
    cli("convert", "plain.json", "2.json", *flag)
    cli("convert", "set.cwf", "again.cwf")
    cli("generate", "again.cwf", "-o", "3.json")
    cli("convert", "3.json", "4.json")
    sheets = [json.loads((tmp_path / f"{n}.json").read_text())["sheet"] for n in range(1, 5)]
    assert [sheet[setting.name] for sheet in sheets] == [value] * 4
