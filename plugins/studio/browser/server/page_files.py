"""The page's own files. They are held in memory, so no address is ever looked up on the disk."""

from pathlib import Path

_FOLDER = Path(__file__).parents[1] / "page"
_MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


def page_files() -> dict[str, tuple[bytes, str]]:
    """Return each file's content and media type by its address. The page's own is `""`."""
    files = {
        path.relative_to(_FOLDER).as_posix(): (path.read_bytes(), _MEDIA_TYPES[path.suffix])
        for path in sorted(_FOLDER.rglob("*"))
        if path.suffix in _MEDIA_TYPES
    }
    links = "".join(f'<link rel="modulepreload" href="{x}">' for x in files if x.endswith(".js"))
    page = (_FOLDER / "index.html").read_text("utf-8").replace("</head>", f"{links}</head>")
    return {"": (page.encode(), "text/html"), **files}
