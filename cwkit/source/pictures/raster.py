"""Writes a PNG, JPEG, GIF or WebP picture anew, as a small PNG or JPEG."""

from contextlib import suppress
from io import BytesIO
from zlib import crc32

from PIL import Image, ImageOps

from cwkit.model.picture import Picture
from cwkit.source.pictures.decoding import decoding

_LONGEST_SIDE = 640
"""Pixels. A page shows a picture at most 60 mm wide, which makes this 270 to the inch."""
_JPEG_QUALITY = 85
_LARGEST_PNG = 80_000
"""Bytes. An opaque picture that takes more is a photo, for which JPEG is far smaller."""
_COMMENT = b"cwkit %08x"
"""With a checksum, marks a JPEG that was written here, and would get worse if written again."""


def load(data: bytes) -> Picture:
    """Return the picture, or the first frame of an animation."""
    with decoding(data) as image:
        is_jpeg = image.format == "JPEG"
        if is_jpeg and _is_own_jpeg(image, data):
            return _picture(image, data, "image/jpeg")
        return _encoded(_prepared(image), is_photo=is_jpeg)


def _is_own_jpeg(image: Image.Image, data: bytes) -> bool:
    comment = image.info.get("comment")
    if not comment or max(image.size) > _LONGEST_SIDE:
        return False
    return bool(comment == _COMMENT % crc32(data.replace(comment, _COMMENT % 0, 1)))


def _prepared(image: Image.Image) -> Image.Image:
    """Return the picture small, upright, in sRGB or grey, and without metadata."""
    scale = _LONGEST_SIDE / max(image.size)
    image.draft(None, (max(1, int(image.width * scale)), max(1, int(image.height * scale))))
    profile = image.info.get("icc_profile")
    if image.mode.startswith("I"):  # 16 bits of grey, which `convert` would clip
        image = image.convert("I").point(lambda value: value / 257).convert("L")
    if image.has_transparency_data:
        image = image.convert("RGBA") if image.mode != "RGBA" else image
    elif image.mode in ("1", "P"):
        image = image.convert("L" if image.mode == "1" else "RGB")
    image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE), Image.Resampling.LANCZOS)
    with suppress(Exception):  # damaged metadata is no reason to refuse the pixels
        image = ImageOps.exif_transpose(image)
    if profile and image.mode != "L":
        image = _in_srgb(image, profile)
    is_opaque = image.mode != "RGBA" or image.getchannel("A").getextrema() == (255, 255)
    image = image.convert("RGB" if is_opaque and image.mode != "L" else image.mode)
    image.info = {}
    return image


def _in_srgb(image: Image.Image, profile: bytes) -> Image.Image:
    from PIL import ImageCms

    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    try:
        own, usual = ImageCms.getOpenProfile(BytesIO(profile)), ImageCms.createProfile("sRGB")
        return ImageCms.profileToProfile(image, own, usual, outputMode=mode) or image
    except ImageCms.PyCMSError:
        return image


def _encoded(image: Image.Image, is_photo: bool) -> Picture:
    file = BytesIO()
    if not is_photo:
        image.save(file, "PNG")
        if file.tell() <= _LARGEST_PNG or image.mode == "RGBA":
            return _picture(image, file.getvalue(), "image/png")
        file = BytesIO()
    image.save(file, "JPEG", quality=_JPEG_QUALITY, optimize=True, comment=_COMMENT % 0)
    data = file.getvalue().replace(_COMMENT % 0, _COMMENT % crc32(file.getvalue()), 1)
    return _picture(image, data, "image/jpeg")


def _picture(image: Image.Image, data: bytes, media_type: str) -> Picture:
    return Picture(data=data, media_type=media_type, width=image.width, height=image.height)
