"""The generator `greedy`: pure Python, and short enough to read as a model for your own."""

from collections.abc import Iterator

from cwkit.plugin import Generator, hookimpl, lazy


@hookimpl
def cwkit_generators() -> Iterator[Generator]:
    """Offer the generator, which is the default only where the native one is missing."""
    yield Generator(
        "greedy",
        lazy(f"{__name__}.search:lay_out"),
        summary="Looser layouts, in pure Python",
        priority=10,
        takes_pins=True,
    )
