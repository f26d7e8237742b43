"""`check PATH` judges a file as the game would."""

import pytest

from engine.catalogue.inspection import inspect_installed, inspect_path
from engine.catalogue.library import Library
from engine.content.errors import ContentError
from engine.content.source import DATA
from games import CATALOGUE
from tests.engine.catalogue.modding import DECK, SQUARE, installed, lay
from tests.support import link


@pytest.fixture
def check(home):
    def check(path=None):
        library = Library(CATALOGUE, home=home)
        found = list(inspect_path(path, library) if path else inspect_installed(library))
        faults = [str(each) for each in found if isinstance(each, ContentError)]
        return "\n".join(each for each in found if isinstance(each, str)), faults

    return check


@pytest.mark.parametrize("path", ["", "push", "push/deck.yaml", "push/mine.svg", "push/README.md"])
def test_a_file_is_checked_with_the_pictures_of_its_mod(check, tmp_path, path):
    deck = DECK.replace("push/face-red", "push/mine")
    files = {"push/deck.yaml": deck, "push/mine.svg": SQUARE, "push/README.md": "# Mine: {"}
    said, faults = check(lay(tmp_path / "m", files) / path)
    assert (bool(said), faults) == (True, [])


@pytest.mark.parametrize("folder", ["m/strong-star", "Downloads"])
@pytest.mark.parametrize("name", ["cards.yaml", "decks.yaml"])
def test_files_that_were_changed_together_are_checked_together(check, tmp_path, folder, name):
    names = ("cards.yaml", "decks.yaml")
    files = {n: installed(f"strong-star/{n}").replace("tempo_nova", "tempo_prime") for n in names}
    said, faults = check(lay(tmp_path / folder, files) / name)
    assert (f"strong-star/{name}" in said, faults) == (True, [])


def test_a_good_file_fails_if_its_mod_is_left_out(check, tmp_path):
    lay(tmp_path, {"push/deck.yaml": DECK, "push/words.yaml": "["})
    cause, effect = check(tmp_path / "push/deck.yaml")[1]
    assert "words.yaml:1" in cause
    assert effect.endswith("deck.yaml: is left out until words.yaml is mended")


@pytest.mark.parametrize("path", [None, "", "mods", "mods/x", "mods/x/push/deck.yaml"])
def test_a_stray_in_the_mods_fails_by_whichever_path_it_is_checked(check, home, path):
    lay(home / "mods", {"x/push/deck.yaml": DECK})
    (fault,) = check(None if path is None else home / path)[1]
    assert "move it to 'push/deck.yaml'" in fault


@pytest.mark.parametrize("path", ["mods/push", "mods/push/deck.yaml"])
def test_a_good_file_fails_behind_a_link_that_the_game_would_not_follow(check, home, path):
    lay(home, {"elsewhere/deck.yaml": DECK, "mods/README": ""})
    link(home / "mods/push", to=home / "elsewhere")
    (fault,) = check(home / path)[1]
    assert "a link that leads out of the folder" in fault


@pytest.mark.parametrize("folder", ["home/maps/mine", "m/astral-war/maps/mine", "Downloads/mine"])
@pytest.mark.parametrize("name", ["", "humans.tmx", "aliens.tmx"])
def test_a_map_is_checked_with_its_other_half_wherever_it_lies(check, tmp_path, folder, name):
    halves = {n: installed(f"astral-war/maps/ring/{n}") for n in ("humans.tmx", "aliens.tmx")}
    path = lay(tmp_path / folder, halves) / name
    assert check(path)[1] == []
    lay(tmp_path / folder, {"aliens.tmx": halves["aliens.tmx"].replace(' x="', ' x="?', 1)})
    assert "aliens.tmx" in check(path)[1][0]


def test_a_link_to_itself_is_a_fault_and_no_crash(check, home):
    loop = lay(home / "mods/push", {"README": ""}) / "deck.yaml"
    link(loop, to="deck.yaml")
    assert len(check(loop)[1]) == len(check()[1]) == 1


def test_a_relative_path_finds_its_mod(check, tmp_path, monkeypatch):
    monkeypatch.chdir(lay(tmp_path / "push", {"dek.yaml": DECK}))
    for path in (".", "dek.yaml", "../push"):
        assert "did you mean 'push/deck.yaml'" in check(type(tmp_path)(path))[1][0]


INSTALLED = sorted(path.relative_to(DATA).as_posix() for path in DATA.glob("*/*.yaml"))


def test_loose_ratings_could_be_any_games(check, tmp_path):
    said, faults = check(lay(tmp_path, {"mine.yaml": installed("push/ratings.yaml")}) / "mine.yaml")
    assert ("it is right for each" in said, faults) == (True, [])


@pytest.mark.parametrize("name", [name for name in INSTALLED if "ratings" not in name])
def test_a_loose_copy_is_known_for_what_it_is(check, tmp_path, name):
    said, faults = check(lay(tmp_path, {"mine.yaml": installed(name)}) / "mine.yaml")
    assert (f": {name}, " in said, faults) == (True, [])


def test_a_loose_lessons_mistake_is_told_in_its_own_games_terms(check, tmp_path):
    lesson = installed("space-rush/lesson.yaml").replace("do: play", "do: plya", 1)
    (fault,) = check(lay(tmp_path, {"lesson.yaml": lesson}) / "lesson.yaml")[1]
    assert "did you mean 'play'?" in fault


def test_check_says_when_it_cannot_tell_the_game(check, tmp_path):
    lay(tmp_path, {"words.yaml": "format: 1\ntitle: Zzyzx"})
    said, faults = check(tmp_path / "words.yaml")
    assert ("cannot tell whose file this is" in said, faults) == (True, [])


def test_a_switched_off_mod_is_mentioned_and_its_faults_do_not_count(home):
    lay(home / "mods", {"push/deck.yaml": "["})
    library = Library(CATALOGUE, home=home)
    library.switch_off(["push"])
    findings = list(inspect_installed(library))
    assert findings[-1] == "push: its mod is switched off in the settings"
    assert all(isinstance(finding, str) for finding in findings)


def test_a_file_of_the_rivals_is_not_described_as_the_games_cards():
    (found,) = inspect_path(DATA / "push/rivals.yaml", Library(CATALOGUE))
    assert found.endswith("push/rivals.yaml, rivals 8")
