"""`novatable train`, on every game that learns."""

from array import array
from dataclasses import replace
from statistics import fmean

import pytest

from engine.ai.bot import Budget
from engine.ai.learning.notebook import MIDDLE
from engine.ai.network import weighed
from engine.ai.play_out import play_out
from engine.ai.weights import installed, weights_file
from engine.arena.training import Practice, Schedule, Training
from engine.catalogue.library import Library
from engine.cli.program import run
from engine.content.source import DATA
from engine.core.chance import Rng
from engine.core.match import Match
from games import CATALOGUE
from tests.support import edition_of, setup_of

LEARNERS = [game for game in CATALOGUE if game.course]
each_learner = pytest.mark.parametrize("game", LEARNERS, ids=lambda game: game.id)


def trained(folder, game_id, *arguments):
    """The game with the weights that this run makes, as a mod."""
    output = ["-o", str(folder / weights_file(game_id))]
    assert run(CATALOGUE, ["train", game_id, "--jobs", "1", *arguments, *output]) == 0
    library = Library(CATALOGUE, folder)
    return library.open(library.game(game_id))


@each_learner
def test_a_short_run_judges_fresh_games_better_than_no_training(game, tmp_path):
    edition = edition_of(game.id)
    practice = Practice(edition, Schedule(1, seed=99), installed(game.id))
    name, inputs = next(iter(practice.recorders.by_name.items()))
    fresh = [practice(number)[name] for number in range(12 if game.id == "strong-star" else 5)]

    def error(weights):
        network, count = weights.network(name), len(inputs.sizes)
        rows, errors = [network.row(key) for key in inputs.sizes], []
        for written, answers in fresh:
            values = [n - MIDDLE for n in array("H", written)]
            for at, answer in enumerate(answers):
                total = weighed(rows[1:], values[at * count + 1 : (at + 1) * count])
                errors.append((network.chance(total) - answer) ** 2)
        return fmean(errors)

    untrained = error(Training(edition, Schedule(0, 1)).weights)
    assert error(installed(game.id)) < untrained
    if game.id != "astral-war":  # whose games are too slow for enough of them here
        assert error(trained(tmp_path, game.id, "--games", "40").weights) < untrained


def test_a_short_run_plays_better_than_no_training(tmp_path):
    short = trained(tmp_path, "push", "--games", "60")
    untrained = replace(short, weights=Training(short, Schedule(0, 1)).weights)
    rules, wins = short.rules(setup_of("push", 2)), 0
    for seed in range(24):
        sides = [short, untrained][:: 1 - 2 * (seed % 2)]
        bots = {at: side.opponent("normal")(rules, at, Rng()) for at, side in enumerate(sides)}
        play_out(match := Match(rules, seed // 2), bots, Budget())
        wins += match.outcome.winners == (seed % 2,)
    assert wins >= 16


def test_the_seed_alone_decides_the_weights(tmp_path):
    def text(name, *arguments):
        trained(tmp_path / name, "strong-star", "--games", "12", *arguments)
        return (tmp_path / name / weights_file("strong-star")).read_text().partition("\n")[2]

    assert text("one") == text("two", "--jobs", "2") != text("other", "--seed", "2")


@each_learner
def test_the_installed_weights_are_whole_and_say_how_they_were_made(game):
    recorders = Practice(edition_of(game.id), Schedule(0, 1), installed(game.id)).recorders
    rows = {name: list(layer.rows) for name, layer in installed(game.id).networks.items()}
    assert rows == {name: list(each.sizes) for name, each in recorders.by_name.items()}
    origin = (DATA / weights_file(game.id)).read_text().partition("\n")[0]
    manual = (DATA.parent / "docs/opponents.md").read_text(encoding="utf-8").splitlines()
    (recipe,) = (line for line in manual if f"`data/{weights_file(game.id)}` |" in line)
    runs = recipe.split("`")[3::2]
    assert runs[0] == f"{game.id} --games {game.course().games} --seed 1"
    assert origin == f"# novatable train {runs[-1]}"


def test_a_mods_weights_reach_its_opponents(tmp_path):
    def log(edition, seats):
        setup = setup_of("push", seats)
        match = Match(edition.rules(setup), 1)
        play_out(match, edition.bots(match.rules, setup), Budget(1), limit=80)
        return match.log

    modded = trained(tmp_path, "push", "--games", "0")
    for seats in ("normal,normal", "hard,hard", "altair,sirius"):
        assert log(modded, seats) != log(edition_of("push"), seats)


@pytest.mark.parametrize(
    ("line", "cause"),
    [("space-dash", "Space Dash has no weights"), ("push --against nobody", "'nobody'")],
)
def test_a_run_that_cannot_be_made_says_why(line, cause, tmp_path, capsys):
    assert run(CATALOGUE, ["train", *line.split(), "-o", str(tmp_path / "weights.yaml")]) == 2
    assert cause in capsys.readouterr().err
