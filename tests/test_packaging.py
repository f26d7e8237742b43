"""What the packages say of the program. `.packaging/try_package.py` tries the real ones."""

import importlib
import json
import plistlib
import re
import sys
from fnmatch import fnmatchcase
from importlib import metadata
from pathlib import Path
from xml.etree import ElementTree

import pytest

from engine.catalogue.file_kinds import SHARED_GAME
from engine.content.source import ROOT
from games import CATALOGUE

PYGAMES_LIBRARIES = (
    *("SDL2.dll", "SDL2_mixer.dll", "libwebpdemux-2.dll", "freetype.dll", "libxmp.dll"),
    *("libSDL2-2.0.0.dylib", "libz.1.3.1.zlib-ng.dylib", "libsharpyuv.0.1.2.dylib"),
    *("libSDL2-2-50d19f93.0.so.0.3200.10", "libasound-2b3a3662.so.2.0.0"),
)


@pytest.fixture
def script(monkeypatch):
    monkeypatch.setattr(sys, "path", [str(ROOT / ".packaging"), *sys.path])
    return importlib.import_module


def test_every_ending_that_a_package_names_is_one_that_opens(script):
    product = script("product")
    named = {*(kind.ending for kind in product.FILE_TYPES), *product.BORROWED_ENDINGS}
    games = {ending for game in CATALOGUE for kind in game.opens for ending in kind.suffixes}
    assert {f".{ending}" for ending in named} <= {SHARED_GAME, ".json", *games}


def test_linux_claims_a_stored_game_and_no_other_json(script, rig):
    types = ElementTree.fromstring(script("linux").mime_types())
    patterns = [glob.get("pattern") for glob in types.iterfind(".//{*}glob")]

    def claimed(name):
        return any(fnmatchcase(name, pattern) for pattern in patterns)

    for game in CATALOGUE:
        (slot := rig.shell.saved_games.new_slot(game.id)).let_go()
        assert claimed(slot.path.name)
    others = "package.json", "push.json", "log-20270102-120000-abcdef.json", "deck-1.yaml"
    assert not any(map(claimed, others))


def test_macos_owns_only_our_endings_and_may_find_tables(script):
    info = plistlib.loads(plistlib.dumps(script("macos").INFO))
    owned = [kind for kind in info["CFBundleDocumentTypes"] if kind["LSHandlerRank"] == "Owner"]
    exported = [[kind["UTTypeIdentifier"]] for kind in info["UTExportedTypeDeclarations"]]
    assert [kind["LSItemContentTypes"] for kind in owned] == exported
    source = (ROOT / "engine/net/nearby.py").read_text("utf-8")
    assert info["NSBonjourServices"] == re.findall(r'"(_\w+\._tcp)\.local', source)


def test_a_shared_library_with_no_licence_stops_the_build(script):
    notices = script("notices")
    assert all(notices.is_accounted_for(Path(name)) for name in PYGAMES_LIBRARIES)
    with pytest.raises(SystemExit, match=r"no licence for libreadline\.so\.8"):
        notices.gather([], [Path("libreadline.so.8")])


def test_every_text_that_the_notices_name_is_there_and_no_other(script):
    notices = script("notices")
    named = {text for entry in notices._NATIVE.values() for text in entry["texts"]}
    named |= {f"standard/{name}" for name in ("GPL-3", *script("crates").LICENCES_TAKEN)}
    folder = script("product").LICENCES
    assert {folder / f"{name}.txt" for name in named} == set(folder.rglob("*.txt"))


@pytest.fixture
def credit_for(script, tmp_path):
    """That of a wheel whose compiled file names one crate, and whose own list has the `parts`."""

    def make(name, crate, *parts):
        (about := tmp_path / f"{name}-1.dist-info").joinpath("sboms").mkdir(parents=True)
        (about / "METADATA").write_text(f"Name: {name}\nVersion: 1\n")
        (about / "RECORD").write_text(f"{about.name}/sboms/rust.json,,\n")
        (about / "sboms/rust.json").write_text(json.dumps({"components": parts}))
        (compiled := tmp_path / "rust.pyd").write_text(rf"C:\registry\src\index-1\{crate}\lib.rs")
        return script("crates").credit_for(metadata.PathDistribution(about), [compiled])

    return make


def crate(name, licence, **facts):
    licences = [{"expression": licence}]
    return {"name": name, "version": "1.2.3", "purl": "pkg:cargo/", "licenses": licences, **facts}


def test_each_crate_comes_before_the_text_of_each_licence_that_it_needs(credit_for):
    both = crate("two-fold", "(MIT OR Apache-2.0) AND Zlib", author="Its maker")
    tool = crate("tool", "GPL-3.0", scope="excluded")
    credit = credit_for("wheel", "two-fold-1.2.3", both, tool)
    assert credit.licence == "Apache-2.0, MIT, Zlib"  # MIT for a part of Rust's own library
    _, apache, mit, zlib = credit.text.split("\nUNDER ")
    notice = "two-fold 1.2.3\nCopyright Its maker"
    assert [notice in part for part in (apache, mit, zlib)] == [True, False, True]
    assert "END OF TERMS AND CONDITIONS" in apache
    assert "must not be misrepresented" in zlib


def test_a_wheel_with_no_list_of_its_crates_has_ours(credit_for):
    assert "zbus 5.11.0" in credit_for("accesskit", "zbus-5.11.0").text


@pytest.mark.parametrize(
    ("name", "found", "parts", "told"),
    [
        ("accesskit", "zbus-9.0.0", [], "lacks accesskit's zbus 9.0.0"),
        ("wheel", "rare-1.2.3", [crate("rare", "MIT AND EUPL-1.2")], "rare 1.2.3: EUPL-1.2"),
    ],
)
def test_a_crate_with_no_licence_stops_the_build(credit_for, name, found, parts, told):
    with pytest.raises(SystemExit, match=told):
        credit_for(name, found, *parts)


def test_a_module_that_only_compiled_code_imports_is_bundled(script, monkeypatch):
    owned = ("openskill", "662d74__mypyc", "openskill.libs", "__pycache__")
    owners = {name: ["openskill"] for name in owned}
    monkeypatch.setattr(metadata, "packages_distributions", lambda: owners)
    assert script("notices").declared_packages() == ["openskill", "662d74__mypyc"]


def test_the_libraries_under_the_lgpl_stay_replaceable(script):
    assert {"pygame", "pytmx", "zeroconf"} <= set(script("notices").copyleft_packages())
