"""The Rust crates that are compiled into a library, whose own licence files leave them out."""

import json
import re
import textwrap
import tomllib
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path
from typing import Final, NamedTuple

from product import LICENCES, licence_text

from engine.content.credits import Credit

_LIST: Final = LICENCES / "crates.toml"
# Where a crate offers a choice, the first of these is taken.
LICENCES_TAKEN: Final = ("Apache-2.0", "MIT", "BSD-3-Clause", "Zlib", "Unicode-3.0")
# Rust keeps the path of each source file that may panic, and so names most of its crates.
_SOURCE_PATH: Final = re.compile(rb"registry[/\\]src[/\\][\w.-]+[/\\]([\w-]+?)-(\d+\.\d+\.\d+)")


class Work(NamedTuple):
    """Crates that have their authors and their licence in common."""

    crates: list[str]
    authors: str
    licence: str


def credit_for(library: metadata.Distribution, compiled: Iterable[Path]) -> Credit | None:
    """None unless there is Rust in those files of the library's."""
    paths = (found for file in compiled for found in _SOURCE_PATH.findall(file.read_bytes()))
    if not (seen := {b" ".join(found).decode() for found in paths}):
        return None
    works = [*_by_its_own_account(library), *_listed(library.name)]
    if unknown := seen.difference(*(work.crates for work in works)):
        raise SystemExit(f"{_LIST} lacks {library.name}'s {', '.join(sorted(unknown))}")
    covered: dict[str, list[str]] = {licence: [] for licence in LICENCES_TAKEN}
    for work in (*works, *_listed("rust")):
        names = textwrap.fill(", ".join(work.crates), 80, break_on_hyphens=False)
        for licence in _taken(work):
            covered[licence].append(f"{names}\nCopyright {work.authors}")
    texts = {
        licence: "\n\n".join([f"UNDER {licence}:", *notices, licence_text(f"standard/{licence}")])
        for licence, notices in covered.items()
        if notices
    }
    preface = (
        f"These Rust crates go into {library.name}, on one system or another.\n"
        "Each is listed before the licence that it is used under."
    )
    text = "\n\n".join([preface, *texts.values()])
    return Credit(f"{library.name}'s crates", library.version, ", ".join(texts), text)


def _listed(name: str) -> list[Work]:
    return [Work(**entry) for entry in tomllib.loads(_LIST.read_text("utf-8")).get(name, ())]


def _by_its_own_account(library: metadata.Distribution) -> Iterator[Work]:
    """From the CycloneDX lists that a wheel may carry."""
    lists = (file for file in library.files or () if file.match("sboms/*.json"))
    for file in lists:
        for part in json.loads(file.read_text("utf-8")).get("components", ()):
            if part.get("purl", "").startswith("pkg:cargo/") and part.get("scope") != "excluded":
                authors = part.get("author") or f"The contributors to {part['name']}"
                licence = " AND ".join(each["expression"] for each in part.get("licenses", ()))
                yield Work([f"{part['name']} {part['version']}"], authors, licence)


def _taken(work: Work) -> Iterator[str]:
    """One licence from each part of an expression such as `(MIT OR Apache-2.0) AND Zlib`."""
    for part in work.licence.split(" AND "):
        offered = [name.strip("() ") for name in part.split(" OR ")]
        if not (known := [name for name in LICENCES_TAKEN if name in offered]):
            raise SystemExit(f"There is no text for the licence of {work.crates[0]}: {part}")
        yield known[0]
