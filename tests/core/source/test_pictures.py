import random
import struct
import zlib
from base64 import b64encode
from io import BytesIO

import pytest
from PIL import Image, ImageCms

from cwkit import InputError, load_picture

NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'


def svg(body, size='viewBox="0 0 20 10"'):
    return f"<svg {NAMESPACES} {size}>{body}</svg>".encode()


def pixels(picture):
    return Image.open(BytesIO(picture.data))


def is_red(picture, x, y):
    red, _, blue = pixels(picture).convert("RGB").getpixel((x, y))
    return red > 200 and blue < 110


@pytest.mark.parametrize(
    ("format", "mode", "kind"),
    [
        ("PNG", "RGB", "png"),
        ("PNG", "P", "png"),
        ("PNG", "RGBA", "png"),
        ("GIF", "P", "png"),
        ("WEBP", "RGB", "png"),
        ("JPEG", "RGB", "jpeg"),
        ("JPEG", "CMYK", "jpeg"),
    ],
)
def test_every_format_keeps_its_colours_and_loads_again_unchanged(image, format, mode, kind):
    picture = load_picture(image(format, mode=mode), " a\nflag ")
    assert (picture.media_type, picture.width, picture.height) == (f"image/{kind}", 40, 30)
    assert (is_red(picture, 5, 5), is_red(picture, 35, 5)) == (True, False)
    assert load_picture(picture.data, "a flag") == picture


@pytest.mark.parametrize("format", ["JPEG", "WEBP", "PNG"])
def test_a_photo_is_upright_and_small_and_tells_no_place(image, format):
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010E: "at home"})
    picture = load_picture(image(format, (2000, 1000), exif=exif))
    assert (picture.width, picture.height) == pixels(picture).size == (320, 640)
    assert (is_red(picture, 300, 10), is_red(picture, 10, 630)) == (True, False)
    assert b"at home" not in picture.data and not pixels(picture).getexif()


def test_a_photo_in_a_png_becomes_a_jpeg_but_transparency_stays():
    def saved(mode):
        file = BytesIO()
        Image.frombytes(mode, (300, 300), random.Random(1).randbytes(360_000)).save(file, "PNG")
        return load_picture(file.getvalue())

    assert saved("RGB").media_type == "image/jpeg"
    assert pixels(saved("RGBA")).mode == "RGBA"


def test_a_jpeg_that_was_changed_since_it_was_loaded_is_written_anew(image):
    changed = load_picture(image("JPEG")).data + b"at home"
    assert b"at home" not in load_picture(changed).data


def test_sixteen_bits_of_grey_are_scaled():
    file = BytesIO()
    Image.new("I;16", (4, 4), 0x8000).save(file, "PNG")
    assert pixels(load_picture(file.getvalue())).getpixel((0, 0)) == 127


def test_a_colour_profile_is_applied_or_if_damaged_dropped(image):
    usual = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    for profile in (usual, b"damaged"):
        picture = load_picture(image("JPEG", icc_profile=profile))
        assert is_red(picture, 5, 5) and "icc_profile" not in pixels(picture).info


def test_a_huge_picture_is_refused_by_its_header(image):
    data = image()
    header = b"IHDR" + struct.pack(">II", 30_000, 30_000) + data[24:29]
    with pytest.raises(InputError, match="area of a PNG, GIF or WebP picture is past the limit"):
        load_picture(data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:])


@pytest.mark.parametrize("format", ["PNG", "JPEG", "GIF", "WEBP"])
def test_a_truncated_picture_is_refused(image, format):
    data = image(format, (200, 200))
    with pytest.raises(InputError, match="truncated or damaged"):
        load_picture(data[: len(data) * 2 // 3])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no PNG, JPEG"),
        (b"BM" + bytes(60), "no PNG, JPEG"),
        (b"<html><body/></html>", "web page"),
        (svg("<g>"), "damaged"),
        (svg("", size='width="100%"'), "no size"),
        (b'<!DOCTYPE svg [<!ENTITY a "b">]>' + svg("&a;"), "entities"),
        (svg("<g>" * 70 + "</g>" * 70), "nesting"),
        (svg('<image href="data:image/png;base64,AAAA"/>'), "no PNG, JPEG"),
        (svg("", size=f'viewBox="0 0 .{"0" * 320}1 .{"0" * 320}1"'), "no size"),
        (svg('<g transform="scale(1e30)"/>'), "its transform cannot be"),
        (svg('<image width="99999999999"/>'), "its width cannot be"),
        (svg(f"<g>{'>' * 600_000}</g>"), "size of an SVG drawing"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_picture_is_refused(data, cause):
    with pytest.raises(InputError, match=cause):
        load_picture(data)


def test_a_drawing_that_multiplies_itself_is_refused():
    groups = (f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 10 + "</g>" for n in range(9))
    with pytest.raises(InputError, match="length of an SVG drawing"):
        load_picture(svg('<rect id="g0"/>' + "".join(groups)))


@pytest.mark.parametrize(
    "body",
    [
        "<script>bad()</script>",
        '<h:script xmlns:h="http://www.w3.org/1999/xhtml">bad()</h:script>',
        '<rect onclick="bad()"/>',
        '<foreignObject><iframe src="bad"/></foreignObject>',
        '<image href="bad.png"/>',
        '<image href="#bad"/>',
        '<image xlink:href="data:image/svg+xml;base64,bad"/>',
        '<use xlink:href=" bad.svg#a"/>',
        '<filter><feImage href="file:///bad"/></filter>',
        '<rect fill="URL(bad.svg#a)"/>',
        r'<rect style="fill: \75rl(bad)"/>',
        '<style>@import "bad.css";</style>',
        "<style>@imp<!-- -->ort 'bad'; a{b:url( 'bad')}</style>",
        "<style>@imp<g/>ort 'bad';</style>",
    ],
)
def test_a_drawing_runs_and_loads_nothing(notices, body):
    picture = load_picture(svg(body + "<circle/>"))
    assert b"bad" not in picture.data and b"<circle" in picture.data
    assert [notice.cause.startswith("left out of the drawing") for notice in notices] == [True]


def test_links_and_animations_go_without_a_word():
    body = '<a href="javascript:bad()"><set attributeName="href" to="bad"/><circle/></a>'
    assert b"<a><circle /></a>" in load_picture(svg(body)).data


def test_a_drawing_keeps_what_draws(image):
    embedded = f'<image href="data:image/png;base64,{b64encode(image()).decode()}"/>'
    body = f'<style>.a{{fill:url(#b)}}</style><use href="#c"/><text>1 &lt; 2</text>{embedded}'
    picture = load_picture(svg(body, size='width="2in" height="72pt"'))
    assert (picture.width, picture.height) == (640, 320)
    kept = [b'viewBox="0 0 192 96"', b"url(#b)", b'href="#c"', b"1 &lt; 2", b"data:image/png"]
    assert all(part in picture.data for part in kept)
    assert load_picture(picture.data) == picture


def chunk(kind, content=b""):
    body = kind + content
    return struct.pack(">I", len(content)) + body + struct.pack(">I", zlib.crc32(body))


def test_a_picture_of_endless_parts_is_refused(image):
    png, jpeg = image(), image("JPEG", progressive=True)
    assert is_red(load_picture(jpeg), 5, 5)
    for data, cause in (
        (jpeg[:-2] + jpeg[jpeg.rindex(b"\xff\xda") : -2] * 100 + jpeg[-2:], "number of scans"),
        (png[:33] + chunk(b"iCCP", b"a\0\0") * 101 + png[33:], "packed chunks"),
        (jpeg[:2] + b"\xff" * 300_000 + jpeg[2:], "damaged"),
    ):
        with pytest.raises(InputError, match=cause):
            load_picture(data)


def levels(level):
    return '<g id="a0"/>' + "".join(level.format(n=n + 1, last=n) for n in range(6))


@pytest.mark.parametrize(
    "body",
    [
        levels('<pattern id="a{n}"><g fill="url(#a{last})">' + "<rect/>" * 10 + "</g></pattern>"),
        levels(
            "<style>/* b */ g > .c{n} {{fill: url(#a{last})}}</style>"
            + ('<pattern id="a{n}">' + '<rect class="b c{n}"/>' * 10 + "</pattern>")
        ),
        levels('<marker id="a{n}"><path marker="url(#a{last})" d="' + "l1 1" * 10 + '"/></marker>'),
        f'<path id="a" d="{"l1 1" * 20_000}"/>' + '<use href="#a"/>' * 200,
        f"<text>{'a' * 100_001}</text>",
        f"<style>a {'g ' * 20}{{fill: red}}</style>{'<g>' * 50}{'</g>' * 50}",
        '<filter><feTurbulence numOctaves="1e9"/></filter>',
    ],
    ids=["patterns", "styles", "markers", "long path", "text", "selector", "filter"],
)
def test_a_drawing_that_is_slow_to_draw_is_refused(body):
    with pytest.raises(InputError, match="length of an SVG drawing"):
        load_picture(svg(body))


def test_a_drawing_with_many_styles_and_arrows_is_accepted():
    styles = "".join(f".s{n}{{fill:url(#g{n})}}" for n in range(300))
    paints = "".join(
        f'<linearGradient id="g{n}"><stop/><stop/></linearGradient>' for n in range(300)
    )
    path = '<path class="s%d" marker-end="url(#m)" d="M0 0 l5 5 l2 1e-9"/>'
    shapes = "".join(path % (n % 300) for n in range(1500))
    body = f'<style>{styles}</style>{paints}<marker id="m"><path/></marker>{shapes}'
    assert load_picture(svg(body)).data.count(b"<path") == 1501


def test_the_pictures_within_a_drawing_share_one_limit(image):
    data = image()
    data = data[:8] + chunk(b"IHDR", struct.pack(">II", 5000, 5000) + data[24:29]) + data[33:]
    embedded = f'<image href="data:image/png;base64,{b64encode(data).decode()}"/>'
    with pytest.raises(InputError, match="area of all pictures in an SVG drawing"):
        load_picture(svg(embedded * 3))
