"""Opens PNG, JPEG, GIF and WebP files with Pillow, within the limits on time and memory."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from io import BytesIO
from threading import Lock

from PIL import GifImagePlugin, Image, JpegImagePlugin, PngImagePlugin, WebPImagePlugin

from cwkit import limits
from cwkit.errors import CwkitError, InputError

_MOST_READS = 200_000
"""Pillow walks through chunks and padding in Python. The largest real files take a tenth."""
_LARGE_AREA = 8_000_000
"""Pixels. Decoding takes up to 16 bytes for each, so larger pictures wait for their turn."""
_SAVE_AGAIN = "open it in a picture program, and save it as PNG or JPEG"
# Each takes a pass over all pixels, or unpacks to a megabyte.
_SCAN = re.compile(rb"\xff\xda\0[\x08\x0a\x0c\x0e]")
_PACKED_CHUNKS = (b"iCCP", b"zTXt", b"iTXt")

_one_large = Lock()

# `Image.open` would apply a limit of its own to the size, by a warning.
_CLASSES: dict[bytes, Callable[[BytesIO], Image.Image]] = {
    b"\x89PNG": PngImagePlugin.PngImageFile,
    b"\xff\xd8\xff": JpegImagePlugin.JpegImageFile,
    b"GIF8": GifImagePlugin.GifImageFile,
    b"WEBP": WebPImagePlugin.WebPImageFile,
}


class _File(BytesIO):
    _reads = 0

    def read(self, size: int | None = -1) -> bytes:
        self._reads += 1
        if self._reads > _MOST_READS:
            raise OSError("the file is all padding")
        return super().read(size)


def area_of(data: bytes) -> int:
    """Return the number of pixels that a file's header states."""
    with _opened(data) as image:
        return image.width * image.height


@contextmanager
def decoding(data: bytes) -> Iterator[Image.Image]:
    """Give the picture, not yet decoded. Whatever fails within the block is put down to damage."""
    with _opened(data) as image:
        area, is_jpeg = image.width * image.height, image.format == "JPEG"
        is_scaled = is_jpeg and not image.info.get("progressive")  # while it is decoded
    (limits.JPEG_PIXELS if is_jpeg else limits.PICTURE_PIXELS).check(area)
    with _one_large if area > _LARGE_AREA and not is_scaled else nullcontext():  # noqa: SIM117
        with _opened(data) as image:
            yield image


@contextmanager
def _opened(data: bytes) -> Iterator[Image.Image]:
    start = data[8:12] if data.startswith(b"RIFF") else data[:4]
    kind = next((kind for sign, kind in _CLASSES.items() if start.startswith(sign)), None)
    if kind is None:
        raise InputError("this is no PNG, JPEG, GIF, WebP or SVG picture", hint=_SAVE_AGAIN)
    is_jpeg = kind is JpegImagePlugin.JpegImageFile
    limits.PICTURE_SCANS.check(
        len(_SCAN.findall(data)) if is_jpeg else sum(map(data.count, _PACKED_CHUNKS))
    )
    try:
        with kind(_File(data)) as image:
            yield image
    except (CwkitError, MemoryError):
        raise
    except Image.DecompressionBombError:
        raise limits.PICTURE_PIXELS.error() from None
    except Exception:  # Pillow's errors have no common class
        raise InputError("the picture is truncated or damaged", hint=_SAVE_AGAIN) from None
