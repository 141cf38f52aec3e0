"""The designer `simple`: simulated annealing in pure Python."""

from collections.abc import Iterator

from cwkit.plugin import Designer, hookimpl, lazy


@hookimpl
def cwkit_designers() -> Iterator[Designer]:
    """Offer the designer."""
    yield Designer(
        "simple",
        lazy(f"{__name__}.annealer:design"),
        summary="Places blocks or bars where many words will fit, in pure Python",
    )
