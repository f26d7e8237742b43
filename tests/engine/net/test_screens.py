"""Play with friends in the window, through real events. The other side is on a fake network."""

import shutil
from dataclasses import replace
from pathlib import Path

import pygame
import pytest

from engine.catalogue.library import Library
from engine.core.chance import Rng
from engine.core.rules import ONLOOKER
from engine.host import messages as m
from engine.net import packets as p
from engine.screens import launch
from engine.screens.friends.screen import FriendsScreen
from engine.screens.match.results import ResultsScreen
from engine.storage.friends import Customs
from engine.table.scene import TableScene
from games import CATALOGUE
from games.space_dash.rules.actions import Play
from games.strong_star.table.console import ASK
from tests import sixth_game
from tests.engine.catalogue.modding import DECK, SQUARE, lay
from tests.engine.net.evening import Evening
from tests.engine.net.party import QUICK, shared_library
from tests.monkey import Monkey
from tests.rig import Rig


def test_nothing_listens_until_a_table_is_hosted_and_it_all_stops_on_leaving(rig, evening):
    rig.wait()
    assert not evening.opened
    rig.push_button("friends")
    assert evening.line.searched and not evening.ether.listeners
    rig.key("enter")
    assert str(evening.invitation.code) in evening.told()
    guest = evening.join(name="Bo")
    rig.key("escape")
    rig.push_button(("answer", 1))
    evening.wait(100)
    assert guest.trouble == "table_closed" and not evening.ether.listeners
    assert len(rig.window.background) == 1


def test_a_host_sets_a_table_plays_is_interrupted_continues_and_has_a_rematch(rig, evening):
    rig.push_button(("game", "push"))
    rig.push_button(("opponent", "friend"))
    rig.push_button("start")
    guest, invitation = evening.join(name="Bo"), evening.invitation
    evening.wait(100)
    assert 'seat "Bo"' in evening.told()
    rig.push_button("start")
    evening.until(lambda: isinstance(rig.scene, TableScene) and rig.scene.live)
    rig.key("space")
    evening.until(lambda: guest.client.log)

    rig.director.unwind(1)
    evening.wait(1000)
    assert not guest.connected and not guest.has_left
    rig.push_button(next(c.key for c in rig.scene.sheet.controls if c.key[0] == "continue"))
    evening.until(lambda: guest.connected and isinstance(rig.scene, TableScene))
    assert evening.invitation == invitation and len(evening.match.log) == 1

    guest.client.send(m.Resign(guest.company.seat))
    rig.scene.client.send(m.Resign(0))
    evening.until(lambda: isinstance(rig.scene, ResultsScreen))
    assert {"review", "replay"} <= {control.key for control in rig.scene.sheet.controls}
    rig.push_button("again")
    assert "Waiting for Bo." in evening.told() and not rig.scene.find("start").enabled
    deal = guest.deal
    guest.say(p.SetReady(True))
    evening.wait(100)
    rig.key("enter")
    evening.until(lambda: guest.deal != deal and isinstance(rig.scene, TableScene))
    assert len(rig.director.stack) == 3 and len(rig.shell.saved_games.replays()) == 1


def test_a_nearby_table_is_listed_and_join_asks_for_its_words(rig, evening):
    evening.open("push", "friend,easy").wait(50)
    number, words = evening.invitation.code
    rig.push_button("friends")
    assert not any(word in evening.told() for word in set(words) - {"comet", "tiger", "lamp"})
    rig.push_button(("nearby", 0))
    assert f'"{number}-"' in evening.told() and "three words" in evening.told()
    rig.type(" ".join(words))
    rig.key("enter")
    evening.wait(500)
    assert "You are a guest" in evening.told()


def test_tab_completes_a_word_and_a_failure_says_what_to_try(rig, evening):
    evening.open("push", "easy,easy")
    code = evening.invitation.code
    for typed, told in (
        ("seven", "a number and three words"),
        ("7 comet tigre lamp", "No code has the word “tigre”"),
        (str(code._replace(words=("fox", "fox", "fox"))), "Wrong code"),
        (str(code), "That table is full"),
    ):
        evening.type_the_code(typed)
        assert told in evening.told()
        rig.director.unwind(1)
    rig.push_button("friends")
    rig.push_button("code")
    rig.type("4-orb")
    rig.key("tab")
    assert rig.scene.find("code").field.text == "4-orbit-"


def test_a_dropped_card_stays_where_it_fell_until_the_host_has_answered(rig, evening):
    table, _ = evening.sit_as_guest("push", "friend,friend")
    rig.key("space")
    evening.until(lambda: table.live and table.settled and evening.match.log)
    table.animator.finish()
    gesture = next(gesture for gesture in rig.legal_gestures() if gesture.target)
    sprite, logged = table.animator.sprites[gesture.start], len(evening.match.log)
    rig.carry(rig.grip(gesture.start), gesture.target.box.centre)
    assert None in table.hand.verdicts.values()  # it glows with no time having passed
    fell = sprite.box
    rig.release(gesture.target.box.centre)
    evening.wait(150)
    assert sprite.box == fell and table.client.unanswered
    evening.wait(800)
    assert len(evening.match.log) == logged + 1 and sprite.box.overlap(gesture.target.box)


def test_the_table_says_whom_it_waits_for_and_offers_a_rival(rig, evening):
    table, other = evening.sit_as_guest("astral-war", "friend,friend")
    other.line.unplug()
    evening.wait(400)
    assert "Bo has lost the link." in evening.told()
    rig.push_button("fill_in")
    evening.until(lambda: 1 not in evening.match.waiting())
    evening.wait(200)
    assert "A rival plays for Bo" in evening.told() and not table.find("fill_in")
    evening.line.unplug()
    evening.wait(100)
    assert "The link to the host is lost" in evening.told() and not table.live
    evening.line.unplugged = False
    evening.until(lambda: table.live)


def test_a_guest_who_has_left_finds_the_seat_under_continue(rig, evening):
    evening.sit_as_guest("push", "friend,friend")
    rig.key("escape")
    assert "The game goes on" in evening.told()
    rig.push_button("leave")
    assert "At a friend’s table" in evening.told()
    rig.push_button(next(c.key for c in rig.scene.sheet.controls if c.key[0] == "continue"))
    evening.until(lambda: isinstance(rig.scene, TableScene) and rig.scene.live)
    assert rig.scene.client.seats == (0,)


def test_emotes_appear_on_the_senders_seat_unless_muted_and_the_clock_is_shown(rig, evening):
    _, other = evening.sit_as_guest("push", "friend,friend", customs=Customs(turn_seconds=60))
    assert "0:5" in evening.told() or "1:00" in evening.told()
    other.say(p.SendEmote("bravo"))
    evening.wait(300)
    assert 'remark "Bo says" = "Bravo"' in evening.told()
    rig.key("t")
    rig.push_button("mute")
    rig.key("3")
    evening.wait(3500)
    assert other.emotes[-1] == p.Emoted(0, "wow")
    other.say(p.SendEmote("laugh"))
    evening.wait(300)
    assert "Bo says" not in evening.told()


def test_a_minimised_window_stays_at_the_table_and_flashes_for_its_move(rig, evening, monkeypatch):
    evening.open("push", "friend,friend")
    other, flashes = evening.join(), []
    monkeypatch.setattr(rig.window, "ask_for_attention", lambda: flashes.append(evening.ether.now))
    evening.type_the_code()
    evening.start()
    rig.post(pygame.WINDOWMINIMIZED)
    evening.wait(5000)
    assert not flashes and other.company.sitters[1].presence == "here"
    evening.fly(other)
    evening.until(lambda: evening.match.waiting() == (1,))
    evening.wait(1000)
    assert len(flashes) == 1


def test_a_race_is_played_at_once_and_hidden_while_somebody_is_missing(rig, evening):
    table, other = evening.sit_as_guest("space-dash", "friend,friend,easy")
    evening.until(lambda: table.client.clock > 0 and table.table.hint(table.client.view))
    table.animator.finish()
    before = table.client.view.tableaus[0]
    rig.by_mouse(rig.gesture_for(table.table.hint(table.client.view)))
    assert table.client.view.tableaus[0] != before == evening.match.state.tableaus[0]
    evening.wait(800)
    assert table.client.view.tableaus[0] == evening.match.state.tableaus[0] != before
    other.line.unplug()
    evening.wait(400)
    assert "Waiting for Bo" in evening.told() and not table.live
    rig.push_button("fill_in")
    evening.until(lambda: table.live, most_ms=5000)


def test_a_sixth_game_has_a_waiting_room_and_a_table(home, tmp_path):
    rig = Rig(home, games=[sixth_game.GAME], data=Path(sixth_game.__file__).parent / "data")
    evening = Evening(rig, tmp_path)
    table, other = evening.sit_as_guest("high-card", "friend,friend")
    evening.fly(other, kind="random")
    while rig.scene is table:
        evening.until(lambda: rig.scene is not table or (table.live and table.settled))
        if rig.scene is table:
            table.animator.finish()
            rig.by_mouse(rig.legal_gestures()[0])
    assert isinstance(rig.scene, ResultsScreen) and table.client.record
    rig.close()


def test_a_view_that_no_table_can_show_drops_the_host_however_often(rig, evening, monkeypatch):
    told = []

    def run():
        if evening.room:
            told.append((type(rig.scene), evening.told(), evening.line.pipe.trouble))
            rig.director.unwind(1)
            evening.room.close()
        if len(told) < 2:
            evening.open("space-dash", "friend,easy,easy").type_the_code()
            evening.start()
            view = evening.match.view(0)
            evening.match.view = lambda viewer: view._replace(
                crews=((99,), *view.crews[1:]), centre=(0, *view.centre[1:])
            )
            evening.wait(9000)

    monkeypatch.setattr(rig.window, "run", run)
    monkeypatch.setattr(launch, "_MOST_ERRORS", 1)  # of which these are none
    assert launch.run(rig.shell) == 0 and len(told) == 2
    for scene, text, trouble in told:
        assert scene is FriendsScreen and "a table that cannot be shown" in text and trouble
    assert len(rig.window.background) == 1


def test_a_racer_who_was_beaten_to_a_pad_is_told_and_the_log_is_put_right(rig, evening):
    table, _ = evening.sit_as_guest("space-dash", "friend,friend,friend")[:2]
    client, match = table.client, evening.match
    evening.until(lambda: client.clock > 0)
    steps = table.table.hint(client.view)
    table.send(steps)
    assert isinstance(steps[-1], Play) and client.log
    match.state.centre[steps[-1].pad] = match.state.tableaus[0].up[steps[0].pile][-1]
    evening.until(lambda: table.said, 50, most_ms=1000)
    assert "Somebody got there first" in evening.told() and not client.log
    assert client.view.tableaus == match.view(0).tableaus


@pytest.mark.parametrize("asks_always", [False, True])
def test_the_tables_own_passes_go_ahead_unless_everybody_is_always_asked(rig, evening, asks_always):
    rig.shell.preferences(rig.library.game("strong-star"))[ASK] = "survival"
    table, other = evening.sit_as_guest(
        "strong-star",
        "friend,friend",
        customs=Customs(asks_always=asks_always),
        decks="solar_flare,road_crew",  # no peril in the first window, or it would be asked
    )
    match, client, waivers = evening.match, table.client, evening.line.pipe.other.delivered
    evening.fly(other)
    while not (match.window and 0 in match.window.asked):
        if table.live and table.settled:
            bot = client.edition.opponent("easy")(client.rules, 0, Rng("player"))
            table.send(tuple(bot.choose(client.status.view, client.status.legal, QUICK)))
        evening.step(50)
    number = match.window.number
    evening.wait(3000)
    assert (match.window is not None and match.window.number == number) == asks_always
    assert any(p.Waive(number) in p.PLEAS.unpack(packet) for _, packet in waivers)


def test_a_monkey_in_the_waiting_room_breaks_nothing(rig):
    monkey = Monkey(rig, 3, paints_every=40)
    for _ in range(4):
        rig.director.unwind(1)
        rig.push_button("friends")
        rig.push_button("host")
        monkey.run(60)
    assert monkey.visits["FriendsScreen", None] > 10


def test_a_guest_picks_a_deck_of_their_own_and_says_when_they_are_ready(rig, evening, home):
    shutil.copytree(Path(__file__).parents[2] / "fixtures/format-2/decks", home / "decks")
    evening.library = shared_library()
    evening.open("strong-star", "friend,easy").type_the_code()
    assert not evening.room.may_start
    rig.push_button(("term", "decks"))
    for _ in range(9):
        rig.post(pygame.MOUSEWHEEL, y=-1)
        rig.wait(500)
        if mine := [control for control in rig.scene.sheet.controls if control.label == "My band"]:
            break
    rig.click(mine[0].box.centre)
    assert sum(line.strip().startswith("piece") for line in evening.told().splitlines()) == 10
    rig.push_button("done")
    evening.wait(300)
    rig.key("enter")
    evening.until(lambda: evening.room.may_start, most_ms=1000)
    evening.start()
    assert [deck.name for deck in evening.host.edition.content.own_decks.values()] == ["My band"]


def test_an_onlooker_sees_a_modded_game_whose_pictures_it_lacks(rig, evening, tmp_path):
    deck = DECK.replace("push/face-red", "push/my-face")
    mod = lay(tmp_path / "mod", {"push/deck.yaml": deck, "push/my-face.svg": SQUARE})
    evening.library = Library(CATALOGUE, mod)
    player = evening.open("push", "friend,easy").join()
    evening.start()
    evening.fly(player)
    rig.push_button("friends")
    rig.push_button("code")
    rig.type(str(evening.invitation))
    rig.push_button("watch")
    evening.until(
        lambda: isinstance(rig.scene, TableScene) and "red" in evening.told(), most_ms=60_000
    )
    rig.painting = True
    rig.wait()
    assert rig.scene.client.status.viewer == ONLOOKER and not rig.scene.find("hint")
    assert rig.scene.client.edition.content == evening.host.edition.content


def test_a_double_click_on_host_deals_nothing_while_no_friend_has_come(rig, evening):
    rig.push_button("friends")
    rig.key("enter")
    rig.key("enter")
    assert "Start without your friends?" in evening.told()
    rig.key("enter")
    assert not evening.screen.gathering.room.playing
    rig.push_button("start")
    rig.push_button(("answer", 1))
    assert evening.screen.gathering.room.playing


def test_the_question_whether_to_start_alone_withdraws_when_a_friend_comes(rig, evening):
    rig.push_button("friends")
    rig.key("enter")
    rig.key("enter")
    evening.join(name="Bo")
    evening.wait(100)
    assert rig.scene is evening.screen and 'seat "Bo"' in evening.told()
    assert not evening.screen.gathering.room.playing


def test_friends_see_the_profiles_name_until_another_is_typed(rig, evening):
    career = rig.shell.career
    career.profiles.change(lambda all_: all_.keeping(replace(career.profile, name="Ann")))
    rig.push_button("friends")
    rig.key("enter")
    guest = evening.join(name="Bo")
    evening.wait(100)
    assert [sitter.name for sitter in guest.company.sitters[:2]] == ["Ann", "Bo"]


def test_a_wrong_code_can_be_corrected_without_a_click(rig, evening):
    evening.open("push", "human,friend")
    code = evening.invitation.code
    evening.type_the_code(f"{code.number} {' '.join(code.words[::-1])}")
    assert "Wrong code" in evening.told() and rig.scene.focus_key == "code"


@pytest.mark.parametrize("key", ["t", "escape"])
def test_the_table_plays_on_under_the_emotes_and_the_menu(rig, evening, key):
    table, _ = evening.sit_as_guest("push", "easy,friend,friend")
    rig.key(key)
    tray, shown = rig.scene, len(table.client.log)
    evening.wait(3000)
    assert rig.scene is tray is not table and len(table.client.log) > shown
