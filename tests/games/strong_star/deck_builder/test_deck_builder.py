"""The deck builder, driven by real input events."""

from dataclasses import replace

import pygame
import pytest

from engine.ui import sdl
from engine.ui.widgets.dialog import Dialog
from games.strong_star import GAME
from games.strong_star.deck_builder import try_out
from games.strong_star.deck_builder.browsing import ORDERS, USES
from games.strong_star.deck_builder.deck_files import DeckFiles
from games.strong_star.table import looks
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


def found(builder):
    return builder.pool.browsing.found(builder.bench.cards)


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
    rig.push_button(("answer", 1))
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


def test_the_pool_is_sorted_and_filtered_by_what_cards_do(rig):
    builder = open_builder(rig)
    rig.push_button("order")
    rig.push_button(("item", ORDERS.index("health")))
    healths = [card.health for card in found(builder)]
    assert healths == sorted(healths, reverse=True)
    assert next(iter(builder.board.pieces.values())).label == found(builder)[0].name
    rig.push_button("use")
    rig.push_button(("item", USES.index("heal")))
    healers = {c.id for c in builder.cards.values() if "heal " in builder.pieces.text.searched(c)}
    assert {card.id for card in found(builder)} == healers


def test_a_search_minds_no_accent_or_hyphen_and_puts_names_first(rig):
    builder = open_builder(rig)
    retype(rig, "search", "sólar windup")
    assert [card.id for card in found(builder)] == ["solar_wind_up"]
    rig.key("ctrl+a")
    rig.type("star")
    named = ["star" in card.name.lower() for card in found(builder)]
    assert named == sorted(named, reverse=True)
    assert set(named) == {True, False}
    rig.key("ctrl+a")
    rig.type("heal")
    healing = ["heal " in builder.pieces.text.searched(card) for card in found(builder)]
    assert (healing, healing[-1]) == (sorted(healing, reverse=True), False)


def test_a_trial_reports_each_rival_and_its_swap_is_made(rig, home, monkeypatch):
    monkeypatch.setattr(try_out, "DEALS", 1)
    monkeypatch.setattr(try_out, "ROUND", 8)
    monkeypatch.setattr(
        try_out, "play", lambda box, bouts, level: [b.deck.cards != DECK.cards for b in bouts]
    )
    DeckFiles(home, BOX).save(DECK)
    builder = open_builder(rig)
    rig.push_button("try")
    rig.until(lambda: builder.trial.done)
    assert {deck.name for deck in (BOX.decks | BOX.headliners).values()} <= set(texts(builder))
    assert any("from 0% to 100%" in text for text in filter(None, texts(builder)))
    out, into = builder.trial.advice.swap
    rig.push_button("swap")
    assert set(builder.bench.cards) ^ set(DECK.cards) == {out, into}
    assert builder.trial is None


@pytest.mark.parametrize("button", ["copy_code", "copy_list"])
def test_a_deck_goes_out_through_the_clipboard_and_comes_back_unsaved(rig, home, button):
    DeckFiles(home, BOX).save(DECK)
    builder = open_builder(rig)
    rig.push_button(button)
    rig.push_button("new")
    rig.key("ctrl+v")
    assert rig.scene is builder
    assert sorted(builder.bench.cards) == sorted(DECK.cards)
    assert (builder.bench.path, builder.bench.changed) == (None, True)


def test_a_guess_is_shown_and_a_paste_of_no_deck_changes_nothing(rig):
    builder = open_builder(rig)
    pygame.scrap.put_text("lazer harp, rimshot")
    rig.push_button("paste")
    assert rig.scene.texts == ("“lazer harp” was taken for Laser Harp.",)
    rig.key("enter")
    pygame.scrap.put_text("See you on Friday")
    rig.push_button("paste")
    assert builder.bench.cards == ["laser_harp", "rimshot"]
    assert "neither a deck’s code nor a list" in rig.director.notices[0]


def test_a_button_opens_the_decks_folder(rig, home, monkeypatch):
    opened = []
    monkeypatch.setattr(sdl, "open_url", lambda url: opened.append(url) or True)
    open_builder(rig)
    rig.push_button("folder")
    assert opened == [(home / "decks").resolve().as_uri()]


def test_every_star_is_told_whole_in_the_smallest_window(rig, monkeypatch):
    told = {}
    monkeypatch.setattr(
        looks, "write", lambda p, text, *how: told.update({text: looks.fits(p, text, *how[:2])})
    )
    rig.resize((1024, 640))
    builder = open_builder(rig)
    rig.painting = True
    rig.wait(500)
    rig.push_button(("page", 1))
    rig.wait(500)
    assert {builder.pieces.text.rules(builder.cards[key]) for key in BOX.pool.stars} <= set(told)
    assert [text for text, whole in told.items() if not whole] == []
