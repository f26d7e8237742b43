"""Maps that are double-clicked, or dropped on the window."""

import shutil

import pytest

from engine.content.source import DATA
from engine.screens.opening import open_files

INSTALLED = DATA / "astral-war"


@pytest.fixture
def opened(rig):
    """Gives the map that is then chosen."""
    rig.painting = False

    def opened(path):
        open_files(rig.shell, [path])
        return rig.scene.setup().options["map"]

    return opened


def own_maps(home):
    return sorted(path.relative_to(home / "maps").as_posix() for path in home.glob("maps/**/*.*"))


def test_an_installed_map_is_chosen_and_not_copied(opened, home):
    assert opened(INSTALLED / "maps/ring/aliens.tmx") == "ring"
    assert opened(INSTALLED / "humans.tmx") == "classic"
    assert own_maps(home) == []


def test_a_map_from_elsewhere_is_copied_once_under_a_free_name(rig, opened, home, tmp_path):
    folder = shutil.copytree(INSTALLED / "maps/skirmish", tmp_path / "Ring")
    (folder / "diary.txt").write_text("Not for copying")
    assert opened(folder / "humans.tmx") == opened(folder / "aliens.tmx") == "Ring 2"
    assert opened(home / "maps/Ring 2/humans.tmx") == "Ring 2"
    assert own_maps(home) == ["Ring 2/aliens.tmx", "Ring 2/humans.tmx"]
    rig.scene.start()
    assert rig.scene.client.edition.content.name == "Ring 2"


@pytest.mark.parametrize("half", ["humans.tmx", "aliens.tmx"])
def test_a_lone_half_joins_the_classic_map_and_brings_its_pictures(opened, home, tmp_path, half):
    folder = tmp_path / "ダウンロード (1)"
    shutil.copytree(INSTALLED / "pictures", folder / "pictures")
    shutil.copy(INSTALLED / "bodies.tsx", folder)
    text = (INSTALLED / half).read_text(encoding="utf-8") + "<!-- mine -->"
    (folder / "Mine+yours.TMX").write_text(text, encoding="utf-8")
    assert opened(folder / "Mine+yours.TMX") == "Mine yours"
    assert (home / "maps/Mine yours" / half).read_text(encoding="utf-8") == text
    assert "Mine yours/pictures/planet-" in " ".join(own_maps(home))


def test_a_faulty_map_is_explained_and_not_copied(rig, home, tmp_path):
    text = (INSTALLED / "humans.tmx").read_text(encoding="utf-8")
    (path := tmp_path / "cut.tmx").write_text(text[:900], encoding="utf-8")
    open_files(rig.shell, [path])
    assert rig.scene.texts[0].startswith("cut.tmx:")
    assert own_maps(home) == []
