"""The player's own decks."""

from dataclasses import replace

import pytest

from engine.catalogue.library import Library
from games.strong_star import GAME
from games.strong_star.deck_builder.deck_files import DeckFiles
from tests.support import edition_of

BOX = edition_of("strong-star").content
DECK = replace(BOX.decks["backlash"], name="Mine")


def opened(home):
    return Library([GAME], home=home).open(GAME)


def test_a_saved_deck_can_be_taken_by_any_seat(home):
    DeckFiles(home, BOX).save(DECK)
    edition = opened(home)
    assert edition.content.own_decks == {"mine": DECK}
    assert not edition.modded
    setup = edition.seat(["easy", "easy"], 1, {"decks": "solar_flare,Mine"})
    assert setup.options["decks"] == "solar_flare,mine"


@pytest.mark.parametrize(
    "name", ["../../up", "No", "1", "a, b", "{who}: #1", "夜の歌", "Backlash", "dealt", "CON", ","]
)
def test_any_typed_name_is_kept_as_text_and_names_no_file(home, name):
    assert DeckFiles(home, BOX).save(replace(DECK, name=name)) == home / "decks" / "deck-1.yaml"
    edition = opened(home)
    ((key, deck),) = edition.content.own_decks.items()
    assert deck.name == name
    assert key not in BOX.decks
    assert edition.seat(["easy"] * 2, 1, {"decks": f"{key},{key}"}).options["decks"].endswith(key)


def test_two_decks_of_one_name_are_both_kept(home):
    shelf = DeckFiles(home, BOX)
    assert shelf.save(DECK) != shelf.save(DECK)
    assert list(opened(home).content.own_decks) == ["mine", "mine_2"]


def test_a_deck_that_names_a_missing_card_is_reported_and_kept(home):
    path = DeckFiles(home, BOX).save(replace(DECK, cards=(*DECK.cards[:-1], "mic_drop")))
    written = path.read_text()
    edition = opened(home)
    (notice,) = edition.notices
    assert (notice.file, notice.problem) == (str(path), "unknown card 'mic_drop'")
    assert "mic_drop" in written.split("\n")[notice.line - 1]
    assert (edition.content.own_decks, path.read_text()) == ({}, written)


def test_a_file_that_is_no_deck_costs_no_other_deck(home):
    DeckFiles(home, BOX).save(DECK)
    (home / "decks" / "junk.yaml").write_bytes(b"\x00\x01: [")
    edition = opened(home)
    assert (list(edition.content.own_decks), len(edition.notices)) == (["mine"], 1)


def test_a_shared_deck_loads_however_it_was_saved(home):
    cards = ", ".join(card.replace("_", " ").title() for card in DECK.cards)
    (home / "decks").mkdir(parents=True)
    text = f"Format: 1\r\nName: Gift\r\nCards: [{cards}]\r\n\t\r\n"
    (home / "decks" / "Gift.YML").write_bytes(text.encode("utf-16"))
    assert opened(home).content.own_decks["gift"].cards == DECK.cards
