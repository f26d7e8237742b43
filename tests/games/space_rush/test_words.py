"""The prompt line and the log name the player whom they mean."""

from dataclasses import replace

import pytest

from games.space_rush import GAME
from games.space_rush.rules import events
from tests.games.playthrough import deal, stored_moves
from tests.support import edition_of, frames_of


@pytest.fixture(scope="module")
def told():
    """The words, and the frames of a whole game as its one human saw it."""
    setup, match = deal(GAME)
    players = (replace(setup.players[0], kind="human"), *setup.players[1:])
    heard = frames_of(match, 0)
    match.replay(stored_moves(GAME))
    return edition_of(GAME.id).words(match.rules, players), heard


def test_a_defence_is_not_called_the_attackers_move(told):
    words, heard = told
    said = {
        (event.seat, words.prompt(view)[1:])
        for event, view in heard
        if isinstance(event, events.Defended)
    }
    assert (0, ("Your turn is ending.", "Your turn")) in said
    assert (2, ("Wedge’s turn is ending.", "Wedge’s turn")) in said


def test_an_attack_on_a_rival_is_headed_by_who_suffers_it(told):
    words, heard = told
    attacks = [(e.attack.target, view) for e, view in heard if isinstance(e, events.Attacked)]
    tags = {(target, words.prompt(view).tag) for target, view in attacks}
    assert tags == {(0, "Under attack"), (1, "Bolt defends"), (2, "Wedge defends")}


def test_the_face_beside_a_line_is_of_the_player_that_it_starts_with(told):
    words, heard = told
    lines = [words.event(event) for event, _ in heard if isinstance(event, events.Clash)]
    assert lines
    assert all(text.startswith(words.who(seat)) for seat, text in lines)
