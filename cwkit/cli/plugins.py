"""`cwkit plugins`."""

from cwkit.notices import printable


def plugins() -> None:
    """List the readers, generators, solvers, runners and exporters."""
    from cwkit.extension.registry import KINDS, installed, kind_name
    from cwkit.writing.output import print_bytes

    registry, lines = installed(), []
    for kind in KINDS:
        lines.append(f"{kind_name(kind).capitalize()}s")
        for record in registry.all(kind):
            extensions = " ".join(getattr(record, "extensions", ()))
            parts = [record.summary, extensions and f"({extensions})"]
            if record.unavailable:
                parts.append(f"[not available: {record.unavailable}]")
            plugin = registry.plugin_of(kind, record)
            lines.append(f"  {record.name:14} {plugin:13} {' '.join(filter(None, parts))}")
    print_bytes("".join(f"{printable(line)}\n" for line in lines).encode())
