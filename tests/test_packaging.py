"""What the packages say of the program. `.packaging/try_package.py` tries the real ones."""

import importlib
import plistlib
import re
import sys
from fnmatch import fnmatchcase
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
    assert named | {"GPL-3"} == {path.stem for path in notices._TEXTS.glob("*.txt")}


def test_the_libraries_under_the_lgpl_stay_replaceable(script):
    assert {"pygame", "pytmx", "zeroconf"} <= set(script("notices").copyleft_packages())
