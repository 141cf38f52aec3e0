"""`cwkit.export`: runs an exporter on what it can hold, and reports the rest as lost."""

from collections.abc import Sequence

from cwkit.errors import InputError
from cwkit.extension.options import configured
from cwkit.extension.records import Exporter, ExportOptions
from cwkit.extension.registry import blame, fault_of, installed
from cwkit.model.features import Feature, Loss
from cwkit.model.grid import Grid
from cwkit.model.puzzle import Puzzle
from cwkit.model.quiz import Quiz
from cwkit.notices import Notice, remark, report

Item = Puzzle | Quiz | Grid

_CONCERNS_CLUES = Feature.ANSWERS | Feature.CLUE_TEXTS | Feature.PICTURES
"""The losses that matter in a list to write clues on, which is used beside its puzzle."""


def export(
    items: Item | Sequence[Item],
    format: str,
    *,
    options: ExportOptions | None = None,
    strict: bool = False,
) -> list[bytes]:
    """Return the content of each file that `write` would make."""
    return run_exporter(items, installed().get(Exporter, format), options, strict, None)[0]


def run_exporter(
    items: Item | Sequence[Item],
    exporter: Exporter,
    options: ExportOptions | None,
    strict: bool,
    path: str | None,
) -> tuple[list[bytes], list[Loss]]:
    """Return the files' contents and the losses. Messages name the `path`."""
    from cwkit.writing.contradictions import refuse_contradictions
    from cwkit.writing.losses.adapting import adapt, describe, is_clue_list

    adapted = []
    lost: dict[Feature, Loss] = {}
    to_write_on = not strict
    for item in [items] if isinstance(items, Item) else items:
        whole = Puzzle.from_grid(item) if isinstance(item, Grid) else item
        if isinstance(whole, Puzzle):
            refuse_contradictions(whole)
        fitted, losses = adapt(whole, exporter)
        adapted.append(fitted)
        to_write_on = to_write_on and is_clue_list(whole, exporter)
        for loss in losses:
            first = lost.get(loss.feature)
            lost[loss.feature] = (
                first._replace(amount=first.amount + loss.amount) if first else loss
            )
    told = (x for x in lost.values() if not to_write_on or x.feature in _CONCERNS_CLUES)
    notices = [Notice(f"{exporter.name} cannot hold {describe(x)}", path) for x in told]
    if strict:
        hint = "choose another format, or leave out --strict"
        InputError.raise_all(notice._replace(hint=hint) for notice in notices)
    with blame(exporter, path):
        contents = list(configured(exporter).write(adapted, options or ExportOptions()))
    if not contents or not all(isinstance(content, bytes) for content in contents):
        raise fault_of(exporter, "did not return the bytes of one or more files", path)
    for notice in notices:
        report(notice)
    if to_write_on:
        back = f"cwkit convert PUZZLE OUT --clues {path or 'FILE'}"
        remark(f"this is a list to write clues on, without the grid; `{back}` puts them in")
    return contents, list(lost.values())
