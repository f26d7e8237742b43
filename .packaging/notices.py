"""Gathers the licence of everything that PyInstaller has put into the application."""

import json
import re
import tomllib
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path
from typing import Final

from product import HERE, NAME, NOTICES

from engine.content.credits import BUNDLED, Credit, libraries, of_assets, of_library, of_python
from engine.content.requirements import canonical, declared, names_in

_TEXTS: Final = HERE / "licences"
_NATIVE: Final = tomllib.loads((_TEXTS / "native.toml").read_text("utf-8"))
_PYTHON_ITSELF: Final = r"python[\d.]*(\.dll|\.dylib|\.so.*)?$"
_PILLOWS: Final = {"pillow.libs", "PIL"}  # its licence file covers all that its wheel holds
# Only these parts of the tools end up in the application, and they have terms of their own.
_TOOLS_TERMS: Final = {
    "pyinstaller": "GPL-2.0, bootloader exception",
    "pyinstaller-hooks-contrib": "Apache-2.0",
}
_PREFACE: Final = f"""\
{NAME} comes with the work of others, each under the terms below.

The libraries under the LGPL are not packed into the program. Each lies in the folder `_internal`
(on macOS in `Contents/Frameworks`), as Python source or as a shared library, and you may replace it
there with a version of your own. Each is unchanged, and its notice says where its source is.
"""


def declared_packages() -> list[str]:
    """Those that pyproject.toml names, which are bundled however the program imports them."""
    return _packages_of(names_in(declared()))


def copyleft_packages() -> list[str]:
    """The packages that must stay replaceable."""
    return _packages_of(each.name for each in libraries() if "GPL" in of_library(each).licence)


def gather(sources: Iterable[Path], shared: Iterable[Path]) -> list[Credit]:
    """`sources` is every file that is bundled, and `shared` the shared libraries among them."""
    sources = set(sources)
    if unknown := sorted(path.name for path in shared if not is_accounted_for(path)):
        raise SystemExit(f"{_TEXTS / 'native.toml'} has no licence for {', '.join(unknown)}")
    found = [*map(_with_sources, _owners_of(sources)), of_python(), *of_assets(), *_native(sources)]
    if bare := [credit.name for credit in found if not (credit.text and credit.licence)]:
        raise SystemExit(f"No licence was found for {', '.join(bare)}")
    return sorted(found, key=lambda credit: credit.name.lower())


def write(credits: list[Credit], folder: Path) -> list[Path]:
    """One file for the About tab, and one for people."""
    rule = "=" * 80
    parts = [
        f"{rule}\n{f'{name} {version}'.strip()} ({licence})\n{rule}\n\n{text}\n"
        for name, version, licence, text in credits
    ]
    (folder / BUNDLED.name).write_text(json.dumps(credits), "utf-8")
    (folder / NOTICES).write_text("\n".join([_PREFACE, *parts]), "utf-8")
    return [folder / BUNDLED.name, folder / NOTICES]


def is_accounted_for(library: Path) -> bool:
    patterns = [_PYTHON_ITSELF, *(entry["files"] for entry in _NATIVE.values())]
    return bool(_PILLOWS & set(library.parts)) or any(_is(library, each) for each in patterns)


def _packages_of(names: Iterable[str]) -> list[str]:
    wanted, owners = set(map(canonical, names)), metadata.packages_distributions()
    owned = (package for package, owner in owners.items() if wanted & {*map(canonical, owner)})
    return [package for package in owned if package.isidentifier() and package[0] != "_"]


def _is(file: Path, pattern: str) -> bool:
    return bool(re.match(pattern, file.name.lower().removeprefix("lib")))


def _owners_of(sources: set[Path]) -> Iterator[metadata.Distribution]:
    for library in metadata.distributions():
        files = (Path(str(file.locate())) for file in library.files or ())
        if library.name != "novatable" and not sources.isdisjoint(files):
            yield library


def _with_sources(library: metadata.Distribution) -> Credit:
    credit, about = of_library(library), library.metadata
    places = [*about.get_all("Home-page", []), *about.get_all("Project-URL", [])]
    sources = [place for place in places if re.match(r"(?i)http|home|source|repo|code", place)]
    texts = ["\n".join(sources), credit.text]
    if re.search(r"LGPL.?3", credit.licence):  # which only adds to the GPL, and needs it beside
        texts.append(_text("GPL-3"))
    if parts := sorted(set(_parts_of(library))):
        texts.append("\n".join(["By its own account it is built from:", *parts]))
    text = credit.text and "\n\n".join(filter(None, texts))
    return credit._replace(licence=_TOOLS_TERMS.get(credit.name, credit.licence), text=text)


def _parts_of(library: metadata.Distribution) -> Iterator[str]:
    for file in library.files or ():
        if file.parts[1:2] == ("sboms",) and file.suffix == ".json":
            for part in json.loads(file.read_text("utf-8")).get("components", ()):
                terms = [
                    each.get("expression") or each["license"].get("id", "")
                    for each in part.get("licenses", ())
                ]
                if any(terms):
                    yield f"{part['name']} {part.get('version', '')}: {', '.join(terms)}"


def _native(sources: set[Path]) -> Iterator[Credit]:
    compiled = [path for path in sources if re.search(r"\.(so|dll|dylib|pyd)\b", path.name.lower())]
    for name, entry in _NATIVE.items():
        if any(_is(path, entry["files"]) for path in compiled):
            texts = [entry.get("notice"), *map(_text, entry["texts"])]
            yield Credit(name, "", entry["licence"], "\n\n".join(filter(None, texts)))


def _text(name: str) -> str:
    return (_TEXTS / f"{name}.txt").read_text("utf-8").strip("\n")
