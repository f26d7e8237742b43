from itertools import combinations

import pytest

from engine.career.voyage import Call, Voyage
from engine.catalogue.circuit import MEDALS, check_circuit, lay_table
from engine.catalogue.game import RIVALS
from engine.catalogue.inspection import inspect_path
from engine.catalogue.library import Library
from engine.catalogue.measures import Scorer, load_measures
from engine.content.errors import ContentError
from engine.screens.career.wording import goal
from games import CATALOGUE
from games.push.rules import events
from tests.engine.career.playing import Folder

LIBRARY = Library(CATALOGUE)
OWN = """format: 1
title: The Back Room
ports:
  cellar:
    name: The Cellar
    rival: rigel
    events:
      push:
        title: Thin Ice
        twist: cards
        changes: {columns: 2}
        feats: {push: 5, busts: 1}
"""


@pytest.fixture(scope="module")
def circuit():
    return check_circuit(LIBRARY, "table/circuits/nova.yaml")


def test_each_rival_has_a_port_with_a_twist_in_every_game(circuit):
    assert tuple(port.rival for port in circuit.ports.values()) == RIVALS
    for port in circuit.ports.values():
        assert [LIBRARY.game(game) for game in port.events] == list(CATALOGUE[:5])
        for game, contest in port.events.items():
            edition = LIBRARY.open(LIBRARY.game(game))
            twisted, setup = lay_table(edition, port, 1)
            usual = edition.seat([player.kind for player in setup.players], 1, {})
            changed = twisted.narrowed(setup).content != edition.narrowed(setup).content
            assert changed or setup.options != usual.options or contest.twist == "crowd"
            measures = load_measures(LIBRARY.source(), edition.game).measures
            assert all(
                " " in goal(edition.phrases, k, measures[k], n) for k, n in contest.feats.items()
            )


def test_any_three_games_lead_to_the_crown_without_a_gold_medal(circuit):
    for games in combinations(circuit.ports["splashdown"].events, 3):
        voyage = Voyage("nova", circuit, {})
        for number, port in enumerate(circuit.ports):
            assert port in voyage.open_ports and voyage.crowned is None
            won = {f"nova/{port}/{game}": dict.fromkeys(MEDALS[:2], number) for game in games}
            voyage = voyage.with_medals(voyage.medals | won)
        assert voyage.crowned == 7


def test_a_newcomer_has_one_port_and_is_led_to_what_is_not_won(circuit):
    voyage = Voyage("nova", circuit, {"nova/splashdown/push": {"bronze": 1}})
    assert (voyage.open_ports, voyage.next_port, voyage.wanting) == (["splashdown"], "hideaway", 2)
    assert voyage.suggestion() == Call("splashdown", "space_rush")


def test_feats_count_what_they_say():
    edition = LIBRARY.open(LIBRARY.game("push"))
    setup = edition.seat(["human", "mira"], 1, {})
    scorer = Scorer(edition.game, edition.words(edition.rules(setup), setup.players))
    for event in (
        *(events.Placed(0, 1, 0), events.Placed(0, 2, 1), events.Stopped(0, False)),
        *(events.Took(0, 0, 5), events.Took(1, 1, 4), events.Lost(1, 0, 3), events.TurnBegan(1)),
        *(events.Placed(1, 1, 0), events.Busted(1, 1), events.Took(0, 0, 9), events.Lost(0, 0, 0)),
        *(events.Banked(0, 0, 6), events.Banked(0, 1, 8)),
    ):
        scorer.hear(event)
    measures = load_measures(LIBRARY.source(), edition.game).measures
    wanted = {"push": 2, "column": 9, "left": 4, "bank": 8, "banked": 14, "busts": 0, "rolls": 1}
    assert {key: scorer.value(measures[key], 0, None, 0) for key in wanted} == wanted


def write(home, text):
    path = home / "mods/table/circuits/Back Room.yaml"
    path.parent.mkdir(parents=True)
    path.write_text(text)
    return path


def test_a_mod_adds_a_circuit(home):
    path = write(home, OWN)
    folder = Folder(home)
    assert list(folder.career.circuits) == ["nova", "back_room"]
    (said,) = inspect_path(path, folder.library)
    assert said.endswith("a circuit of 1 port(s), 1 event(s) and 3 medals")


@pytest.mark.parametrize(
    ("right", "wrong", "line", "problem"),
    [
        ("rigel", "rigl", 6, "rigel"),
        ("columns: 2", "colums: 2", 11, "columns"),
        ("columns: 2", "columns: 9", 11, "1 to 5"),
        ("busts: 1", "bust: 1", 12, "busts"),
        ("      push:\n", "      posh:\n", 8, "push"),
        ("twist: cards", "twist: cards\n        options: {star: boom}", 8, "boom"),
        ("rival: rigel", "rival: rigel\n    medals: 1", 7, "as few as 0"),
        ("        title: Thin Ice\n", "", 8, "title"),
    ],
)
def test_check_names_a_circuits_fault_and_its_line(home, right, wrong, line, problem):
    path = write(home, OWN.replace(right, wrong))
    (fault,) = inspect_path(path, Library(CATALOGUE, None, home))
    assert isinstance(fault, ContentError)
    assert (fault.line, problem in fault.problem) == (line, True)
