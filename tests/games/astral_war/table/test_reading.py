"""The map reads at a glance: nothing overlaps, and it says what a player needs to know."""

from itertools import combinations

import pytest

from engine.ai.bot import Budget
from engine.core.chance import Rng
from engine.screens.match.results.ending import Ending
from engine.table.board import Piece
from engine.ui.geometry import Box
from engine.ui.widgets.sheet import Shown
from games.astral_war.bots.levels import EasyBot
from games.astral_war.maps.choice import INSTALLED, board_of
from games.astral_war.rules.actions import LAUNCH
from games.astral_war.rules.map import Map
from games.astral_war.table.cards import ClashCard, ReachCard
from games.astral_war.table.fleet import Fleet, Ship
from games.astral_war.table.looks import Plaque
from games.astral_war.table.map_geometry import BADGE, MapGeometry
from tests.games.astral_war.positions import steps
from tests.games.astral_war.table.test_table import Player
from tests.rig import Rig, host_of, truth
from tests.support import edition_of

MAPS = [*INSTALLED, "random-1", "random-2", "ring+lopsided"]
# The map's frame in the smallest window, and in the flattest.
FRAMES = [Box(0, 0, 978, 670), Box(0, 0, 978, 590)]


@pytest.fixture
def small(home):
    rig = Rig(home, (1024, 640))
    yield rig
    rig.close()


def assert_apart(boxes, room):
    for name, box in boxes:
        assert box.overlap(room) == pytest.approx(box.w * box.h), f"{name} leaves the map"
    for (one, first), (other, second) in combinations(boxes, 2):
        assert not first.overlap(second), f"{one} overlaps {other}"


def on_the_map(board):
    for item in board.items:
        if isinstance(item, Piece) and not item.zone.startswith("hangar"):
            yield item.zone, item.box
        elif isinstance(item, Shown) and isinstance(item.look, Plaque | ClashCard | ReachCard):
            yield item.look, item.box


def said(table):
    return {thing.label: thing.value for thing in table.tree().walk()}


@pytest.mark.parametrize("name", MAPS)
def test_nothing_overlaps_at_any_step_of_a_game(small, name):
    table, rng, seen = Player(small).sit(map=name, limit="5").table, Rng(name), set()

    def look():
        boxes = list(on_the_map(table.board))
        assert_apart(boxes, table.board.box_of("map"))
        seen.update(type(what) for what, _ in boxes)

    while not truth(table).outcome:
        status = table.client.status
        *draft, closing = EasyBot(table.client.rules, 0, rng).choose(status.view, (), Budget())
        table.send(tuple(draft))
        table.animator.finish()
        small.move(rng.choice([z for z in table.board.zones if "body:" in z.name]).box.centre)
        look()
        table.send((closing,))
        small.until(lambda: table.staging.moment or (table.live and table.settled))
        look()
        small.painting = True
        small.window.draw()
        small.painting = False
        table.staging.end()
        small.until(lambda: truth(table).outcome or (table.live and table.settled))
    assert seen >= {Plaque, ClashCard, ReachCard}
    assert small.window.cache.cut_texts == set()


@pytest.mark.parametrize("room", FRAMES)
def test_every_body_is_named_and_all_eight_craft_fit_by_any_lane(room):
    content = edition_of("astral-war").content
    for number, name in enumerate([*INSTALLED, *(f"random-{seed}" for seed in range(30))]):
        board = board_of(content, name, 0)
        game_map = Map(board)
        geometry = MapGeometry(board, game_map, [body.name for body in game_map.bodies], room)
        assert all(box.w > BADGE[0] for box in geometry.plaques), name
        fixed = [((name, box), box) for box in (*geometry.bodies, *geometry.plaques)]
        for lane in game_map.lanes if name in INSTALLED else game_map.lanes[number % 9 :: 9]:
            ships = [Ship(s, lane[:: 1 - 2 * s], berth) for s in (0, 1) for berth in range(4)]
            stations = Fleet(geometry, ships).stations
            boxes = [(each.ship, box) for each in stations for box in each[2:] if box]
            assert_apart(fixed + boxes, room)


def test_the_sides_a_price_and_a_decoy_each_have_a_look_of_their_own(rig):
    table = Player(rig).sit(humans="c2", aliens="C2").table
    badges = {
        i.look.name: i.look.badge
        for i in table.board.items
        if type(getattr(i, "look", 0)) is Plaque
    }
    own, rival, price = badges["Flint"], badges["Shale"], badges["Ash"]
    assert own.text == rival.text == price.text == "2"
    assert (own.livery.angular, rival.livery.angular, price.livery) == (False, True, None)
    decoy = table.board.pieces["hangar:0:2", 0].look.sprite
    drawing = rig.library.source().sprite(decoy).read_text()
    assert own.livery.light in drawing
    assert rival.livery.light not in drawing


def test_pointing_at_a_body_says_who_can_reach_it(rig):
    player = Player(rig).sit(humans="p4 d6", aliens="P0 F9")
    rig.move(player.at("body:the_heart"))
    assert said(player.table)["Who can reach The Heart"] == (
        "You can get 6 there this turn, and 10 by the next."
        " Bolt can get 9 there this turn, and 9 by the next."
    )


def test_the_table_says_who_leads(rig):
    table = Player(rig).sit(humans="f0", aliens="A3").table
    assert {"You lead in income by 3", "Bolt leads in minerals by 3"} <= said(table).keys()


def test_the_planets_warning_comes_a_turn_early_and_goes_with_the_rash_plan(rig):
    player = Player(rig).sit(humans="p4 a9", aliens="G12")
    assert player.table.board.box_of("danger") is None
    player.send("ad")
    player.send("dg")
    assert any(text.startswith("Earth could fall next turn: 12") for text in said(player.table))
    rig.key("ctrl+z")
    rig.key("ctrl+z")
    assert player.table.board.box_of("danger") is None


def launched(rig, humans, aliens, orders, their_orders):
    table = Player(rig).sit("human,easy", humans, aliens, orders="sealed").table
    host_of(table).opponents.update = lambda *_: None
    table.overlays.remove(table.overlay(Ending))  # it would replay the game from its true start
    match = truth(table)
    match.drafts.clear()
    match.state.waiting = (0, 1)
    match.state.desks[1] = match.state.desks[0]
    assert match.submit(1, (*steps(their_orders), LAUNCH)) is None
    table.send((*steps(orders), LAUNCH))
    return table


def test_the_busiest_reveal_takes_four_seconds_at_most_and_ends_with_its_result(rig):
    table = launched(rig, "g13 f6", "F10 G11", "gX all, XG 4, pb, pa", "FX all, Gf 9, PB, PA")
    ms, shown = 0, None
    while table.client.frames or table.staging.moment:
        if table.staging.moment and not shown:
            shown = table.staging.moment, table.staging.news, said(table)
            bar = next(thing for thing in table.board.things() if thing.role == "prompt")
        rig.window.frame([], 16)
        ms += 16
    moment, news, things = shown
    assert 3000 < ms <= 4000
    assert bar.value == "Both sides collect their income."
    assert moment.text == (
        "You took The Heart and Citrine. You lost Topaz. You lost 6 minerals. Bolt lost 2 minerals."
    )
    assert (news, things["Income"]) == ("good", "4 → 8")
    assert things["Move 1 · two offers"] == "You take The Heart with 13 against 10."
    assert f"Last turn: {moment.text}" in said(table)


@pytest.mark.parametrize(
    ("humans", "aliens", "orders", "their_orders", "expected"),
    [
        ("A9", "", "AP all", "-, -, PB", ("good", "Conquest", "triumph")),
        ("", "a9", "-, -, pb", "ap all", ("bad", "Earth has fallen", "blow")),
        ("A9", "a9", "AP all", "ap all", ("aside", "Conquest", "aside")),
    ],
)
def test_a_conquest_looks_and_sounds_as_good_or_bad_as_it_is(
    rig, monkeypatch, humans, aliens, orders, their_orders, expected
):
    heard = []
    monkeypatch.setattr(rig.director.sounds, "play", heard.append)
    table = launched(rig, humans, aliens, orders, their_orders)
    rig.until(lambda: table.staging.moment)
    rig.painting = True
    rig.wait(1500)
    news, title, sound = expected
    assert (table.staging.news, table.staging.moment.title) == (news, title)
    assert {"triumph", "blow", "aside"} & set(heard) == {sound}
    assert rig.window.cache.cut_texts == set()


def test_the_key_gives_way_to_the_log(rig):
    table = Player(rig).sit().table
    assert "Reading the map" in said(table)
    rig.push_button("key")
    assert "Reading the map" not in said(table)
    assert table.board.log_box


def test_a_random_map_can_be_kept_from_the_table(rig, home):
    table = Player(rig).sit(map="random").table
    rig.push_button("keep")
    assert (home / "maps" / "kept-1" / "aliens.tmx").is_file()
    assert "This map is now kept-1, in your maps folder." in said(table)
    assert table.find("keep") is None


@pytest.mark.parametrize("winner", [0, 1])
def test_at_a_shared_screen_a_turn_is_told_as_its_winners_good_news(rig, winner):
    table = Player(rig).sit("human,human", "g13", "G13", orders="sealed").table
    table.overlays.remove(table.overlay(Ending))
    while not table.staging.moment:
        if rig.scene is not table:
            rig.key("enter")
        elif table.live:
            seat = table.client.status.viewer
            orders = ("gX all", "GX all")[seat] if seat == winner else ("pa 0", "PA 0")[seat]
            table.send((*steps(orders), LAUNCH))
        rig.wait(100)
    moment = table.staging.moment
    assert (moment.title, table.staging.news) == ("Good turn!", "good")
    assert moment.text == f"Player {winner + 1} took The Heart."
