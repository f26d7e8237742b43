"""Whose work comes with the program, and on what terms. Nobody keeps this list: it is gathered."""

import json
import platform
import re
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib import metadata
from pathlib import Path
from typing import Final, NamedTuple

from engine.content.requirements import canonical, declared, names_in
from engine.content.source import ASSETS, ROOT

BUNDLED: Final = ROOT / "credits.json"  # which the build of an application writes

_LICENCE_FILE: Final = re.compile(r"licen[cs]e|copying|notice|lgpl", re.IGNORECASE)
_LONGEST_NAME: Final = 40  # of a licence: some libraries put its whole text in that field


class Credit(NamedTuple):
    name: str
    version: str
    licence: str
    text: str


def credits() -> list[Credit]:
    if BUNDLED.is_file():
        return [Credit(*entry) for entry in json.loads(BUNDLED.read_text("utf-8"))]
    return [*map(of_library, libraries()), of_python(), *of_assets()]


def libraries() -> list[metadata.Distribution]:
    """Those that the project asks for, and those that they ask for in turn."""
    found: dict[str, metadata.Distribution] = {}
    wanted = names_in(declared())
    for name in wanted:
        with suppress(metadata.PackageNotFoundError):  # it is for another system
            if canonical(name) not in found:
                library = found[canonical(name)] = metadata.distribution(name)
                wanted += names_in(library.requires or ())
    return [found[name] for name in sorted(found)]


def of_library(library: metadata.Distribution) -> Credit:
    files = [Path(str(file.locate())) for file in library.files or () if _is_licence(file)]
    text = _joined(path.read_text("utf-8", "replace") for path in files if path.is_file())
    return Credit(library.name, library.version, _licence_of(library, files), text)


def of_python() -> Credit:
    folders = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    files = (file for folder in folders for file in sorted(folder.glob("LICENSE*.txt")))
    text = _joined(file.read_text("utf-8", "replace") for file in files)
    return Credit("Python", platform.python_version(), "PSF-2.0", text)


def of_assets() -> Iterator[Credit]:
    """Each `NameOfIt-LICENCE.txt` beside the fonts, the music and so on."""
    for path in sorted(ASSETS.glob("*/*-*.txt")):
        name, _, licence = path.stem.partition("-")
        spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)
        yield Credit(spaced, "", licence, path.read_text("utf-8"))


def _is_licence(file: metadata.PackagePath) -> bool:
    named = _LICENCE_FILE.match(file.name) and file.suffix not in (".py", ".pyc", ".pyi")
    return bool(named) or file.parts[1:2] == ("licenses",)


def _joined(texts: Iterable[str]) -> str:
    return "\n\n".join(dict.fromkeys(text.strip("\n") for text in texts))


def _licence_of(library: metadata.Distribution, files: list[Path]) -> str:
    """From the most exact thing that it says of itself."""
    about = library.metadata
    stated = (about.get_all(key, [""])[0] for key in ("License-Expression", "License"))
    if name := next((name for name in stated if 0 < len(name) <= _LONGEST_NAME), None):
        return str(name)
    classes = [c for c in about.get_all("Classifier", []) if c.startswith("License ::")]
    named = [name.rpartition(":: ")[2].removesuffix(" License") for name in classes]
    filed = sorted({file.name.partition("-")[2] for file in files} - {""})  # LICENSE-MIT
    return ", ".join(named or filed)
