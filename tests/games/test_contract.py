"""What every game in the catalogue must hold to, at every seat count.

Each game says what only it knows in its own `contract.py`: see Push's.
"""

import importlib
import json
import pickle
from copy import deepcopy
from dataclasses import replace

import pytest

from engine.ai.bot import Budget
from engine.ai.play_out import play_out
from engine.ai.review.decisions import decisions_of
from engine.content.actions import decode_action, encode_action
from engine.content.nodes import from_plain
from engine.content.records import Reader, plain_to_record, to_plain
from engine.core.chance import Rng
from engine.core.match import Match
from engine.core.rules import ALL_OPEN, ONLOOKER, WindowOpened
from games import CATALOGUE
from tests.support import MISADDRESSED, edition_of, frames_of, setup_of

BUDGET = Budget(8)
MAX_ACTIONS = 50_000
SAMPLES = 60  # positions looked at closely in each game


def kit_of(game_id):
    return importlib.import_module(f"tests.games.{game_id.replace('-', '_')}.contract")


def tables():
    """Every seat count under the usual rules, and every other house rule once."""
    for game in CATALOGUE:
        for seats in game.seats:
            yield pytest.param((game.id, seats, {}), id=f"{game.id}-{seats}")
        for option in game.options:
            for choice in option.choices[1:2]:
                value = ",".join([choice] * game.default_seats) if option.per_seat else choice
                table = (game.id, game.default_seats, {option.key: value})
                yield pytest.param(table, id=f"{game.id}-{option.key}={choice}")


class Played:
    """A finished game between `normal` and `random` seats, to be walked through again."""

    def __init__(self, edition, setup, kit):
        self.edition, self.setup, self.kit = edition, setup, kit
        self.rules = edition.rules(setup)
        self.seats = range(len(setup.players))
        self.viewers = (*self.seats, ONLOOKER)
        self.match = self.play(setup)

    def play(self, setup):
        match = Match(self.rules, setup.seed)
        play_out(match, self.edition.bots(self.rules, setup), BUDGET, MAX_ACTIONS)
        return match

    def positions(self, most=SAMPLES):
        """The state before a spread of the log's entries, with the entry."""
        again, log = Match(self.rules, self.setup.seed), self.match.log
        chosen = Rng("sample")
        for entry in log:
            if chosen.random() * len(log) < most:
                yield again.state, entry
            again.replay([entry])

    def heard(self, state, entry, viewer):
        """The frames that the viewer gets from one action, played on a copy."""
        state, frames = state.copy(), []

        def tell(event):
            frames.append((self.rules.redact(event, viewer), self.rules.view(state, viewer)))

        self.rules.apply(state, entry.seat, entry.action, Rng("same dice"), tell)
        return frames, self.rules.view(state, viewer)


@pytest.fixture(scope="module", params=tables())
def game(request):
    game_id, seats, options = request.param
    kinds = ",".join(("normal", "random")[seat % 2] for seat in range(seats))
    setup = setup_of(game_id, kinds, seed=seats, **options)
    return Played(edition_of(game_id), setup, kit_of(game_id))


def test_every_game_ends(game):
    match = game.match
    assert match.outcome is not None
    assert set(match.outcome.winners) <= set(game.seats)
    assert not match.waiting()
    assert not any(match.legal(seat) for seat in game.seats)


def test_no_card_appears_or_vanishes(game):
    match = Match(game.rules, game.setup.seed)
    dealt = game.kit.census(game.rules, match.state)
    assert dealt
    for entry in game.match.log:
        match.replay([entry])
        assert game.kit.census(game.rules, match.state) == dealt


def test_legal_and_refusal_agree(game):
    words = game.edition.words(game.rules, game.setup.players)
    for state, _ in game.positions():
        for seat in game.seats:
            legal = game.rules.legal(state, seat)
            assert len(set(legal)) == len(legal)
            if not game.rules.race:
                assert bool(legal) == (seat in game.rules.to_act(state))
            for action in {*legal, *game.kit.candidates(game.rules, state, seat)}:
                refusal = game.rules.refusal(state, seat, action)
                assert (refusal is None) == (action in legal), (action, refusal)
                assert refusal is None or words.refusal(refusal)


def test_one_seed_gives_one_game(game):
    assert game.play(game.setup).log == game.match.log
    assert game.play(replace(game.setup, seed=game.setup.seed + 100)).log != game.match.log


def test_one_seed_gives_one_deal_whoever_sits_down(game):
    players = tuple(replace(player, kind="easy") for player in game.setup.players)
    other = game.play(replace(game.setup, players=players))
    deal = Match(game.rules, game.setup.seed).chance.results
    for name, results in deal.items():
        for match in (game.match, other):
            assert match.chance.results[name][: len(results)] == results


def test_a_view_and_its_events_do_not_change_with_what_the_seat_cannot_see(game):
    rules, rng, compared = game.rules, Rng("scramble"), 0
    for state, entry in game.positions():
        for viewer in game.viewers:
            other = state.copy()
            game.kit.scramble(rules, other, viewer, rng)
            assert rules.view(other, viewer) == rules.view(state, viewer)
            if viewer != ONLOOKER:
                assert list(rules.legal(other, viewer)) == list(rules.legal(state, viewer))
            if rules.refusal(other, entry.seat, entry.action):
                continue
            frames, after = game.heard(state, entry, viewer)
            other_frames, other_after = game.heard(other, entry, viewer)
            # Where the views stay alike throughout, the action showed this viewer nothing.
            if after == other_after and [v for _, v in frames] == [v for _, v in other_frames]:
                assert frames == other_frames
                compared += 1
    assert compared


def test_imagine_agrees_with_its_view(game):
    rules, rng = game.rules, Rng("imagine")
    for state, _ in game.positions():
        for seat in game.seats:
            view = rules.view(state, seat)
            imagined = rules.imagine(view, rng)
            assert rules.view(imagined, seat) == view
            assert list(rules.legal(imagined, seat)) == list(rules.legal(state, seat))
            assert game.kit.census(rules, imagined) == game.kit.census(rules, state)


def test_copies_and_views_share_nothing_that_changes(game):
    kept = []
    for state, _ in game.positions(15):
        kept.append((state.copy(), game.rules.view(state, 0), deepcopy(state)))
    for copy, view, frozen in kept:
        assert copy == frozen
        assert view == game.rules.view(frozen, 0)


def test_an_action_that_can_be_undone_shows_its_player_nothing_new(game):
    rules, rng = game.rules, Rng("undo")
    for state, entry in () if rules.race else game.positions():
        other = state.copy()
        game.kit.scramble(rules, other, entry.seat, rng)
        frames, after = game.heard(state, entry, entry.seat)
        if rules.partial(entry.action) or len(rules.to_act(state)) > 1:
            assert not frames
        if not any(event.reveals for event, _ in frames):
            assert game.heard(other, entry, entry.seat)[1] == after, entry


def test_the_log_and_the_content_survive_json(game):
    edition = game.edition
    stored = json.loads(json.dumps(to_plain(edition.content)))
    content = plain_to_record(edition.game.content, stored, "save")
    assert content == edition.content

    def restored(action):
        node = from_plain(json.loads(json.dumps(encode_action(action))), "save")
        return decode_action(edition.game.actions, node, Reader("save"))

    rules = replace(edition, content=content).rules(game.setup)
    again = Match(rules, game.setup.seed + 1, recorded=game.match.chance.results)
    again.replay(entry._replace(action=restored(entry.action)) for entry in game.match.log)
    assert again.view(ALL_OPEN) == game.match.view(ALL_OPEN)
    assert again.outcome == game.match.outcome


def test_every_opponent_moves_legally_on_what_is_sent_to_its_process(game):
    far_rules = pickle.loads(pickle.dumps(game.rules))
    for state, entry in game.positions(10):
        asked = (game.rules.view(state, entry.seat), game.rules.legal(state, entry.seat))
        view, legal = pickle.loads(pickle.dumps(asked))
        for maker in game.edition.game.levels.values():
            bot = maker(far_rules, entry.seat, Rng("bot"))
            if game.rules.race:
                steps = tuple(filter(None, [bot.plan(view, legal).action]))
            else:
                steps = bot.choose(view, legal, BUDGET)
                assert steps
            trial = state.copy()
            for action in steps:
                assert game.rules.refusal(trial, entry.seat, action) is None
                game.rules.apply(trial, entry.seat, action, Rng("trial"), None)


def test_the_review_can_put_every_whole_move_in_words(game):
    if game.rules.race:
        pytest.skip("a race is not reviewed move by move")
    words = game.edition.words(game.rules, game.setup.players)
    for seat in game.seats:
        for _, _, view, played in decisions_of(game.match, seat):
            assert words.move(view, played)
            assert words.why(view, played)


def test_the_whole_game_can_be_told_in_words(game):
    players = (replace(game.setup.players[0], kind="human"), *game.setup.players[1:])
    words = game.edition.words(game.rules, players)
    match, lines = Match(game.rules, game.setup.seed), 0
    heard = [frames_of(match, viewer) for viewer in (0, ONLOOKER, ALL_OPEN)]
    for entry in game.match.log:
        view = match.view(entry.seat)
        assert words.prompt(view).text
        assert words.move(view, (entry.action,))
        assert words.why(view, (entry.action,))
        match.replay([entry])
        for frames in heard:
            while frames:
                event, view = frames.pop(0)
                assert words.prompt(view).text
                if not isinstance(event, WindowOpened):
                    lines += words.event(event) is not None
                    words.event(game.rules.redact(event, ONLOOKER))
    assert lines
    assert words.ending(match.outcome)
    standings = words.standings(match.view(ALL_OPEN))
    assert sorted(row.seat for row in standings) == list(game.seats)
    if match.outcome.winners:
        assert {row.seat for row in standings if row.place == 1} == set(match.outcome.winners)


def test_the_lone_human_is_addressed_and_never_named(game):
    """From every seat, as a replay can be watched. The name is the one that old saves hold."""
    players = list(game.setup.players)
    you = len(players) // 2
    players[you] = replace(players[you], kind="human", name="You")
    words = game.edition.words(game.rules, players)
    match, own, others = Match(game.rules, game.setup.seed), set(), set()
    heard = {viewer: frames_of(match, viewer) for viewer in (you, 0, ONLOOKER)}
    for entry in game.match.log:
        view, steps = match.view(entry.seat), (entry.action,)
        (own if entry.seat == you else others).add(words.move(view, steps))
        match.replay([entry])
        for viewer, frames in heard.items():
            while frames:
                event, view = frames.pop()
                (own if viewer == you else others).update(words.prompt(view)[1:])
                if not isinstance(event, WindowOpened) and (line := words.event(event)):
                    own.add(line.text)
    assert [text for text in own | others if MISADDRESSED.search(text)] == []
    assert [text for text in own if words.names[you] in text] == []
    assert any(text.startswith("You") for text in own)


@pytest.mark.parametrize(
    "text", ["You is playing.", "You's deck", "You’s deck", "You draws a card.", "Pass it to You."]
)
def test_a_misaddressed_sentence_would_be_caught(text):
    assert MISADDRESSED.search(text)


@pytest.mark.parametrize("entry", CATALOGUE, ids=lambda entry: entry.id)
def test_a_games_entry_can_be_sent_to_a_worker(entry):
    assert pickle.loads(pickle.dumps(entry)).id == entry.id
