"""Every file of a mod is used, or named with its cause."""

import shutil
from dataclasses import replace

import pytest
from PIL import Image

from engine.catalogue.library import Library
from engine.catalogue.mods import survey
from engine.content.source import DATA, ROOT, SPRITES
from games import CATALOGUE, push
from tests.engine.catalogue.modding import DECK, SQUARE, installed, lay
from tests.support import link


def faults(home, data=None, games=CATALOGUE):
    found = [fault for mod in survey(Library(games, data, home)) for fault in mod.faults]
    return [str(fault).replace("\\", "/").split("/mods/", 1)[-1] for fault in found]


STRAYS = {
    "my-mod/push/deck.yaml": "too deep in folders; move it to 'push/deck.yaml'",
    "push/push/deck.yaml": "too deep in folders; move it to 'push/deck.yaml'",
    "data/push/deck.yml": "move it to 'push/deck.yaml'",
    "assets/sprites/posters/push.png": "move it to 'posters/push.png'",
    "zip/astral-war/maps/mine/humans.tmx": "move it to 'astral-war/maps/mine/humans.tmx'",
    "push/deck.yaml.txt": "a second ending, '.txt'; rename it 'push/deck.yaml'",
    "push/deck.yaml.yaml": "a second ending, '.yaml'; rename it 'push/deck.yaml'",
    "push/face-red.svg.png": "a second ending",
    "push/deck.txt": "did you mean 'push/deck.yaml'?",
    "push/deck": "did you mean 'push/deck.yaml'?",
    "push/deck.json": "did you mean 'push/deck.yaml'?",
    "push/dek.yaml": "did you mean 'push/deck.yaml'?",
    "push/deck - Copy (2).yaml": "did you mean 'push/deck.yaml'?",
    "push/face-rde.svg": "did you mean 'push/face-red.svg'?",
    "pusj/deck.yaml": "the wrong folder; move it to 'push/deck.yaml'",
    "chess/lesson.yaml": "no game's folder; move it to 'astral-war/lesson.yaml' or 'push/les",
    "pusj/dek.yaml": "did you mean 'push/deck.yaml'?",
    "timing.yaml": "no game's folder; move it to 'space-dash/timing.yaml'",
    "deck.yaml": "move it to 'push/deck.yaml' or 'space-dash/deck.yaml' or",
    "space-rush/spy.svg": "the wrong folder; move it to 'rush/spy.svg'",
    "push/zebra.yaml": "'push/deck.yaml' or 'push/lesson.yaml'",
    "push/zebra.svg": "no data file names the sprite 'push/zebra'",
    "astral-war/third.tmx": "no data file or map names it",
    "chess/openings.yaml": "in no game's folder ('push' or",
    "cool-mod.zip": "an archive; unpack it",
    "sounds/win.wav": "sounds and fonts cannot be modded",
    "push/face-red.webp": "pictures must be SVG, PNG or JPEG",
}


@pytest.mark.parametrize("name", STRAYS)
def test_a_file_with_no_effect_is_named_with_its_cause(home, name):
    lay(home / "mods", {name: DECK})
    (fault,) = faults(home)
    assert fault.startswith(f"{name}: has no effect: ")
    assert STRAYS[name] in fault


def test_notes_and_the_files_of_tools_are_no_faults(home):
    names = [
        *("README", "push/ReadMe.md", "LICENSE.txt", "push/how I made it.txt", "CHANGELOG.md"),
        *("astral-war/maps.tiled-project", "astral-war/maps.tiled-session", "push/Thumbs.db"),
        *(".DS_Store", ".git/config", "__MACOSX/push/._deck.yaml", "push/deck.yaml~"),
        *("push/deck.yaml.bak", "push/face.xcf", "screenshot-1.png"),
    ]
    lay(home / "mods", dict.fromkeys(names, "Made for Ada."))
    assert survey(Library(CATALOGUE, home=home)) == []


def test_a_whole_copy_of_what_is_installed_is_all_in_use(home):
    shutil.copytree(DATA, home / "mods")
    shutil.copytree(SPRITES, home / "mods", dirs_exist_ok=True)
    assert faults(home) == []


def test_a_link_that_leads_out_or_nowhere_is_named(home, tmp_path):
    lay(tmp_path / "elsewhere", {"push/deck.yaml": DECK})
    (home / "mods").mkdir(parents=True)
    link(home / "mods/push", to=tmp_path / "elsewhere/push")
    link(home / "mods/space-rush", to=tmp_path / "gone")
    out, nowhere = faults(home)
    assert out.startswith("push: has no effect: it is a link that leads out of the folder")
    assert nowhere.endswith("a link to something that is not there")


def test_a_link_within_the_folder_is_followed(home):
    lay(home / "mods", {"second-try/deck.yaml": DECK})
    link(home / "mods/push", to="second-try")
    assert faults(home) == []
    assert Library(CATALOGUE, home=home).open(push.GAME).content.columns == 2


def test_a_file_that_another_hides_is_named_with_that_one(home, tmp_path):
    data = lay(tmp_path / "data", {"push/words.yaml": "format: 1"})
    files = {"push/deck.yaml": DECK, "push/deck.yml": DECK, "push/words.yaml": "format: 1"}
    lay(home / "mods", files | {"push/roll.svg": SQUARE, "push/roll.png": ""})
    hidden = [fault.partition(":")[0] for fault in faults(home, data) if "in its place" in fault]
    assert hidden == ["push/deck.yml", "push/roll.png", "push/words.yaml"]


@pytest.mark.parametrize("name", ["table/review.yaml", "table/words.yaml", "push/lesson.yaml"])
def test_a_mistake_in_any_file_that_is_read_is_named(home, name):
    lay(home / "mods", {name: "format: 1\nreview: [\n\n"})
    (fault,) = faults(home)
    assert fault.startswith(f"{name}:2: not valid YAML")


def test_the_rest_of_a_broken_mod_is_said_to_wait_for_it(home):
    files = {"push/deck.yaml": "format: 1\nrols: 1", "push/words.yaml": "format: 1"}
    lay(home / "mods", files | {"push/mine.svg": SQUARE, "push/wrds.yaml": ""})
    broken, picture, words, misspelt = faults(home)
    assert broken.startswith("push/deck.yaml:2: unknown key")
    assert picture == "push/mine.svg: is left out until deck.yaml is mended"
    assert words == "push/words.yaml: is left out until deck.yaml is mended"
    assert "did you mean 'push/words.yaml'" in misspelt


def test_a_damaged_picture_is_named_and_its_mod_still_plays(home):
    deck = DECK.replace("push/face-red", "art/mine")
    lay(home / "mods", {"push/deck.yaml": deck, "art/mine.svg": SQUARE[:40]})
    (fault,) = faults(home)
    assert fault.startswith("art/mine.svg:2: is cut short or damaged")
    assert Library(CATALOGUE, home=home).open(push.GAME).content.columns == 2


def test_a_replacement_that_cannot_be_loaded_gives_way_to_the_installed_picture(home):
    lay(home / "mods", {"posters/push.png": "GIF89a"})
    assert faults(home) == ["posters/push.png: is not a PNG or JPEG picture; export it as one"]
    assert Library(CATALOGUE, home=home).sprite("posters/push") == SPRITES / "posters/push.svg"


def test_a_maps_picture_can_be_replaced_by_another_kind(home):
    path = lay(home / "mods", {"astral-war/pictures/README": ""}) / "astral-war/pictures"
    Image.new("RGB", (9, 9)).save(path / "backdrop-humans.jpg")
    found = Library(CATALOGUE, home=home).sprite("astral-war/pictures/backdrop-humans.svg")
    assert (found, faults(home)) == (path / "backdrop-humans.jpg", [])


def test_a_players_deck_among_the_mods_is_known_for_what_it_is(home):
    deck = (ROOT / "tests/fixtures/format-1/decks/my-band.yaml").read_bytes()
    lay(home / "mods", {"strong-star/my-band.yaml": deck})
    assert "it is the Strong Star deck" in faults(home)[0]


def test_what_is_used_follows_from_what_a_game_reads(home):
    read = []

    def load(source):
        read[:] = [source.find(name).name for name in source.listing("push/extras", ".yaml")]
        return push.GAME.load(source)

    names = ["push/extras/b.yml", "Push/Extras/a.yaml", "push/extras/c.csv"]
    lay(home / "mods", dict.fromkeys(names, ""))
    assert len(faults(home)) == 3
    (fault,) = faults(home, games=[replace(push.GAME, load=load)])
    assert fault.startswith("push/extras/c.csv")
    assert read == ["a.yaml", "b.yml"]


def test_a_game_is_opened_anew_only_when_its_files_have_changed(home):
    library = Library(CATALOGUE, home=home)
    first = library.open(push.GAME)
    assert library.open(push.GAME) is first
    lay(home / "mods", {"push/deck.yaml": DECK})
    assert library.open(push.GAME).content.columns == 2
    lay(home / "mods", {"push/deck.yaml": DECK.replace("columns: 2", "columns: 04")})
    lay(home / "mods", {"table/words.yaml": "format: 1\nback: Return"})
    edition = library.open(push.GAME)
    assert (edition.content.columns, edition.phrases.say("back")) == (4, "Return")
    shutil.rmtree(home / "mods")
    assert library.open(push.GAME).content == first.content


def test_a_slip_under_data_while_the_program_runs_keeps_the_last_good_game(tmp_path):
    library = Library(CATALOGUE, lay(tmp_path, {"push/deck.yaml": DECK}))
    library.open(push.GAME)
    lay(tmp_path, {"push/deck.yaml": "[", "table/words.yaml": "[", "space-rush/deck.yaml": "["})
    edition = library.open(push.GAME)
    assert (edition.content.columns, edition.notices[0].line) == (2, 1)
    assert not library.open(library.game("space-rush")).modded


def test_a_mod_that_is_switched_off_gives_neither_data_nor_pictures(home):
    words = installed("space-rush/words.yaml").replace("Space Rush", "Moon Rush")
    pictures = dict.fromkeys(["posters/push.svg", "push/mine.svg", "rush/spy.svg"], SQUARE)
    mods = lay(home / "mods", {"push/deck.yaml": DECK, "space-rush/words.yaml": words} | pictures)
    library = Library(CATALOGUE, home=home)
    library.switch_off(["push"])
    assert library.open(push.GAME).content.columns == 3
    assert library.sprite("posters/push") == SPRITES / "posters/push.svg"
    assert library.sprite("push/mine") == mods / "push/mine.svg"  # a save may still name it
    assert library.sprite("rush/spy") == mods / "rush/spy.svg"
    library.switch_off(["space-rush"])
    assert library.open(push.GAME).content.columns == 2
    assert library.open(library.game("space-rush")).title == "Space Rush"
    assert library.sprite("rush/spy") == SPRITES / "rush/spy.svg"
