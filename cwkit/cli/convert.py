"""`cwkit convert`."""

from typing import Annotated

import typer

from cwkit.cli import options as shared

EXAMPLES = shared.examples("convert daily.puz daily.ipuz")


def convert(
    source: Annotated[str, typer.Argument(metavar="IN")],
    target: Annotated[str, typer.Argument(metavar="OUT")],
    format: shared.Format = None,
    solved: shared.Solved = False,
    strict: shared.Strict = False,
    font: shared.Fonts = None,
    reader: shared.From = None,
    language: shared.Language = None,
    encoding: shared.Encoding = None,
) -> None:
    """Convert or print a puzzle, quiz or grid."""
    import cwkit

    cwkit.convert(
        source,
        target,
        reader=reader,
        format=format,
        encoding=encoding,
        read_options=cwkit.ReadOptions(language=language or ""),
        options=shared.export_options([target], solved, font),
        strict=strict,
    )
