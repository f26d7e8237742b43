"""The strong decks, and what becomes of them under a mod."""

import shutil
from collections import Counter

import pytest

from engine.catalogue.lesson import load_lesson
from engine.catalogue.library import Library
from engine.content.errors import ContentError
from engine.core.match import Match
from engine.host.lesson import LessonHost
from engine.screens.match.lesson import open_lesson
from games.strong_star import GAME
from tests.games.strong_star.positions import FIRST_BOX, FIRST_DATA
from tests.rig import Rig, hosted_by
from tests.support import edition_of

BOX = edition_of("strong-star").content


def dealt(edition, decks, seed=1):
    setup = edition.seat(["normal"] * len(decks), seed, {"decks": ",".join(decks)})
    return [band.deck_id for band in Match(edition.rules(setup), seed).state.bands]


def with_mod(folder, **texts):
    (folder / "strong-star").mkdir(exist_ok=True)
    for name, text in texts.items():
        (folder / "strong-star" / f"{name}.yaml").write_text(text, "utf-8")
    return Library([GAME], folder).open(GAME)


def test_they_are_many_and_varied():
    decks = BOX.headliners.values()
    assert len(decks) >= 8
    assert all(deck.plan and deck.opening for deck in decks)
    assert {sum(card in BOX.pool.stars for card in deck.cards) for deck in decks} == {1, 2, 3}
    assert max(Counter(card for deck in decks for card in deck.cards).values()) <= len(decks) / 2


def test_the_seed_chooses_one_that_nobody_else_has():
    edition, named = edition_of("strong-star"), next(iter(BOX.headliners))
    tables = [dealt(edition, [named, "dealt", "headliner", "headliner"], n) for n in range(60)]
    assert all(table[1] in BOX.decks and len(set(table)) == 4 for table in tables)
    assert {key for table in tables for key in table[2:]} == BOX.headliners.keys() - {named}


def test_every_deck_of_the_first_pool_is_still_legal():
    for kind in ("stars", "grooves", "equipment"):
        assert getattr(FIRST_BOX.pool, kind).keys() <= getattr(BOX.pool, kind).keys()
    assert BOX.limits == FIRST_BOX.limits
    assert BOX.decks.keys() == FIRST_BOX.decks.keys()


@pytest.mark.parametrize(
    "names", [["cards"], ["decks"], ["cards", "decks"], ["cards", "decks", "lesson"]]
)
def test_a_mod_with_whole_files_of_the_first_release_opens(tmp_path, names):
    texts = {
        name: (FIRST_DATA / "strong-star" / f"{name}.yaml").read_text("utf-8") for name in names
    }
    edition = with_mod(tmp_path, **texts)
    box = edition.content
    assert not edition.notices
    assert (box.pool == FIRST_BOX.pool) == ("cards" in names)
    assert box.decks == FIRST_BOX.decks
    assert set(dealt(edition, ["headliner"] * 2)) <= set(box.headliners or box.decks)
    assert load_lesson(Library([GAME], tmp_path), GAME).steps


def test_a_lesson_that_the_cards_have_outgrown_gives_way_to_ours(home):
    shutil.copytree(FIRST_DATA, home / "mods", ignore=shutil.ignore_patterns("cards.*", "decks.*"))
    rig = Rig(home)
    open_lesson(rig.shell, GAME)
    assert hosted_by(rig.scene, LessonHost)


def test_a_mods_own_headliner_must_be_legal(tmp_path):
    text = "format: 1\nheadliners:\n  mine:\n    name: Mine\n    cards: [tempo_nva]\n"
    with pytest.raises(ContentError, match="did you mean 'tempo_nova'") as caught:
        with_mod(tmp_path, headliners=text)
    assert caught.value.line == 5


def test_a_players_deck_keeps_its_name_from_a_headliner(tmp_path):
    key, deck = next(iter(BOX.headliners.items()))
    (tmp_path / "decks").mkdir()
    for name in (key, "Headliner"):
        text = f"format: 1\nname: {name}\ncards: [{', '.join(BOX.decks['backlash'].cards)}]"
        (tmp_path / "decks" / f"{name}.yaml").write_text(text, "utf-8")
    edition = Library([GAME], None, tmp_path).open(GAME)
    assert dealt(edition, [key, "headliner"]) == [key, "headliner"]
    assert key in edition.content.own_decks
    assert edition.content.headliners[f"{key}_2"] == deck
