import pytest

from games import CATALOGUE
from tests.monkey import Monkey, visit
from tests.rig import truth


@pytest.mark.parametrize("game", CATALOGUE, ids=lambda game: game.id)
@pytest.mark.parametrize("humans", [1, 2])
def test_a_monkey_at_the_table_loses_no_card(rig, game, humans):
    seats = ["human"] * (1 if game.race else humans) + ["mira", "easy", "orion"]
    table = rig.sit(game.id, ",".join(seats[: game.default_seats]), seed=humans)
    monkey, earlier = Monkey(rig, humans), 0
    while earlier + len(truth(table).log) < 8 and not truth(table).outcome:
        monkey.run(100)
        if table not in rig.director.stack:  # it may well leave before every eighth move
            earlier += len(truth(table).log)
            rig.director.unwind(1)
            table = rig.sit(game.id, ",".join(seats[: game.default_seats]))
        assert monkey.events < 20_000, "the monkey cannot get a game going"
    monkey.run(400)


def test_a_monkey_in_the_lobby_gets_everywhere_and_breaks_nothing(rig):
    monkey = Monkey(rig, 1)
    for _ in range(30):
        monkey.run(100)
        rig.director.unwind(1)
    screens = {screen for screen, _ in monkey.visits}
    assert {"SetupScreen", "SettingsScreen", "StatisticsScreen", "ReplayList"} <= screens


@pytest.mark.parametrize(
    ("game", "key"),
    [(game, key) for game in CATALOGUE for key in game.screens],
    ids=lambda value: getattr(value, "id", value),
)
def test_a_monkey_on_a_screen_of_a_games_own_breaks_nothing(rig, game, key):
    monkey = Monkey(rig, 1)
    for seed in range(1, 5):
        rig.director.unwind(1)
        screen = visit(rig, game, key, seed)
        monkey.run(100)
    assert monkey.visits[type(screen).__name__, None] > 20


def test_the_monkey_notices_a_lost_card(rig):
    table = rig.sit("push", "human,easy")
    monkey = Monkey(rig, 1)
    truth(table).state.deck.pop()
    with pytest.raises(AssertionError, match="a card is lost"):
        monkey.run(50)
