"""Gathers the licence of everything that PyInstaller has put into the application."""

import json
import re
import tomllib
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path
from typing import Final

import crates
from product import LICENCES, NAME, NOTICES, licence_text

from engine.content.credits import BUNDLED, Credit, libraries, of_assets, of_library, of_python
from engine.content.requirements import canonical, declared, names_in

_NATIVE: Final = tomllib.loads((LICENCES / "native.toml").read_text("utf-8"))
_PYTHON_ITSELF: Final = r"python[\d.]*(\.dll|\.dylib|\.so.*)?$"
# It may begin with a digit: mypyc puts a library's code in a module that is named by a hash.
_PACKAGE: Final = r"(?!_)\w+"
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
        raise SystemExit(f"{LICENCES / 'native.toml'} has no licence for {', '.join(unknown)}")
    found = [*_libraries(sources), of_python(), *of_assets(), *_native(sources)]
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
    return [package for package in owned if re.fullmatch(_PACKAGE, package)]


def _is(file: Path, pattern: str) -> bool:
    return bool(re.match(pattern, file.name.lower().removeprefix("lib")))


def _libraries(sources: set[Path]) -> Iterator[Credit]:
    for library in metadata.distributions():
        bundled = sources.intersection(Path(str(file.locate())) for file in library.files or ())
        if bundled and library.name != "novatable":
            yield _with_sources(library)
            if within := crates.credit_for(library, _compiled(bundled)):
                yield within


def _compiled(files: Iterable[Path]) -> list[Path]:
    return [file for file in files if re.search(r"\.(so|dll|dylib|pyd)\b", file.name.lower())]


def _with_sources(library: metadata.Distribution) -> Credit:
    credit, about = of_library(library), library.metadata
    places = [*about.get_all("Home-page", []), *about.get_all("Project-URL", [])]
    sources = [place for place in places if re.match(r"(?i)http|home|source|repo|code", place)]
    texts = ["\n".join(sources), credit.text]
    if re.search(r"LGPL.?3", credit.licence):  # which only adds to the GPL, and needs it beside
        texts.append(licence_text("standard/GPL-3"))
    text = credit.text and "\n\n".join(filter(None, texts))
    return credit._replace(licence=_TOOLS_TERMS.get(credit.name, credit.licence), text=text)


def _native(sources: set[Path]) -> Iterator[Credit]:
    compiled = _compiled(sources)
    for name, entry in _NATIVE.items():
        if any(_is(path, entry["files"]) for path in compiled):
            texts = [entry.get("notice"), *map(licence_text, entry["texts"])]
            yield Credit(name, "", entry["licence"], "\n\n".join(filter(None, texts)))
