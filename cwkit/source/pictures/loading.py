"""`cwkit.load_picture`."""

from io import BytesIO

from cwkit.model.picture import Picture


def load_picture(data: bytes, description: str = "") -> Picture:
    """Return the picture in a PNG, JPEG, GIF, WebP or SVG file's bytes."""
    from PIL import Image

    image = Image.open(BytesIO(data))
    kind = Image.MIME[image.format or ""]
    return Picture(
        data=data, media_type=kind, width=image.width, height=image.height, description=description
    )
