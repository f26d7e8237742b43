"""That each player is told what the others do, and is asked before doing something to them."""

import pytest

from engine.core.chance import Rng
from engine.host import messages as m
from engine.net import packets as p
from engine.screens.friends.screen import FriendsScreen
from engine.screens.match.results import ResultsScreen
from engine.storage.friends import Customs
from engine.table.scene import TableScene
from tests.engine.net.party import QUICK, table_of


def logged(table):
    return [line.text for line in table.client.log]


def move_for(client):
    bot = client.edition.opponent("easy")(client.rules, client.status.viewer, Rng("player"))
    client.submit(tuple(bot.choose(client.status.view, client.status.legal, QUICK)))


def test_an_undo_and_a_resignation_are_told_and_stay_in_the_log(rig, evening):
    evening.open("push", "friend,friend")
    other = evening.join(name="Bo")
    evening.type_the_code()
    evening.start()
    evening.wait(300)
    table, client = rig.scene, other.client
    while not client.status.may_undo:
        move_for(client)
        evening.wait(300)
    client.undo()
    evening.wait(400)
    assert rig.director.notices == ["Bo took a move back."] == logged(table)[-1:]
    client.send(m.Resign(0))
    evening.until(lambda: table.client.status.resigned, 50)
    evening.wait(100)
    told = ["Bo took a move back.", "Bo resigned, and a rival takes over the seat."]
    assert logged(table)[-2:] == told and rig.director.notices == told[1:]
    assert "Bo has resigned" in evening.told()


def test_secret_orders_that_are_taken_back_are_told_to_nobody(tmp_path):
    party = table_of(tmp_path, "astral-war")
    own, other = party.guests
    move_for(own.client)
    party.wait(100)
    drafted = party.match.drafts[0]
    own.client.undo()
    party.wait(100)
    assert party.match.drafts.get(0) != drafted and not other.happenings


def test_the_turn_clock_warns_in_good_time_and_the_log_says_who_moved(rig, evening):
    table, other = evening.sit_as_guest("push", "friend,friend", customs=Customs(turn_seconds=18))
    assert not rig.director.notices
    evening.until(lambda: rig.director.notices)
    assert (
        "nearly up" in rig.director.notices[0]
        and 14_000 < evening.host.status(evening.host.links[0]).due - evening.match.clock <= 15_000
    )
    evening.until(lambda: evening.match.log)
    evening.wait(300)
    assert logged(table)[0] == "Your time ran out, so a rival made this move for you."
    assert list(other.happenings) == [p.Happened(0, "late")]


def test_running_out_of_time_in_a_response_window_is_told_to_nobody_else(tmp_path):
    party = table_of(tmp_path, "strong-star", customs=Customs(turn_seconds=5, asks_always=True))
    while not (party.match.window and not party.host.mid_beat):
        for guest in party.guests:
            if guest.client.to_move:
                move_for(guest.client)
        party.step(100)
    (asked,) = party.match.waiting()
    party.until(lambda: party.guests[asked].happenings)
    assert not party.guests[1 - asked].happenings


def test_the_menu_shows_the_code_and_the_host_is_asked_before_leaving(rig, evening):
    _, guest = evening.sit_as_host()
    rig.key("escape")
    assert str(evening.invitation.code) in evening.told() and rig.scene.find("copy")
    for leave in (lambda: rig.push_button("leave"), rig.director.quit):
        leave()
        assert "Leave your guests waiting?" in evening.told()
        rig.key("enter")
        evening.wait(100)
        assert guest.connected and not rig.director.finished
    rig.push_button("leave")
    rig.push_button(("answer", 1))
    assert len(rig.director.stack) == 1


def test_the_host_is_asked_before_the_results_send_the_guests_home(rig, evening):
    table, guest = evening.sit_as_host()
    evening.end_by_resigning(table, guest)
    rig.push_button("lobby")
    assert "Close the table?" in evening.told()
    rig.key("escape")
    rig.push_button("again")
    evening.wait(100)
    assert guest.happenings[-1] == p.Happened(0, "rematch")


def test_a_guest_who_is_reading_the_results_hears_of_a_rematch_once(rig, evening):
    table, other = evening.sit_as_guest("push", "friend,friend")
    evening.end_by_resigning(table, other)
    for ready in (True, False, True):
        other.say(p.SetReady(ready))
    evening.wait(300)
    assert isinstance(rig.scene, ResultsScreen)
    assert rig.director.notices[0].startswith("Bo is waiting for a rematch.")
    assert [h.what for h in other.happenings].count("rematch") == 1


def test_continue_shows_the_game_that_is_being_called(rig, evening):
    evening.sit_as_guest("space-rush", "friend,friend")
    rig.director.unwind(1)
    evening.line.unplugged = True
    rig.push_button(next(c.key for c in rig.scene.sheet.controls if c.key[0] == "continue"))
    told = evening.told().partition("Join a friend")[0]
    assert "Calling the table" in told and "Space Rush" in told and "Push" not in told


def test_a_guest_is_shown_the_hosts_settings_and_has_no_control_for_them(rig, evening):
    evening.open("strong-star", "friend,easy", customs=Customs(60, True)).type_the_code()
    assert "Always ask" in evening.told() and "1:00" in evening.told()
    assert not rig.scene.find("ask") and not rig.scene.find(("clock", 0))


@pytest.mark.parametrize(("switches", "reset"), [("persist", False), ("reset", True)])
def test_a_guest_reads_the_rules_of_this_table(rig, evening, switches, reset):
    evening.open("push", "friend,easy", switches=switches).type_the_code()
    rig.push_button("book")
    pages = evening.room.lineup.edition.rulebook.pages
    assert (rig.scene.pages == [page.under({"switches": "reset"}) for page in pages]) == reset


def test_the_table_waits_for_a_guest_who_takes_the_lesson(rig, evening):
    evening.open("push", "friend,easy").type_the_code()
    assert evening.room.may_start
    rig.push_button("lesson")
    evening.wait(300)
    assert isinstance(rig.scene, TableScene) and rig.scene.client.teaching
    assert not evening.room.may_start
    rig.key("escape")
    rig.push_button(("answer", 1))
    assert isinstance(rig.scene, FriendsScreen) and "Are you ready?" in evening.told()
