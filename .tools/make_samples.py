"""Makes a sample of each kind of stored file in the current format, for `tests/fixtures`.

It adds those that are missing, and leaves the rest, since a released sample never changes.
`expected.json` says what each sample held when it was made.
"""

import json
import sys
from dataclasses import replace
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from engine.ai.bot import Budget
from engine.ai.play_out import play_out
from engine.career.days import DayPlayed, Days, Showing
from engine.career.logbook import Best, GameLog, Logbook, RatedGame
from engine.career.profiles import Profile, Profiles
from engine.career.puzzles.mistakes import Mistakes
from engine.career.puzzles.progress import PuzzleMarks
from engine.career.puzzles.puzzle import written
from engine.career.rating import Skill
from engine.career.rubbers import Finishline, Rubber, Rubbers, Scoreline
from engine.catalogue.library import Library
from engine.catalogue.setup import HUMAN, Player, Setup
from engine.content.records import to_plain
from engine.content.source import ROOT
from engine.core.match import Match
from engine.storage.documents import FORMAT
from engine.storage.files import write_safely
from engine.storage.friends import Customs, Friends, GameResult, HostedTable, Visit
from engine.storage.save import Save
from engine.storage.settings import Settings
from engine.storage.shared import encode_record
from engine.storage.statistics import FinishedGame, Statistics
from engine.storage.ticket import Booking, MatchLeg, Ticket
from games import CATALOGUE
from games.push.rules.actions import DRAW, STOP
from games.strong_star.deck_builder.deck_files import DeckFiles
from games.strong_star.deck_builder.swaps import legal_swaps
from games.strong_star.tour.diary import Touring
from games.strong_star.tour.plan import load_plans
from games.strong_star.tour.tour import new_tour

FOLDER = ROOT / "tests" / "fixtures" / f"format-{FORMAT}"
WHEN = 1_798_174_916.0
LIBRARY = Library(CATALOGUE)


def games() -> dict[str, Save]:
    """Of each game a finished one, and the same as it stood a third of the way through."""
    saves = {}
    for game in CATALOGUE:
        edition = LIBRARY.open(game)
        played = edition.seat(["normal"] + ["easy"] * (game.default_seats - 1), 7, {})
        edition = edition.narrowed(played)
        match = Match(edition.rules(played), played.seed)
        play_out(match, edition.bots(match.rules, played), Budget(8))
        players = (Player("Zoë", HUMAN), *played.players[1:])
        setup = replace(played, players=players, seed_typed=True)
        save = Save.of(edition, setup, match)
        save = replace(save, heading=replace(save.heading, saved=WHEN + len(saves)))
        position = len(match.log) // 3
        while match.marks[position - 1].held:
            position -= 1
        saves[f"replays/{game.id}.json"] = save
        saves[f"saves/{game.id}.json"] = save.up_to(position, setup)
    ticket = Ticket(Booking("nova", "splashdown"), "2026-12-25", MatchLeg("0a1b2c3d", 1), True)
    saves["profiles/3fa2c19e/saves/push.json"] = saves["saves/push.json"].with_ticket(ticket)
    return saves


def records(saves: dict[str, Save]) -> dict[str, object]:
    """A new kind of record adds its sample here."""
    headings = [save.heading for name, save in saves.items() if name.startswith("replays")]
    results = [FinishedGame.of(f"{each.game}-sample", each) for each in headings]
    latest = tuple(filter(None, results))
    earlier = [replace(each, id=f"{each.game}-earlier", finished=WHEN - 1000) for each in latest]
    return {
        "settings.json": settings({each.game: each.setup for each in headings}),
        "friends.json": friends(),
        "tour.json": touring(),
        **career(headings[0].setup),
        **puzzles(saves["replays/push.json"]),
        "statistics.json": Statistics(latest),
        "statistics/games-20261225-00000000.json": Statistics(tuple(earlier)),
    }


def career(setup: Setup) -> dict[str, object]:
    """A second profile, so that the first keeps the empty career of a folder from before them."""
    log = GameLog(
        Skill(1130.5, 120.25, 3),
        (RatedGame(WHEN, 1130, -12, 0, "lyra"),),
        {"points": Best(98, WHEN, "orion", "push")},
    )
    medals = {"nova/splashdown/push": {"bronze": WHEN, "gold": WHEN + 9}}
    played = DayPlayed("push", WHEN, 60, Showing(False, 2, 71), True, "push")
    scores = (Scoreline((1,), (40, 61, 33, 50), "push"),)
    return {
        "profiles.json": Profiles((Profile("1"), Profile("3fa2c19e", "Zoë", 2, WHEN))),
        "profiles/3fa2c19e/logbook.json": Logbook({"push": log}, medals, ("push",), (), ("push",)),
        "profiles/3fa2c19e/days.json": Days({"2026-12-25": played}),
        "profiles/3fa2c19e/matches.json": Rubbers(
            (Rubber("0a1b2c3d", "push", setup, Finishline("total", 200), WHEN, scores),)
        ),
    }


def puzzles(save: Save) -> dict[str, object]:
    """The first choice between drawing and stopping, as if it had been a mistake."""
    chances = {(DRAW,): 0.31, (STOP,): 0.22}
    found = written(save.up_to(2, save.setup), grade=2, chances=chances, slack=0.03, missed=WHEN)
    marks = PuzzleMarks({found.puzzles[0].id: "tried", "a1": "solved", "b2": "clean"})
    return {
        "profiles/3fa2c19e/puzzles.json": marks,
        "profiles/3fa2c19e/mistakes.json": Mistakes((found,)),
    }


def friends() -> Friends:
    """A table in mid-game, and a visit whose game has just ended."""
    code, tokens = "7-comet-tiger-lamp", ("host", "a" * 32, "")
    customs = Customs(turn_seconds=60, asks_always=True)
    table = HostedTable("5" * 32, code, "push", "127.0.0.1:47470", "", "a.json", tokens, customs)
    result, invitation = GameResult((1,), "knock-out"), f"{code}@127.0.0.1:47471"
    visit = Visit("b" * 32, invitation, "c" * 64, "strong-star", "Zoë", WHEN, False, "d", result)
    return Friends("Ann", "127.0.0.1:47471", True, (table,), (visit,))


def touring() -> Touring:
    """The second tour, with a gig lost, a card taken and another on offer."""
    box, plans = LIBRARY.open(LIBRARY.game("strong-star")).content, load_plans(LIBRARY.source())
    tour = new_tour(2, plans[1], box, next(iter(box.decks.values())), 7)
    tour = tour.after_game(box, won=False).after_game(box, won=True)
    tour = tour.after_pick(legal_swaps(tour.deck(box), box, tour.offer)[-1], box)
    return Touring(tour.after_game(box, won=True), hardest_won=1)


def settings(setups: dict[str, Setup]) -> Settings:
    return Settings(
        volume=40,
        animation_speed=150,
        opponent_speed=200,
        reduced_motion=True,
        text_size=115,
        window=(1600, 900),
        window_position=(40, 30),
        maximised=True,
        setups=setups,
        preferences={"push": {"show_risk": "no"}},
        lessons_offered=("push",),
    )


def facts_of(save: Save) -> dict[str, object]:
    match = save.deal()
    save.play_into(match)
    outcome = match.outcome and [match.outcome.winners, match.outcome.ending]
    return {"actions": len(match.log), "waiting": match.waiting(), "outcome": outcome}


def main() -> None:
    saves, index = games(), FOLDER / "expected.json"
    expected = json.loads(index.read_text()) if index.exists() else {}
    for name, sample in (saves | records(saves)).items():
        if not (path := FOLDER / name).exists():
            is_save = isinstance(sample, Save)
            write_safely(path, sample.encode() if is_save else encode_record(sample, path))
            expected[name] = facts_of(sample) if is_save else to_plain(sample)
    if not (FOLDER / "decks").exists():
        box = LIBRARY.open(LIBRARY.game("strong-star")).content
        DeckFiles(FOLDER, box).save(replace(next(iter(box.decks.values())), name="My band"))
    for lock in FOLDER.rglob(".*.lock"):
        lock.unlink()
    index.write_text(json.dumps(expected, indent=1) + "\n")


if __name__ == "__main__":
    main()
