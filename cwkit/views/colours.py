"""The colours of squares on paper, as `#rrggbb`."""

from cwkit.model.sheet import Gaps

BLACK = "#1a1a1a"
GAPS = {Gaps.GREY: "#cccccc", Gaps.WHITE: "", Gaps.BLACK: BLACK}
"""The grey is dark enough for most copiers to keep it."""
TINTS = (
    *("#ffefad", "#d6ecff", "#d9f5cc", "#ffdfe9", "#eee3ff", "#ffe4c9"),
    *("#c9f7f0", "#f3edd9", "#e2e6ff", "#eff8bd", "#ffe0da", "#e6f0ee"),
)
"""For the words of the solution phrase. In a grey copy they are far lighter than the gaps."""

_LEAST_BRIGHTNESS = 180
"""Of 255, for pencil to show."""


def lightened(colour: str) -> str:
    """Return a colour that can be written on."""
    channels = red, green, blue = bytes.fromhex(colour[1:7])
    brightness = 0.3 * red + 0.59 * green + 0.11 * blue
    if brightness >= _LEAST_BRIGHTNESS:
        return colour
    white = (_LEAST_BRIGHTNESS - brightness) / (255 - brightness)
    return "#" + bytes(round(value + (255 - value) * white) for value in channels).hex()
