"""Getting together, and playing: seats, decks, mods, undo, the turn clock, emotes and rematches."""

from dataclasses import replace
from pathlib import Path

import pytest

from engine.catalogue.library import Library
from engine.content.records import to_plain
from engine.core.chance import Rng
from engine.core.match import Match
from engine.core.rules import WindowOpened
from engine.host import messages as m
from engine.net import limits
from engine.net import packets as p
from engine.net.invitation import Address, Code, Invitation, InvitationError, completion
from engine.net.nearby import read_announcement
from engine.storage.friends import Customs
from engine.storage.save import Save
from games import CATALOGUE
from tests import sixth_game
from tests.engine.catalogue.modding import DECK, lay
from tests.engine.net.party import Party, shared_library, table_of

CODE = Code(7, ("comet", "tiger", "lamp"))


@pytest.mark.parametrize(
    "typed",
    [
        "7-comet-tiger-lamp",
        " 7 Comet TIGER lamp\n",
        "７–comet—tiger\u200b lamp.",
        "7comet_tiger,lamp",
    ],
)
def test_a_code_is_read_however_it_was_typed(typed):
    assert Invitation.read(typed) == Invitation(CODE)


@pytest.mark.parametrize(
    "address", [Address("192.168.1.4", 47470), Address("::1", 9), Address("relay.test", 443, True)]
)
def test_an_invitation_holds_the_address_too(address):
    assert Invitation.read(f"<{Invitation(CODE, address)}>".upper()) == (CODE, address)


def test_an_invitation_with_no_port_means_the_usual_one():
    assert Invitation.read(f"{CODE}@192.168.1.4").address == Address("192.168.1.4", 47470)


@pytest.mark.parametrize(
    "typed",
    ["", "comet tiger lamp", "7-comet-tiger", f"{CODE}@", f"{CODE}@h:99999", f"{CODE}@h:1/a"],
)
def test_what_is_no_invitation_is_refused(typed):
    with pytest.raises(InvitationError):
        Invitation.read(typed)


def test_a_word_is_completed_once_only_one_begins_so():
    assert [completion(text) for text in ("4-orbit-dru", "4-orbit-dr", "4-orbit-")] == ["m", "", ""]


def test_an_announcement_holds_no_secret_word_and_a_false_one_is_ignored(tmp_path):
    party = Party(tmp_path).open("push", "friend,friend,easy")
    party.join()
    said = party.room.listener.announcement
    assert said == (party.invitation.code.number, "push", "", 3, 1)
    fields = {key.encode(): str(value).encode() for key, value in said._asdict().items()}
    assert read_announcement(fields) == said
    for wrong in ({b"seats": b"999"}, {b"free": b"-1"}, {b"number": None}, {b"number": b"\xff"}):
        assert read_announcement(fields | wrong) is None


def test_a_full_table_says_so_and_may_be_watched_by_a_dozen(tmp_path):
    party = Party(tmp_path).open("push", "friend,easy")
    assert party.join().company.seat == 0
    assert party.join().trouble == "table_full"
    watchers = [party.join(watches=True) for _ in range(limits.WATCHERS + 1)]
    assert [each.trouble for each in watchers] == [None] * limits.WATCHERS + ["table_full"]


def test_names_stay_text_and_differ(tmp_path):
    party = Party(tmp_path).open("push", "friend,friend,friend")
    for name in ("{who}/../%s", "{who}/../%s", "x" * 500):
        guest = party.join(name=name)
    party.start()
    assert guest.client.words.names == ["{who}/../%s", "{who}/../%s 2", "x" * 24]
    assert [player.kind for player in guest.client.players] == ["friend", "friend", "human"]


def test_a_rival_takes_an_empty_seat_and_whoever_leaves_before_the_deal_frees_theirs(tmp_path):
    party = Party(tmp_path).open("push", "friend,friend")
    party.join(), party.join()
    party.guests.pop().leave()
    party.wait(100)
    assert party.room.lineup.free_seats == [1]
    party.start()
    assert [player.kind for player in party.host.setup.players] == ["friend", "mira"]


def test_the_hosts_mod_travels_for_that_game_only(tmp_path):
    modded = Library(CATALOGUE, lay(tmp_path / "mod", {"push/deck.yaml": DECK}))
    party = Party(tmp_path, modded).open("push", "friend,easy")
    party.library = shared_library()
    guest = party.join()
    party.start()
    own = party.library.open(party.library.game("push")).content
    assert guest.client.edition.content == party.host.edition.content != own


def test_a_guest_brings_a_deck_and_an_illegal_one_is_declined(tmp_path):
    party = Party(tmp_path).open("strong-star", "friend,easy")
    guest = party.join()
    ready = next(iter(guest.edition.content.decks.values()))
    own = replace(ready, name="My band", cards=ready.cards[::-1])
    for cards in (ready.cards[:1] * len(ready.cards), ("no_such_card", *ready.cards[1:])):
        guest.say(p.Bring("strong-star", "mine", to_plain(replace(own, cards=cards))))
        party.wait(100)
        assert guest.company.declined
    guest.say(p.Bring("strong-star", "../../mine", to_plain(own)))
    party.wait(100)
    assert (guest.company.declined, guest.company.sitters[0].brings) == (False, "My band")
    party.start()
    assert guest.client.edition.content.own_decks == {"seat_1": own}
    assert party.host.setup.options["decks"].startswith("seat_1,")


def test_a_sixth_game_is_played_with_no_work_of_its_own_and_a_rematch_keeps_the_table(tmp_path):
    library = Library([sixth_game.GAME], Path(sixth_game.__file__).parent / "data")
    party = Party(tmp_path, library).open("high-card", "friend,friend")
    party.join(), party.join(round_trip=200)
    party.fly(kind="random")
    deals = set()
    for first in (0, 1):
        party.start()
        party.play_to_the_end()
        deals.add(party.host.setup.seed)
        assert party.host.setup.first == first and not party.room.may_start
        for guest in party.guests:
            guest.say(p.SetReady(True))
        party.until(lambda: party.room.may_start)
    assert len(deals) == 2 and [guest.company.seat for guest in party.guests] == [0, 1]


def test_a_draft_is_shown_before_the_host_has_heard_of_it(tmp_path):
    party = table_of(tmp_path, "astral-war", round_trips=(200, 0))
    client = party.guests[0].client
    for _ in range(2):
        client.submit((next(filter(client.rules.partial, client.status.legal)),))
    foreseen = client.status
    assert len(foreseen.draft) == 2 and client.to_move and not party.match.drafts
    party.wait(400)
    assert replace(client.status, clock=foreseen.clock) == foreseen and not client.refused


def test_undo_asks_nobody_where_it_is_allowed_at_one_screen(tmp_path):
    party = table_of(tmp_path, "push")
    mover, other = (guest.client for guest in party.guests)
    mover.submit(mover.status.legal[:1])  # a card is drawn, which cannot be unseen
    party.wait(100)
    assert not mover.status.may_undo
    before = other.view
    mover.submit(mover.status.legal[:1])
    party.wait(100)
    assert mover.status.may_undo and not other.status.may_undo and other.view != before
    mover.undo()
    party.wait(100)
    assert (len(party.match.log), other.view) == (1, before)


def test_when_the_turn_clock_runs_out_a_rival_makes_that_move(tmp_path):
    party = table_of(tmp_path, "push", customs=Customs(turn_seconds=30))
    client = party.guests[1].client
    assert client.status.due == pytest.approx(30_000, abs=100)
    party.wait(29_000, 250)
    assert not party.match.log
    party.wait(2000, 250)
    assert len(party.match.log) == 1 and party.guests[0].client.to_move


def test_emotes_reach_everybody_but_not_in_a_flood(tmp_path):
    party = Party(tmp_path).open("push", "friend,friend")
    waver, other = party.join(), party.join()
    for _ in range(10):
        waver.say(p.SendEmote("wow"))
    party.wait(100)
    assert list(other.emotes) == list(waver.emotes) == [p.Emoted(0, "wow")] * 3


def at_a_window(folder, *, can_answer, round_trip=200, **terms):
    """Seat 0 is about to play a card that seat 1 is asked about. Gives the party and that move."""
    party = Party(folder).open("space-rush", "friend,friend", **terms)
    edition = party.room.lineup.edition
    setup = edition.seat(["friend"] * 2, 1, {})
    match = Match(edition.rules(setup), setup.seed)
    match.always_asked, rng = frozenset({1}), Rng("windows")
    while True:
        (seat,), before, calm = match.waiting(), len(match.log), not (match.window or match.drafts)
        match.submit(seat, (action := rng.choice(match.legal(seat)),))
        asks = seat == 0 and calm and match.window and len(match.log) == before + 1
        if asks and (len(match.legal(1)) > 1) == can_answer:
            break
    party.room.sit_down(Save.of(edition, setup, match).up_to(before, setup), None, "a name")
    party.join(), party.join(round_trip)
    party.wait(2000)
    return party, action


def pause_after(party, action):
    """How long seat 0 waits, from hearing that the window has opened to hearing more."""
    client = party.guests[0].client
    client.submit((action,))
    party.until(lambda: isinstance(client.event, WindowOpened), 10)
    opened = party.ether.now
    party.until(
        lambda: not isinstance(client.event, WindowOpened) or party.ether.now > opened + 3000, 10
    )
    return party.ether.now - opened


@pytest.mark.parametrize("round_trip", [0, 200])
def test_forced_and_automatic_passes_take_the_same_beat_as_at_one_screen(tmp_path, round_trip):
    forced = pause_after(*at_a_window(tmp_path, can_answer=False, round_trip=round_trip))
    party, action = at_a_window(tmp_path, can_answer=True, round_trip=round_trip)
    party.guests[1].waives = lambda view: True
    assert (
        pause_after(party, action)
        == forced
        == pytest.approx(party.host.edition.game.beat_ms, abs=10)
    )


def test_a_table_may_ask_everybody_every_time(tmp_path):
    party, action = at_a_window(tmp_path, can_answer=False, customs=Customs(asks_always=True))
    asked = party.guests[1]
    asked.waives = lambda view: True
    assert pause_after(party, action) > 3000
    assert asked.client.status.legal == (party.match.window.decline,)
    asked.client.send(m.Submit(asked.client.status.legal, asked.client.status.position))
    party.until(lambda: not party.match.window, most_ms=1000)


def test_a_game_with_the_largest_deal_number_that_can_be_typed_reaches_its_guests(tmp_path):
    party = table_of(tmp_path, "push", seed=10**20 - 1)
    party.guests[0].client.send(m.Resign(0))
    party.guests[1].client.send(m.Resign(1))
    party.play_to_the_end()
    assert party.guests[0].client.record.setup.seed == 10**20 - 1
