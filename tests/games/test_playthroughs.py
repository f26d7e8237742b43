import pytest

from games import CATALOGUE
from tests.games.playthrough import path_of, stored_moves, write_out


@pytest.mark.parametrize("game", CATALOGUE, ids=lambda game: game.id)
def test_every_seat_sees_the_stored_game_as_it_did(game):
    if not path_of(game).exists():
        pytest.skip(f"no playthrough yet: python -m tests.games.playthrough {game.id}")
    stored = path_of(game).read_text(encoding="utf-8")
    assert write_out(game, stored_moves(game)).splitlines() == stored.splitlines()
