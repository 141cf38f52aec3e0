from dataclasses import fields, replace

import pytest

from cwkit import HouseRules, InputError, Source, Style, Symmetry, load_rules
from cwkit.reviewing.keys import KEYS

VERSION_1 = """\
version = 1
based_on = "british"
name = "Café"
symmetry = "mirror"
max_blocks = 70

[max_words]
15 = 34
"""


def load(text, encoding="utf-8"):
    return load_rules(Source("mine.toml", text.encode(encoding)))


def test_the_built_in_rules():
    assert load_rules().word_limit(15, 15) == 78 and load_rules("British").lattice
    assert load_rules("barred").style is Style.BARS and load_rules("barred").name == "barred"
    assert {field.name for field in fields(HouseRules)} == KEYS.keys() - {"version", "based_on"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_of_version_1(notices, encoding):
    rules, british = load(VERSION_1.replace("\n", "\r\n"), encoding), load_rules("british")
    assert (rules.name, rules.lattice) == ("Café", True) and rules.symmetry is Symmetry.MIRROR
    assert [rules.block_limit(side, side) for side in (5, 15, 99)] == [70, 70, 70]
    assert rules.max_words == {**british.max_words, 15: 34}


def test_limits_are_lifted_and_lowered(save):
    assert load('based_on = "american"\nmax_words = false').word_limit(15, 15) is None
    assert load('based_on = "american"\nmax_words = 60').word_limit(15, 15, themeless=True) == 60
    own = load_rules(save("own.toml", "shortest_word = 2"))
    assert own == replace(HouseRules(), name="own", shortest_word=2)


@pytest.mark.parametrize(
    ("text", "line", "cause", "hint"),
    [
        ("# max-words = 1\nmax-words = 70", 2, '"max-words" is not a key', '"max_words"?'),
        ("\n[rules]\nlattice = false", 2, '"rules" is not a key', "the keys are"),
        ('\nlattice = "yes"', 2, 'cannot be the text "yes"', "true or false"),
        ("shortest_word = true", 1, "cannot be true", "from 2 to 255"),
        ("shortest_word = 0x" + "f" * 5000, 1, "so large a number", "from 2 to 255"),
        ("unchecked_share = 50", 1, "cannot be 50", "from 0 to 1"),
        ("unchecked_share = nan", 1, "cannot be nan", "from 0 to 1"),
        ('style = "search"', 1, '"style" cannot be', '"blocks" or "bars"'),
        ('based_on = "swiss"', 1, '"based_on" cannot be', '"american"'),
        ("max_words = [78]", 1, "cannot be a list", "a table by side"),
        ("[max_blocks]\n15 = 1\n[max_words]\n15 = 0", 4, "0 for the side 15", "from 1"),
        ("[max_words]\n15x15 = 78", 2, '"15x15" where a grid\'s side', "{ 15 = 78 }"),
        ("[max_words]\n15 = 78\nlattice = true", 3, '"lattice" where', "above the first"),
        ("version = 2\nnew_key = 1", 1, "of version 2", "update"),
        ("version = 1\nsymmetry = mirror", 2, "not valid TOML", '"mirror"'),
        ('name = """open\n\n', 2, "not valid TOML", "each line"),
        ("# nothing", None, "no rules", "based_on"),
        ("a = " + "[" * 5000, None, "nesting", "right file"),
        (f"# {'.' * 80}]\nname{'.a' * 65} = 1", 2, "nesting", "right file"),
        ("#\n" * 33_000, None, "past the limit", "right file"),
        ('based_on = "british"\nstyle = "bars"', 2, "cannot be barred", "lattice = false"),
        ('based_on = "barred"\nmax_blocks = 4', 2, "no blocks to count", "remove"),
        ('based_on = "american"\nlattice = true', 2, "half of each word", "unchecked_share"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_has_its_line_cause_and_remedy(text, line, cause, hint):
    with pytest.raises(InputError) as caught:
        load(text)
    [fault] = caught.value.faults
    assert (fault.path, fault.line) == ("mine.toml", line)
    assert cause in fault.cause and hint in fault.hint


def test_all_bad_keys_are_told_at_once():
    with pytest.raises(InputError) as caught:
        load("latice = true\nname = 3")
    assert [fault.line for fault in caught.value.faults] == [1, 2]


def test_only_the_first_of_very_many_bad_keys_are_told():
    with pytest.raises(InputError) as caught:
        load("".join(f"k{n} = 1\n" for n in range(5000)))
    assert [fault.line for fault in caught.value.faults] == list(range(1, 51))


def test_an_unknown_name_lists_the_known():
    with pytest.raises(InputError, match="american, british, barred"):
        load_rules("amercan")
