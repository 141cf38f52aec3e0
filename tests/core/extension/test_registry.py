from types import SimpleNamespace

import pytest

import cwkit
from cwkit import Generator, PluginError, hookimpl
from cwkit.extension.registry import Registry, load_registry


def offering(*records):
    return SimpleNamespace(cwkit_generators=hookimpl(lambda: records))


def generator(name, **rest):
    return Generator(name, lambda problem, control: [], **rest)


def test_the_default_falls_back_and_says_so_once(notices):
    registry = Registry()
    registry.add(
        offering(generator("fast", priority=9, unavailable="no kernel"), generator("slow")), "p"
    )
    assert [registry.get(Generator).name for _ in range(2)] == ["slow", "slow"]
    assert [notice.hint for notice in notices] == ["no kernel"]
    with pytest.raises(PluginError, match="no kernel"):
        registry.get(Generator, "fast")


def test_an_unknown_name_lists_the_known_ones():
    registry = Registry()
    registry.add(offering(generator("b"), generator("a")), "p")
    with pytest.raises(cwkit.InputError, match="choose from a, b"):
        registry.get(Generator, "c")


HEADER = "from cwkit import Generator, hookimpl\n"


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("raise RuntimeError('cannot start')", "cannot start"),
        ("raise SystemExit(1)", "SystemExit"),
        ("@hookimpl\ndef cwkit_generator(): return []", "cwkit_generator"),
        ("def cwkit_generators(): return []", "@hookimpl"),
        ("@hookimpl\ndef cwkit_generators(extra): return []", "extra"),
        ("@hookimpl\ndef cwkit_generators(): yield 1 / 0", "ZeroDivisionError"),
        ("@hookimpl\ndef cwkit_generators(): yield 'mine'", "not a Generator"),
        ("@hookimpl\ndef cwkit_generators(): yield Generator('greedy', print)", "has taken"),
        (
            "@hookimpl\ndef cwkit_generators(): yield Generator('greedy', print)\n"
            "@hookimpl\ndef cwkit_readers(extra): return []",
            "extra",
        ),
        ("", "no hook"),
    ],
)
def test_a_faulty_plugin_is_named_and_stops_nothing(code, cause, tmp_path, monkeypatch, notices):
    module = f"a_{tmp_path.name}"
    (tmp_path / f"{module}.py").write_text(HEADER + code)
    (info := tmp_path / "faulty-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: faulty\nVersion: 1\n")
    (info / "entry_points.txt").write_text(f"[cwkit]\nfaulty = {module}\n")
    monkeypatch.syspath_prepend(tmp_path)
    registry = load_registry()
    (notice,) = notices
    assert '"faulty"' in notice.cause and cause in notice.cause
    assert registry.registration(Generator, registry.get(Generator, "greedy")).built_in
    assert registry.get(cwkit.Exporter, "text")


@pytest.mark.parametrize(("name", "priority"), [("nytpdf", 0), ("zpdf", 0), ("apdf", 500)])
def test_a_built_in_exporter_keeps_its_extension(install, notices, tmp_path, name, priority):
    install(
        cwkit.Exporter(
            name,
            lambda *_: [b"mine"],
            holds=cwkit.Feature.GRID,
            extensions=(".ipuz", ".mine"),
            priority=priority,
        )
    )
    (notice,) = notices
    assert '"ipuz" is used' in notice.cause and f"--format {name}" in notice.hint
    cwkit.write(cwkit.Grid(1, 1), [tmp_path / "a.ipuz", tmp_path / "a.mine"])
    assert [(tmp_path / x).read_bytes()[:1] for x in ("a.ipuz", "a.mine")] == [b"{", b"m"]


def test_no_two_built_in_exporters_tie_for_an_extension(registry):
    claims = [(end, x.priority) for x in registry.all(cwkit.Exporter) for end in x.extensions]
    assert len(claims) == len(set(claims))


def test_the_records_can_be_listed(install):
    install(generator("mine", priority=50))
    listed = [(x.record.name, x.plugin, x.built_in) for x in cwkit.list_plugins(Generator)]
    assert listed[2:] == [("mine", "test", False), ("greedy", "generators.greedy", True)]
    assert {"reader", "word list"} < {x.record.role for x in cwkit.list_plugins()}
