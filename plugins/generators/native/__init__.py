"""The generator `native`: simulated annealing in a C++ kernel.

See docs/programmers/layout-kernel.md.
"""

from collections.abc import Iterator
from importlib.util import find_spec

from cwkit.plugin import Generator, hookimpl, lazy


@hookimpl
def cwkit_generators() -> Iterator[Generator]:
    """Offer the generator, which is unavailable if cwkit was installed without a compiler."""
    built = find_spec(f"{__name__}._kernel") is not None
    yield Generator(
        "native",
        lazy(f"{__name__}.generator:lay_out"),
        summary="The tightest layouts, from a C++ kernel",
        priority=100,
        takes_pins=True,
        unavailable=None if built else "install a C++ compiler, then install cwkit again",
    )
