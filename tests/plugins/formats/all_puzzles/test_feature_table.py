"""Keeps the table in docs/general/formats.md true. CWKIT_REFRESH=1 writes it anew."""

from pathlib import Path

from cwkit import Exporter, Feature, Quiz
from cwkit.writing.losses.adapting import holdings

ROOT = Path(__file__).parents[4]
PAGE = ROOT / "docs/general/formats.md"
TABLE = r"(?s)(?<=<!-- features -->\n).*(?=<!-- /features -->)"


def cell(exporter, feature):
    if feature is Feature.QUIZ_OPTIONS and exporter.takes is not Quiz:
        return ""
    if feature in holdings(exporter):
        return "✓"
    return "some" if feature is Feature.METADATA and exporter.metadata_keys else ""


def table(registry):
    """Exporters that hold the same share a column."""
    columns = {}
    for exporter in registry.all(Exporter):
        if registry.registration(Exporter, exporter).built_in:
            columns.setdefault(tuple(cell(exporter, f) for f in Feature), []).append(exporter.name)
    order = sorted(columns, key=lambda column: (-column.count("✓"), columns[column]))
    rows = [["Feature", *(", ".join(sorted(columns[column])) for column in order)]]
    rows.append(["---", *[":-:"] * len(order)])
    rows += [
        [f"`{f.name}`", *(column[place] for column in order)] for place, f in enumerate(Feature)
    ]
    return "".join(f"| {' | '.join(row)} |\n" for row in rows)


def test_the_table_is_what_the_exporters_declare(registry, generated):
    generated(PAGE, TABLE, table(registry))
