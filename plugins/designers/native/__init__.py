"""The designer `native`: simulated annealing in C++. See docs/programmers/design-kernel.md."""

from collections.abc import Iterator
from importlib.util import find_spec

from cwkit.plugin import Designer, hookimpl, lazy


@hookimpl
def cwkit_designers() -> Iterator[Designer]:
    """Offer the designer, which is unavailable if cwkit was installed without a compiler."""
    built = find_spec(f"{__name__}._kernel") is not None
    yield Designer(
        "native",
        lazy(f"{__name__}.designer:design"),
        summary="Places blocks or bars where the best words will fit, from a C++ kernel",
        priority=100,
        unavailable=None if built else "install a C++ compiler, then install cwkit again",
    )
