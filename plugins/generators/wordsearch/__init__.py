"""The generator `wordsearch`: hides words among other letters.

See docs/teachers/word-searches.md.
"""

from collections.abc import Iterator

from cwkit import Style
from cwkit.plugin import Generator, hookimpl, lazy


@hookimpl
def cwkit_generators() -> Iterator[Generator]:
    """Offer the generator."""
    yield Generator(
        "wordsearch",
        lazy(f"{__name__}.search:hide"),
        summary="Word searches, for --style search",
        priority=100,
        styles=(Style.SEARCH,),
        takes_pins=True,
    )
