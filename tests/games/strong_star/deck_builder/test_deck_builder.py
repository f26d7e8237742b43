"""The deck builder, driven by real input events."""

from dataclasses import replace

import pytest

from engine.ui.widgets.dialog import Dialog
from games.strong_star import GAME
from games.strong_star.deck_builder import try_out
from games.strong_star.deck_builder.deck_files import DeckFiles
from tests.games.strong_star.deck_builder.test_deck_files import BOX, DECK
from tests.games.strong_star.table.test_table import centre, piece, texts


def open_builder(rig):
    rig.painting = False
    rig.director.push(GAME.screens["decks"]()(rig.shell, GAME))
    rig.wait(300)
    return rig.scene


def retype(rig, field, text):
    rig.push_button(field)
    rig.key("backspace")
    rig.type(text)
    rig.wait(400)


def own_decks(rig):
    return rig.library.open(GAME).content.own_decks


def test_a_deck_is_dragged_together_named_saved_and_played(rig):
    builder = open_builder(rig)
    for card in DECK.cards:
        rig.push_button("save")
        assert builder.said[0] == "The deck must meet all four rules first"
        retype(rig, "search", builder.cards[card].name)
        rig.drag(piece(builder, "pool", card).box.centre, centre(builder, "deck"))
    retype(rig, "name", "../Riot {1}")
    rig.push_button("save")
    ((key, deck),) = own_decks(rig).items()
    assert (deck.name, deck.cards) == ("../Riot {1}", DECK.cards)
    assert (
        rig.sit("strong-star", "human,easy", decks=f"{key},dealt")
        .client.view.table.bands[0]
        .deck_id
        == key
    )


def test_the_pool_is_filtered_by_kind_and_searched_by_text(rig):
    builder = open_builder(rig)
    rig.push_button(("filter", 4))
    retype(rig, "search", "REPLACED weakest")
    assert {p.label for p in builder.board.pieces.values()} == {"Doomed Guitar", "Confetti Cannon"}


def test_the_unmet_rule_is_shown_and_a_fourth_star_is_refused(rig):
    builder = open_builder(rig)
    for card in list(BOX.pool.stars)[:4]:
        rig.click(piece(builder, "pool", card).box.centre)
        rig.wait(400)
    assert builder.said[0] == "A deck holds 3 Stars at most"
    assert "10 cards: it has 3" in texts(builder)


def test_cards_are_dragged_out_and_swapped_in_a_full_deck(rig, home):
    DeckFiles(home, BOX).save(DECK)
    builder = open_builder(rig)
    rig.drag(piece(builder, "pool", "tempo_nova").box.centre, centre(builder, "place:0"))
    rig.wait(500)
    rig.drag(centre(builder, "place:9"), centre(builder, "pool"))
    assert builder.bench.cards == ["tempo_nova", *DECK.cards[1:9]]


def test_a_deck_is_copied_and_deleted(rig, home):
    DeckFiles(home, BOX).save(DECK)
    open_builder(rig)
    rig.push_button("copy")
    rig.push_button("save")
    assert list(own_decks(rig)) == ["mine", "mine_copy"]
    rig.push_button("delete")
    rig.key("enter")
    assert list(own_decks(rig)) == ["mine"]


def test_a_ready_deck_is_never_changed_or_deleted(rig):
    builder = open_builder(rig)
    rig.push_button(("deck", 1))
    rig.push_button("delete")
    assert rig.scene is builder
    retype(rig, "name", "Bigger Bang")
    rig.key("escape")
    rig.key("ctrl+s")
    assert own_decks(rig)["bigger_bang"].cards == BOX.decks["big_bang"].cards


def test_leaving_with_changes_asks_first(rig):
    builder = open_builder(rig)
    rig.click(piece(builder, "pool", "tempo_nova").box.centre)
    rig.key("escape")
    assert isinstance(rig.scene, Dialog)
    rig.key("escape")
    assert (rig.scene, builder.bench.cards) == (builder, ["tempo_nova"])


def test_a_deck_with_a_missing_card_is_shown_and_can_be_mended(rig, home):
    DeckFiles(home, BOX).save(replace(DECK, cards=(*DECK.cards[:-1], "mic_drop")))
    builder = open_builder(rig)
    assert "Missing: mic_drop" in texts(builder)
    retype(rig, "search", "laser")
    rig.drag(piece(builder, "pool", "laser_harp").box.centre, centre(builder, "place:9"))
    rig.push_button("save")
    assert own_decks(rig)["mine"].cards[-1] == "laser_harp"


def test_a_folder_that_cannot_be_written_is_named_and_the_deck_stays_open(rig, home):
    builder = open_builder(rig)
    rig.push_button(("deck", 1))
    home.mkdir(exist_ok=True)
    (home / "decks").write_text("in the way")
    rig.push_button("save")
    assert rig.director.notices[0].startswith(f"Nothing can be saved in {home / 'decks'}")
    assert len(builder.bench.cards) == 10
    (home / "decks").unlink()
    assert rig.shell.store.unsaved() == []
    assert len(DeckFiles(home, BOX).read()[0].deck.cards) == 10


def test_a_trial_plays_each_ready_deck_and_ends_when_the_deck_changes(rig, home, monkeypatch):
    monkeypatch.setattr(try_out, "DEALS", 1)
    harmless = ("sunspot_sal", "dead_air", "stage_dive", "take_the_mic", "solar_wind_up")
    harmless += (
        "unplugged_blues",
        "runaway_metronome",
        "double_time",
        "fuzz_pedal",
        "grand_finale",
    )
    DeckFiles(home, BOX).save(replace(DECK, cards=harmless, opening=(), crowd_opening=()))
    builder = open_builder(rig)
    rig.push_button("try")
    rig.until(lambda: builder.trial.progress == 1)
    assert builder.trial.games == dict.fromkeys(BOX.decks, 2)
    assert builder.trial.overall[0] == pytest.approx(0, abs=0.25)
    rig.click(centre(builder, "place:0"))
    assert builder.trial is None
