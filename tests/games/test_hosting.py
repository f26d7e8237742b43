"""What a host may tell a client, in every game: all of it fits the codec, and none of it leaks."""

import json
from concurrent.futures import Future
from dataclasses import replace

import pytest

from engine.ai.bot import Budget
from engine.ai.play_out import play_out
from engine.ai.worker import Thinker
from engine.catalogue.lesson import has_lesson, load_lesson
from engine.catalogue.library import Library
from engine.catalogue.setup import new_seed
from engine.core.chance import Rng
from engine.core.match import Match
from engine.core.rehearsal import rehearse
from engine.core.rules import ONLOOKER, WindowOpened
from engine.host import local
from engine.host import messages as m
from engine.host.client import Client
from engine.host.lesson import LessonHost
from engine.host.play import PlayHost
from engine.host.replay import ReplayHost
from engine.host.wire import Wire
from engine.screens.match.controls import GameControls
from engine.screens.match.play import new_table
from engine.storage.save import Save
from games import CATALOGUE
from tests.games.test_contract import kit_of
from tests.support import edition_of, setup_of

QUICK = Budget(4)
SEED = 2**63 + 12345
every_game = pytest.mark.parametrize("game", CATALOGUE, ids=lambda game: game.id)
turn_based = pytest.mark.parametrize(
    "game", [game for game in CATALOGUE if not game.race], ids=lambda game: game.id
)


class WiredChannel(local.LocalChannel):
    """Everything goes through JSON and back, and is kept with the time at which it came."""

    def __init__(self, host, seats):
        self.wire, self.heard, self.now = Wire.of(host.edition.game), [], 0
        super().__init__(host, seats)

    def send(self, request):
        super().send(self._across(self.wire.requests, request))

    def receive(self):
        for message in super().receive():
            self.heard.append((self.now, message))
            yield self._across(self.wire.messages, message)

    def advance(self, ms):
        self.now += ms
        super().advance(ms)

    def _across(self, coder, sent):
        arrived = coder.decode(json.loads(json.dumps(coder.encode(sent))))
        assert (type(arrived), arrived) == (type(sent), sent)
        return arrived


def table_for(game, humans=1):
    """At three seats where the game allows it, so that a response window has a bystander."""
    seats = 3 if 3 in game.seats else game.seats[0]
    return setup_of(game.id, ",".join(["human"] * humans + ["easy"] * (seats - humans)), SEED)


def wired(host, seats):
    return Client(host.edition, WiredChannel(host, seats))


def host_for(game, setup):
    edition = edition_of(game.id)
    return PlayHost(edition, setup, Match(edition.rules(setup), setup.seed), Thinker(QUICK))


def tick(client, ms=100):
    client.catch_up()
    client.acknowledge()
    client.advance(ms)


def move(client, rng):
    status = client.status
    bot = client.edition.stand_in(client.rules, status.viewer, rng)
    if not client.rules.race:
        client.submit(tuple(bot.choose(status.view, status.legal, QUICK)))
    elif action := bot.plan(status.view, status.legal).action:
        client.submit((action,))


def finished(game):
    setup, edition = table_for(game, humans=0), edition_of(game.id)
    match = Match(edition.rules(setup), setup.seed)
    play_out(match, edition.bots(match.rules, setup), QUICK)
    return Save.of(edition, setup, match)


def positions(game, most):
    """Matches just before a spread of a whole game's actions, with each action."""
    save, rng = finished(game), Rng("positions")
    match = save.deal()
    for entry in save.log:
        if rng.random() * len(save.log) < most:
            yield match, entry
        match.replay([entry])


@every_game
def test_a_whole_game_is_played_through_the_codec_and_its_seed_comes_only_at_the_end(game):
    host, rng = host_for(game, table_for(game)), Rng("player")
    client = wired(host, (0,))
    while client.record is None:
        tick(client, 400)
        if client.to_move and client.clock >= 0:
            move(client, rng)
    *before, (_, last) = client.channel.heard
    assert isinstance(last, m.Record) and before[-1][1].outcome == host.match.outcome
    assert not any(str(SEED) in repr(message) for _, message in before[:3] + before[-3:])
    assert {type(message) for _, message in before} >= {m.Welcome, m.Sync, m.Frame, m.Status}
    assert m.Record not in {type(message) for _, message in before}
    save = local.save_of(client)
    assert (save.setup.seed, save.log) == (SEED, tuple(host.match.log))
    again = save.deal()
    save.play_into(again)
    assert again.outcome == host.match.outcome


@every_game
def test_a_replay_and_a_lesson_go_through_the_codec(game):
    replay = wired(ReplayHost(save := finished(game)), ())
    for request in (m.SetPlaying(False), m.StepBy(1), m.Seek(len(save.log), 1), m.StepBy(-1)):
        replay.send(request)
    assert (replay.status.viewer, replay.playback.playing) == (1, False)
    assert 0 < replay.playback.at < len(save.log)
    replay.send(m.Resign(0))
    assert replay.refused.reason == "not_your_move"
    if has_lesson(library := Library(CATALOGUE), game):
        pupil = wired(LessonHost(load_lesson(library, game)), (0,))
        while pupil.record is None:
            tick(pupil)
            if pupil.teaching.awaits_next:
                pupil.send(m.StepBy(1))
            elif pupil.to_move and pupil.teaching.guide:
                pupil.submit(pupil.teaching.guide[:1])
            assert pupil.refused is None


@every_game
def test_no_verdict_on_steps_changes_with_what_the_seat_cannot_see(game):
    """Or "draw, then discard X", asked for each X, would find the top card."""
    kit, rng, pairs = kit_of(game.id), Rng("verdicts"), 0
    for match, (_, seat, first) in positions(game, 25):
        rules, state = match.rules, match.state
        other, after = state.copy(), state.copy()
        kit.scramble(rules, other, seat, rng)
        imagined = rules.imagine(rules.view(state, seat), rng)
        rules.apply(after, seat, first, rng, None)
        tries = [(action,) for action in kit.candidates(rules, state, seat)[::7]]
        tries += [(first, action) for action in rules.legal(after, seat)[:12]]
        for steps in tries:
            verdict = rehearse(rules, state, seat, steps)
            assert rehearse(rules, other, seat, steps) == verdict, steps
            assert rehearse(rules, imagined, seat, steps) == verdict, steps
            pairs += len(steps) == 2
    assert pairs


@every_game
def test_steps_are_taken_whole_or_leave_no_trace_even_across_a_shuffle(game):
    kit, verdicts = kit_of(game.id), set()
    for match, (_, seat, first) in positions(game, 10**6):
        rules, after = match.rules, match.state.copy()
        rules.apply(after, seat, first, Rng("another shuffle"), None)
        # What would be legal after another shuffle, and what is legal nowhere.
        for then in (*rules.legal(after, seat)[-1:], kit.candidates(rules, after, seat)[-1]):
            twin = Match(rules, 1)
            twin.state, twin.clock, uses = match.state.copy(), match.clock, twin.chance.uses
            twin.listeners.append(lambda event: None)
            verdicts.add(refused := twin.submit(seat, (first, then)) is not None)
            if refused:
                assert (twin.state, twin.log, twin.drafts) == (match.state, [], {})
                assert twin.chance.uses == uses
            else:
                taken = [entry.action for entry in twin.log] + [*twin.drafts.get(seat, ())]
                assert taken[:2] == [first, then]
                assert not any(mark.reveals for mark in twin.marks[:1])
    assert True in verdicts


@turn_based
def test_a_view_does_not_show_which_other_seat_a_window_waits_for(game):
    for match, _ in positions(game, 10**6):
        rules, window = match.rules, match.window
        if window is None:
            continue
        (asked,), after = match.waiting(), match.state.copy()
        rules.apply(after, asked, window.decline, Rng("pass"), None)
        if rules.window(after) == window:
            for viewer in {*range(rules.terms.seats), ONLOOKER} - {asked, *rules.to_act(after)}:
                assert rules.view(after, viewer) == rules.view(match.state, viewer)


class Declining(Thinker):
    """Every opponent that could answer in a window thinks for a while, and then passes."""

    def __init__(self, match):
        super().__init__(QUICK)
        self.match, self.thoughts = match, []

    def submit(self, job, fallback, seconds):
        self.thoughts.append((Future(), self.match.window and (self.match.window.decline,)))
        return self.thoughts[-1][0]

    def finish(self):
        for answer, steps in self.thoughts:
            if steps and not answer.done():
                answer.set_result(steps)


@turn_based
def test_what_a_client_hears_of_a_window_and_when_does_not_tell_who_could_answer(game):
    edition, kit, rng = edition_of(game.id), kit_of(game.id), Rng("windows")

    def heard(state, seat, action):
        kinds = ["human" if s == seat else "easy" for s in range(rules.terms.seats)]
        match = Match(rules, 1)
        match.state, thinker = state.copy(), Declining(match)
        client = wired(PlayHost(edition, edition.seat(kinds, 1, {}), match, thinker), (seat,))
        client.submit((action,))
        until_the_beat = client.channel.heard[3:]
        assert isinstance(until_the_beat[-2][1].event, WindowOpened)
        while client.channel.heard[3:] == until_the_beat:
            client.advance(20)
            thinker.finish()
        return until_the_beat, client.channel.now

    for match, (_, seat, action) in positions(game, 10**6):
        rules, after = match.rules, match.state.copy()
        rules.apply(after, seat, action, Rng("try"), None)
        window = rules.window(after)
        if match.window or match.secret or not window or seat in window.asked:
            continue
        other = match.state.copy()
        kit.scramble(rules, other, seat, rng)
        told, silence = heard(match.state, seat, action)
        assert (told, silence) == heard(other, seat, action)
        assert game.beat_ms <= silence < game.beat_ms + 20


@turn_based
def test_resigning_at_a_shared_screen_shows_nobody_elses_secrets(game):
    client = wired(host_for(game, table_for(game, humans=2)), (0, 1))
    for _ in range(4):
        tick(client)
    client.send(m.Admit())
    assert client.status.viewer == 0
    told = len(client.channel.heard)
    client.send(m.Resign(0))
    match = client.channel.host.match
    resigned_view = match.view(ONLOOKER)
    tick(client)
    if game.has_secrets:
        assert (client.status.viewer, client.status.curtain) == (ONLOOKER, 1)
        syncs = [said for _, said in client.channel.heard[told:] if isinstance(said, m.Sync)]
        assert [sync.view for sync in syncs] == [resigned_view]
        assert client.status.view == match.view(ONLOOKER)
        client.send(m.Admit())
    assert client.status.viewer == 1


@turn_based
def test_a_move_for_a_position_that_has_passed_or_for_another_seat_is_dropped(game):
    host = host_for(game, table_for(game))
    client, watcher = wired(host, (0,)), wired(host, ())
    steps, position = client.status.legal[:1], client.status.position
    watcher.send(m.Submit(steps, watcher.status.position))
    watcher.send(m.Resign(0))
    assert watcher.refused.reason == "not_your_move"
    assert not (host.match.log or host.match.drafts or host.match.resigned)
    client.send(m.Submit(steps, position))
    changes = host.match.changes
    client.send(m.Submit(steps, position))
    assert (client.refused, host.match.changes) == (m.STALE, changes)


def test_a_new_seed_cannot_be_found_by_trying():
    assert max(new_seed() for _ in range(40)).bit_length() == 64


@every_game
@pytest.mark.parametrize("typed", [False, True])
def test_the_menu_shows_the_seed_only_when_it_was_typed_or_the_game_is_over(rig, game, typed):
    def menu_shows_it():
        table.back()
        shown = any(str(SEED) in repr(item) for item in rig.scene.sheet.items)
        rig.director.pop()
        return shown

    setup = replace(table_for(game), seed_typed=typed)
    rig.director.push(table := new_table(rig.shell, edition_of(game.id), setup))
    assert menu_shows_it() == typed
    table.overlay(GameControls).resign(0)
    assert menu_shows_it()
