"""Ways into each of the career's screens, with something going on there, for the monkey."""

from dataclasses import replace

from engine.career.posing import pose
from engine.career.rubbers import Finishline, Rubber, Scoreline
from engine.catalogue.circuit import MEDALS
from engine.screens.career import doors
from engine.screens.career.profile.people import PeopleScreen
from engine.screens.match.play import begin_event
from engine.screens.puzzles.picker import PuzzlesScreen
from engine.storage.ticket import Booking


def _with_medals(rig, ports):
    voyage = rig.shell.career.voyage()
    won = {
        f"nova/{port}/{game}": dict.fromkeys(MEDALS, 2e9)
        for port, game in voyage.calls()
        if port in list(voyage.circuit.ports)[:ports]
    }
    rig.shell.career.ledger.logbook.change(lambda old: replace(old, medals=won, endings=()))
    doors.open_circuit(rig.shell)
    rig.wait(50)


def _event(rig, rng):
    port, game = rng.choice(list(rig.shell.career.voyage().calls()))
    begin_event(rig.shell, rig.library.game(game), Booking("nova", port))


def _profile(rig, rng):
    pose(rig.shell.career, rig.library, 1 + rng.below(3), rng.below(99))
    doors.open_profile(rig.shell)


def _match(rig, rng):
    setup = rig.library.open(rig.library.game("push")).seat(["human", "mira", "easy"], 1, {})
    scores = tuple(Scoreline((rng.below(3),), (40, 50, 60)) for _ in range(rng.below(4)))
    rubber = replace(Rubber.new("push", setup, Finishline("wins", 3)), scores=scores)
    rig.shell.career.ledger.rubbers.change(lambda old: old.adding(rubber))
    doors.open_match(rig.shell, rubber.id)


def _under_way(rig, rng):
    for _ in range(8):
        _match(rig, rng)
    rig.director.unwind(1)
    rig.push_button("more")


def _puzzles(rig, rng):
    rig.director.push(picker := PuzzlesScreen(rig.shell, rng.choice(rig.library.games)))
    if rng.below(2) and picker.shelves.entries:
        picker.play(rng.choice(picker.shelves.entries))


VISITS = {
    "CircuitScreen": lambda rig, rng: _with_medals(rig, rng.below(8)),
    "Crowning": lambda rig, rng: _with_medals(rig, 8),
    "TableScene": _event,
    "ProfileScreen": _profile,
    "PeopleScreen": lambda rig, rng: rig.director.push(PeopleScreen(rig.shell)),
    "DailyScreen": lambda rig, rng: doors.open_daily(rig.shell),
    "ScoreSheet": _match,
    "UnderWayList": _under_way,
    "PuzzlesScreen": _puzzles,
}
