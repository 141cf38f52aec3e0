"""Long searches on Dask distributed. See docs/constructors/long-searches.md."""

from collections.abc import Iterator
from importlib.util import find_spec

from cwkit.plugin import Runner, hookimpl, lazy

_MISSING = 'install the extra cwkit[cluster], with `pip install ".[cluster]"` in a clone'


@hookimpl
def cwkit_runners() -> Iterator[Runner]:
    """Offer the runner, which needs the optional extra."""
    yield Runner(
        "dask",
        lazy(f"{__name__}.runner:start"),
        summary="A Dask scheduler and its workers",
        unavailable=None if find_spec("distributed") else _MISSING,
    )
