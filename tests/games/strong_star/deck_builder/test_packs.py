"""Card packs."""

import re

import pytest
from PIL import Image

from engine.catalogue.inspection import inspect_installed, inspect_path
from engine.catalogue.library import Library
from engine.host import local
from engine.screens.opening import open_files
from engine.storage.save import parse_save
from games.strong_star import GAME
from tests.games.strong_star.deck_builder.test_deck_files import BOX

KAZOO = """format: 1
grooves:
  kazoo_solo:
    name: Kazoo Solo
    effects: [{do: damage, n: 2, to: enemy}]
"""
TOUGHER = "format: 1\nstars:\n  Tempo Nova: {health: 41}\n"


@pytest.fixture
def packs(home):
    (folder := home / "mods/strong-star/packs").mkdir(parents=True)
    return folder


def opened(home, packs, **texts):
    for name, text in texts.items():
        (packs / f"{name}.yaml").write_text(text)
    return Library([GAME], None, home).open(GAME)


def test_packs_add_cards_and_change_only_what_they_mention(home, packs):
    edition = opened(home, packs, a=KAZOO, b=TOUGHER)
    pool, before = edition.content.pool, BOX.pool.stars["tempo_nova"]
    assert (edition.notices, edition.modded) == ((), True)
    assert set(pool.ids) == {*BOX.pool.ids, "kazoo_solo"}
    assert vars(pool.stars["tempo_nova"]) == vars(before) | {"health": 41}


def test_a_clash_names_both_files_and_costs_only_the_second(home, packs):
    edition = opened(home, packs, a=KAZOO, b="\n" + KAZOO.replace("n: 2", "n: 9"), c=TOUGHER)
    (fault,) = edition.notices
    assert str(fault).startswith(f"{packs / 'b.yaml'}:4: the card 'kazoo_solo' is also in")
    assert f"{packs / 'a.yaml'}:3" in str(fault)
    assert edition.content.pool.grooves["kazoo_solo"].effects[0].n == 2
    assert edition.content.pool.stars["tempo_nova"].health == 41
    found = inspect_installed(Library([GAME], None, home))
    assert [str(each) for each in found if not isinstance(each, str)] == [str(fault)]


@pytest.mark.parametrize(
    ("text", "line", "problem"),
    [
        (KAZOO.replace("Kazoo Solo", "RIMSHOT"), 3, "is the name of 'rimshot'"),
        (KAZOO.replace("kazoo_solo", "tempo_nova"), 3, "is a card of the pool's 'stars'"),
        (KAZOO.replace("damage", "damgae"), 5, "did you mean 'damage'"),
        (KAZOO.replace("grooves", "groves"), 2, "did you mean 'grooves'"),
        (KAZOO + "    picture: nowhere.jpg\n", 6, "there is no sprite 'nowhere.jpg'"),
        (KAZOO + "equipment:\n  kazoo_solo: {name: Kazoo, health: 2}\n", 7, "is also in"),
        (TOUGHER.replace("Tempo", "Tenpo"), 3, "did you mean 'tempo_nova'"),
        ("format: 1\nname: Empty\n", 1, "holds no card"),
    ],
)
def test_a_fault_has_its_line_and_leaves_the_pool_as_it_was(home, packs, text, line, problem):
    edition = opened(home, packs, a=text)
    (fault,) = edition.notices
    assert (fault.line, problem in fault.problem) == (line, True), fault
    assert edition.content.pool == BOX.pool


def test_a_pack_in_a_folder_shows_a_photograph_upright(rig, home, packs):
    (folder := packs / "Kim's cards").mkdir()
    photo, noted = Image.new("CMYK", (900, 300)), Image.Exif()
    noted[0x0112] = 6  # the camera was on its side
    photo.save(folder / "Kazoo.JPG", exif=noted)
    edition = opened(home, folder, pack=KAZOO + "    picture: kazoo.jpg\n")
    picture = edition.content.pool.grooves["kazoo_solo"].picture
    assert rig.window.cache.load(picture, 90, 90).size == (30, 90)
    assert all(isinstance(found, str) for found in inspect_installed(rig.library))


def test_check_reads_a_pack_that_is_not_installed(tmp_path):
    Image.new("RGB", (30, 70)).save(tmp_path / "kazoo.jpeg")
    (path := tmp_path / "gift.yaml").write_text(KAZOO + "    picture: kazoo\n" + TOUGHER[10:])
    (said,) = inspect_path(path, Library([GAME]))
    assert said.endswith("adds kazoo_solo (Kazoo Solo), changes tempo_nova (Tempo Nova, 41 Health)")


def test_a_save_keeps_the_cards_of_a_pack_that_has_gone(home, packs):
    edition = opened(home, packs, a=TOUGHER)
    data = local.dealt(edition, edition.seat(["human", "easy"], 1, {})).encode()
    save, _ = parse_save(data, home, Library([GAME]))
    assert save.edition.content.pool.stars["tempo_nova"].health == 41


def test_a_dropped_pack_is_installed_once_with_its_picture(rig, home, tmp_path):
    rig.painting = False
    (tmp_path / "art").mkdir()
    Image.new("RGB", (30, 70)).save(tmp_path / "art/Kazoo.JPG")
    (path := tmp_path / "gift.yaml").write_text(KAZOO + "    picture: art/kazoo\n" + TOUGHER[10:])
    open_files(rig.shell, [path])
    assert rig.scene.texts[:2] == ("It adds Kazoo Solo.", "It changes Tempo Nova.")
    assert not (home / "mods").exists()
    rig.key("enter")
    open_files(rig.shell, [path])
    assert [card.id for card in rig.scene.pool.browsing.found(rig.scene.bench.cards)[:2]] == [
        "tempo_nova",
        "kazoo_solo",
    ]
    assert sorted(file.name for file in (home / "mods").rglob("*.*")) == ["Kazoo.JPG", "gift.yaml"]
    (path := tmp_path / "other.yaml").write_text(KAZOO)
    open_files(rig.shell, [path])
    assert re.match(r"other.yaml:3: .* is also in .*gift.yaml:3", rig.scene.texts[0])
