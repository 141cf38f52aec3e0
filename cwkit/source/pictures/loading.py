"""Makes a picture of a file's bytes, whatever its name says."""

from dataclasses import replace

from cwkit import limits
from cwkit.model.picture import Picture

_BEFORE_XML = b"\xef\xbb\xbf\xff\xfe\0 \t\r\n"


def load_picture(data: bytes, description: str = "") -> Picture:
    """Return the picture in a PNG, JPEG, GIF, WebP or SVG file, or raise `InputError`.

    A photo is turned upright, scaled down and rid of its metadata. A drawing loses its scripts
    and its links to other files, with a warning.
    """
    limits.PICTURE_SIZE.check(len(data))
    if data[:1000].lstrip(_BEFORE_XML).startswith(b"<"):
        from cwkit.source.pictures.svg import load
    else:
        from cwkit.source.pictures.raster import load
    return replace(load(data), description=" ".join(description.split()))
