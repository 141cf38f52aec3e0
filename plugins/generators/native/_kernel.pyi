from collections.abc import Callable, Sequence

def lay_out(
    words: Sequence[str],
    *,
    phrase: str,
    barred: bool,
    max_rows: int,
    max_cols: int,
    seed: int,
    effort: int,
    seconds: float | None,
    threads: bool,
    report: Callable[[float], object],
    homes: Sequence[tuple[int, tuple[int, int, bool], bool]] = (),
) -> list[tuple[int, int, bool]] | None:
    """Return each word's row, column and whether it runs down, or None if nothing fitted.

    `effort` is in percent of the usual work; `seconds`, if given, replaces it. `report` gets the
    share done every few milliseconds, and stops the search by raising. Arguments that make no
    sense raise `ValueError`.

    Each of the `homes` is a word's index, the place that it should have, and whether it must.
    """
