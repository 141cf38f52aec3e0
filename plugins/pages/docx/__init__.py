"""Writes a sheet as a Word document."""

from cwkit.plugin import Exporter, hookimpl


@hookimpl
def cwkit_exporters() -> list[Exporter]:
    """Offer nothing yet."""
    return []
