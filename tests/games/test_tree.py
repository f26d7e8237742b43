"""Every screen is one tree of labelled things."""

import pytest

from engine.ai.bot import Budget
from engine.ai.play_out import play_out
from engine.core.match import Match
from engine.screens.match.count_in import CountIn
from engine.screens.match.play import table_of
from engine.storage.save import Save
from engine.table.board import Piece
from engine.ui.painter import Painter
from engine.ui.widgets.looks import KeyCap, Label
from engine.ui.widgets.sheet import Shown
from games import CATALOGUE
from tests.support import edition_of, setup_of

every_game = pytest.mark.parametrize("game", CATALOGUE, ids=lambda game: game.id)


def tables(rig, game):
    """At a few points of a game, at the fewest seats and the most."""
    for seats in {game.seats[0], game.seats[-1]}:
        edition = edition_of(game.id)
        setup = setup_of(game.id, ",".join(["human"] + ["easy"] * (seats - 1)))
        match = Match(edition.rules(setup), 1)
        play_out(match, edition.bots(match.rules, setup), Budget(4))
        stops = [at for at in range(len(match.log)) if not (at and match.marks[at - 1].held)]
        for stop in stops[:: len(stops) // 4 + 1]:
            save = Save.of(edition, setup, match).up_to(stop, setup)
            rig.director.replace(table_of(rig.shell, save, None), keep=1)
            if rig.scene.stopped:
                rig.scene.overlay(CountIn).skip()
            yield rig.scene


def untold(rig, page, monkeypatch):
    """The words that the page's looks paint, outside any control, and that its tree lacks."""
    things = list(page.tree().walk())
    told = {text for thing in things for text in (thing.label, thing.value)}
    painted, paint = [], Painter.text
    missing = set()
    with monkeypatch.context() as spying:
        spying.setattr(
            Painter, "text", lambda p, s, *a, **k: painted.append(s) or paint(p, s, *a, **k)
        )
        for item in page.sheet.items:
            if not isinstance(item, Shown) or isinstance(item.look, KeyCap):
                continue
            holders = (t for t in things if t.key is not None and t.role not in ("seat", "zone"))
            if any(t.box.contains(item.box.centre) for t in holders):
                continue
            if isinstance(item.look, Label) and item.look.role is None:
                continue
            painted.clear()
            rig.window.cache.picture(item.look, int(item.box.w) + 3, int(item.box.h) + 3)
            zones = [t for t in things if t.role == "zone" and t.box.contains(item.box.centre)]
            missing |= {text for text in painted if text.strip()} - told - {z.label for z in zones}
    return missing


@every_game
def test_every_thing_at_a_table_is_labelled_and_every_word_is_told(rig, game, monkeypatch):
    for table in tables(rig, game):
        tree = table.tree()
        assert tree.label == table.client.edition.title
        assert [thing for thing in tree.walk() if not thing.label] == []
        assert untold(rig, table, monkeypatch) == set()


@every_game
def test_a_table_tells_its_prompt_and_each_seats_plate(rig, game):
    for table in tables(rig, game):
        things, words = list(table.tree().walk()), table.words
        assert [bool(thing.value) for thing in things if thing.role == "prompt"] == [True]
        plates = {thing.label for thing in things if thing.role == "plate"}
        assert plates == {words.label(seat) for seat in range(len(table.client.players))}


@every_game
def test_a_hidden_card_in_a_hand_has_its_owner(rig, game):
    for table in tables(rig, game):
        for thing in table.tree().walk():
            if thing.role == "piece" and thing.key[1][0].startswith("hand:"):
                seat = int(thing.key[1][0].split(":")[1])
                assert thing.owner in (table.words.label(seat), table.words.names[seat])


@every_game
def test_the_focus_reaches_all_that_can_be_used(rig, game):
    for table in tables(rig, game):
        stops = {control.key for control in table.focusable()}
        assert {control.key for control in table.board.controls} <= stops
        reached = {(p.group or p) for at, p in table.board.pieces.items() if ("piece", at) in stops}
        movable = [item for item in table.board.items if type(item) is Piece and item.movable]
        assert {(piece.group or piece) for piece in movable} <= reached


def test_a_score_is_a_labelled_number_in_its_seat(rig):
    table = rig.sit("push", "human,easy")
    rival = next(t for t in table.tree().walk() if t.role == "seat")
    assert list(rival.lines())[:3] == [
        'seat "Bolt"',
        '  plate "Bolt" = "Easy"',
        '  number "Points" = "0"',
    ]


def test_the_tree_shows_the_held_piece_its_targets_and_the_focus(rig):
    table = rig.sit("push", "human,easy", stacked={"deck": ["red_4", "blue_4"]})
    for key in ("space", "1", "space", "tab", "enter"):
        rig.key(key)
    states = {thing.label: thing.states for thing in table.tree().walk() if thing.key}
    assert "held" in states["blue 4"]
    assert (states["Column 1"], states["Column 2"]) == (("refuses",), ("takes", "focused"))


def test_what_a_panel_covers_leaves_the_tree(rig):
    table = rig.sit("space-rush", "human,easy")
    assert "Hand" in [thing.label for thing in table.tree().walk() if thing.box.y > 400]
    rig.key("b")
    assert "Hand" not in [thing.label for thing in table.tree().walk() if thing.box.y > 400]


@pytest.mark.parametrize("button", [None, "settings", "statistics", "replays", ("game", "push")])
def test_every_menu_is_named_and_tells_its_words(rig, button, monkeypatch):
    if button:
        rig.push_button(button)
    tree = rig.scene.tree()
    assert [thing for thing in tree.walk() if not thing.label] == []
    assert untold(rig, rig.scene, monkeypatch) == set()
    assert {c.key for c in rig.scene.focusable()} == {c.key for c in rig.scene.sheet.controls}
