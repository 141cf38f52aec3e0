"""Names for files, made of what users typed."""

import re
import unicodedata

_DEVICE = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\.|$)")
_MOST_BYTES = 150


def safe_name(text: str) -> str:
    """Return a name that is one ordinary file's on every system."""
    kept = (x if unicodedata.category(x)[0] in "LMN" or x in "._-" else " " for x in text)
    name = " ".join("".join(kept).split())
    name = name.encode()[-_MOST_BYTES:].decode(errors="ignore").strip(". ") or "puzzle"
    return f"_{name}" if _DEVICE.match(name) else name
