"""Hides a quiz's words among other letters."""

from cwkit.plugin import Generator, hookimpl


@hookimpl
def cwkit_generators() -> list[Generator]:
    """Offer nothing yet."""
    return []
