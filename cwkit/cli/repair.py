"""What `cwkit fill` and `cwkit suggest` say about the repairs of a finished puzzle."""

from collections.abc import Sequence

from cwkit import Change, FillSearch, Repair
from cwkit.cli.console import print_result, say
from cwkit.plugin import counted, printable


def say_changes(search: FillSearch, repairs: Sequence[Repair]) -> None:
    """Name the entries that each repair changes."""
    for number, repair in enumerate(repairs, 1):
        needs = "need clues" if repair.changes[1:] else "needs a clue"
        doubt = "" if repair.smallest else "; fewer may be possible"
        say(f"repair {number}: {_entries(repair)} changed and {needs}{doubt}")
        for change in repair.changes:
            say(f"  {_changed(search, change)}" + f" ({change.score})" * search.scored)


def print_replacements(search: FillSearch, repairs: Sequence[Repair]) -> None:
    """Print a word list, with what each word disturbs in a field that readers ignore."""
    for repair in repairs:
        own, *others = repair.changes
        most = "" if repair.smallest else "at most "
        disturbs = ", ".join(_changed(search, change) for change in others)
        remark = f"changes {most}{_entries(repair)}" + f": {disturbs}" * bool(others)
        print_result(f"{search.as_listed(own.new)};{own.score};{remark}\n".encode())


def _entries(repair: Repair) -> str:
    return counted(len(repair.changes), "entry", "entries")


def _changed(search: FillSearch, change: Change) -> str:
    return printable(
        f"{change.slot} {search.as_listed(change.old)} to {search.as_listed(change.new)}"
    )
