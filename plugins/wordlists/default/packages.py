"""Finds the data of other packages without importing them, which loads nothing that is needed."""

from importlib.util import find_spec
from pathlib import Path

_ENDING = ".json.gz"


def package_folder(name: str) -> Path | None:
    """Return the folder of a package, if it is installed."""
    package = find_spec(name)
    return Path(package.origin).parent if package and package.origin else None


def package_file(name: str, path: str) -> Path:
    """Return a file of a package that must be installed."""
    if folder := package_folder(name):
        return folder / path
    raise ModuleNotFoundError(name)


def speech_files() -> dict[str, Path]:
    """Return pyspellchecker's counts of the words in subtitles, by language."""
    folder = package_folder("spellchecker")
    files = (folder / "resources").iterdir() if folder else ()
    return {file.name.removesuffix(_ENDING): file for file in files if file.name.endswith(_ENDING)}
