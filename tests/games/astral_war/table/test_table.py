"""Astral War's table, through real input events."""

import pygame
import pytest

from engine.screens.match.handover import Curtain
from engine.ui.widgets.dialog import Dialog
from games.astral_war.rules.actions import LAUNCH, Place
from games.astral_war.rules.state import ALL, LOADING
from tests.games.astral_war.positions import IDS, steps
from tests.rig import show_anew, truth


class Player:
    """Gives orders by mouse, in the letters of `scenes`."""

    def __init__(self, rig):
        self.rig = rig

    @property
    def table(self):
        return self.rig.table

    def sit(self, seats="human,easy", humans="", aliens="", **options):
        self.rig.painting = False
        state = truth(self.rig.sit("astral-war", seats, **options)).state
        for seat, holdings in enumerate((humans, aliens)):
            for holding in holdings.split():
                site = truth(self.table).rules.game_map.sites[IDS[holding[0]]]
                state.owners[site], state.amounts[site] = seat, int(holding[1:])
        show_anew(self.table)
        self.settle()
        return self

    def settle(self):
        rig, table = self.rig, self.table
        rig.until(lambda: rig.scene is not table or (table.live and table.settled))
        table.animator.finish()

    def at(self, zone):
        self.table.animator.finish()
        return self.table.board.box_of(zone).centre

    def drag(self, start, end):
        self.rig.drag(self.at(start), self.at(end))

    def send(self, lane):
        self.drag(f"body:{IDS[lane[0]]}", f"body:{IDS[lane[1]]}")

    def wheel(self, zone, notches):
        self.rig.move(self.at(zone))
        self.rig.post(pygame.MOUSEWHEEL, y=notches)

    def go(self):
        self.rig.push_button("go")
        self.settle()

    def has(self, text):
        return self.table.client.status.draft == steps(text)

    def follow(self, wanted):
        """Do what the table points at, until it points at Ready or Launch."""
        rig, table = self.rig, self.table
        for _ in range(80):
            table.animator.finish()
            start, end = table.table.point(table.client.view, table.board, wanted)
            if start == table.board.box_of("go"):
                return
            if end:
                rig.drag(start.centre, end.centre)
            else:
                rig.click(start.centre)
        raise AssertionError(f"the pointer never led to {wanted}")


@pytest.fixture
def player(rig):
    return Player(rig)


def test_a_whole_game_by_mouse_following_the_hints(player, rig):
    table = player.sit(limit="6").table
    while not truth(table).outcome:
        rig.key("h")
        rig.until(lambda: table.guide() is not None)
        hint = table.guide()
        player.follow(hint)
        placed = {step for step in table.client.status.draft if isinstance(step, Place)}
        assert placed <= set(hint)
        player.go()
        if isinstance(rig.scene, Dialog):
            rig.key("enter")
            player.settle()
    assert truth(table).state.captures[0] >= 2


def test_a_whole_game_by_keys(player, rig):
    table = player.sit("human,normal", limit="3").table
    while not truth(table).outcome:
        if table.client.view.phase != LOADING:
            rig.key("1")
            rig.tab_to(("zone", "lane:earth:clod"))
            rig.key("enter")
            rig.key("1")
            rig.key("-")
            rig.key("escape")
        rig.tab_to("go")
        rig.key("enter")
        player.settle()
    assert truth(table).state.amounts[truth(table).rules.game_map.sites["clod"]] == 5


def test_drags_between_bodies_use_the_greens_and_then_the_decoys(player):
    player.sit()
    for lane in ("pa", "ad", "pb", "be"):
        player.send(lane)
    assert player.has("pa all, ad all, pb, be")
    player.send("ac")
    assert player.table.said[0].startswith("All your craft are out")


def test_a_move_from_a_body_not_yet_won_is_given_to_green_2(player):
    player.sit().send("ad")
    player.send("pa")
    assert player.has("pa all, ad all")


def test_a_craft_goes_from_the_hangar_to_a_lane_to_another_and_back(player):
    player.sit().drag("hangar:0:1", "lane:earth:pebble")
    assert player.has("-, pa all")
    player.drag("mine:1", "lane:clod:earth")
    assert player.has("-, bp all")
    player.drag("mine:1", "lane:topaz:flint")
    assert player.table.said[0] == "Topaz is not yours, nor next to anything of yours"
    player.drag("mine:1", "hangar:0")
    assert player.has("-")


def test_cargo_is_set_by_the_wheel_and_by_chips(player, rig):
    player.sit(humans="p13").send("pa")
    player.wheel("mine:0", -2)
    assert player.has("pa 11")
    rig.click(player.at("mine:0"))
    for key, cargo in ((("-", 8), 3), (("+", 4), 7), ("least", 1), ("all", "all")):
        rig.push_button(key)
        assert player.has(f"pa {cargo}")
    player.wheel("mine:0", 1)
    assert player.table.said[0] == "There is no more than 13 on Earth"


def test_the_picker_follows_a_craft_that_it_turns_into_a_decoy(player, rig):
    player.sit().send("pa")
    rig.click(player.at("mine:0"))
    rig.push_button(("be", 2))
    assert player.has("-, -, pa")
    rig.push_button(("be", 1))
    assert player.has("-, pa all")


def test_undo_takes_back_one_gesture(player, rig):
    player.sit().send("pa")
    player.send("ad")
    player.wheel("mine:0", -1)
    for left in ("pa all, ad all", "pa all", "-"):
        rig.key("ctrl+z")
        assert player.has(left)


def test_while_loading_craft_swap_but_cannot_leave_their_lanes(player):
    player.sit().send("pa")
    player.drag("hangar:0:2", "lane:earth:clod")
    player.go()
    player.drag("mine:0", "hangar:0")
    assert player.table.said[0].startswith("The lanes are fixed")
    player.drag("mine:0", "mine:2")
    assert player.has("pb all, -, pa")
    player.drag("hangar:0:1", "mine:2")
    assert player.has("pb all, pa all")


def test_the_table_warns_of_an_open_planet_and_asks_before_launching(player, rig):
    player.sit(aliens="d3", orders="sealed")
    assert player.table.board.box_of("danger") is None
    player.send("pb")
    assert player.table.board.box_of("danger")
    rig.push_button("go")
    assert rig.scene.texts == ("Earth could be conquered: 3 could come from Slate against your 0.",)
    assert LAUNCH not in player.table.client.status.draft


def test_two_humans_plan_behind_the_curtain_and_watch_the_reveal_together(player, rig):
    table = player.sit("human,human").table

    def take_the_screen(seat):
        assert isinstance(rig.scene, Curtain)
        rig.key("enter")
        player.settle()
        assert table.client.view.viewer == seat
        assert table.client.view.desks[1 - seat] is None

    take_the_screen(0)
    player.send("pa")
    player.go()
    take_the_screen(1)
    assert table.board.box_of("craft:0") is None
    player.send("PA")
    player.go()
    assert [p.kind for p in table.board.pieces.values() if p.zone.startswith("craft:0")] == [None]
    player.go()
    take_the_screen(0)
    assert table.client.view.orders(0).plan[0][2] == ALL
    player.go()
    assert rig.scene.title == "Everyone may look"
    rig.key("enter")
    player.settle()
    take_the_screen(0)
    assert table.client.view.turn == 2
