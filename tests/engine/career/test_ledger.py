import shutil
from dataclasses import replace

import pytest

from engine.career.dealing import event_game, next_leg
from engine.career.profiles import Profile
from engine.career.rubbers import Finishline, Rubber, Rubbers, Scoreline
from engine.storage.ticket import Booking
from tests.engine.career.playing import Folder, finished
from tests.test_formats import FORMAT_2

SPLASHDOWN = Booking("nova", "splashdown")


def orions(folder):
    return folder.dealt().edition.rating("orion")


@pytest.fixture
def folder(home):
    folder = Folder(home)
    yield folder
    assert folder.notices == []


def test_a_win_raises_the_rating_and_sets_bests_that_only_a_better_game_beats(folder):
    first = folder.play(folder.dealt(), "vega")
    log = folder.logbook.of("space-dash")
    assert (first.unrated, log.skill.games, log.skill.provisional) == (None, 1, True)
    assert (log.history[0].against, log.history[0].score) == ("orion", 1)
    assert log.skill.mean > orions(folder) and log.history[0].change == 0
    quicker = folder.play(folder.dealt(), "nova")
    folder.play(folder.dealt(), "lyra")
    best = folder.logbook.of("space-dash").bests["time"]
    assert best.value == quicker.reckoning.values["time"] < first.reckoning.values["time"]
    assert best.replay in [path.stem for path in folder.career.locker.saved_games.replays()]


@pytest.mark.parametrize(
    ("setup", "marks", "why"),
    [
        ({"practice": True}, {}, "practice"),
        ({"seed_typed": True}, {}, "seed"),
        ({}, {"hinted": True}, "hint"),
        ({}, {"slowed": True}, "slow"),
        ({}, {"modded": True}, "mod"),
        ({"seats": "human,random,mira"}, {}, "random"),
    ],
)
def test_a_marked_game_is_not_rated(folder, setup, marks, why):
    assert folder.play(folder.dealt(**setup), **marks).unrated == why
    assert folder.logbook.games == {}


def test_resigning_is_a_loss_and_sets_no_best(folder):
    folder.finish(folder.dealt().given_up())
    log = folder.logbook.of("space-dash")
    assert (log.history[0].score, log.bests) == (0, {})
    assert log.skill.mean < orions(folder)


@pytest.mark.parametrize("entered", [False, True])
def test_a_game_whose_filing_was_cut_short_counts_once(folder, home, entered):
    dealt = event_game(
        folder.library, folder.career.profile, Booking("nova", "hideaway"), "space-dash", 1
    )
    folder.play(dealt)
    whole = folder.logbook
    assert "bronze" in whole.medals["nova/hideaway/space_dash"]
    (replay,) = (home / "replays").iterdir()
    replay.rename(home / "saves" / replay.name)
    if not entered:
        shutil.rmtree(home / "profiles")
    again = Folder(home, folder.library)
    assert again.career.locker.saved_games.in_progress() == again.store.unsaved() == []
    assert Folder(home, folder.library).logbook == whole


def test_a_game_stays_among_the_saves_until_the_logbook_holds_it(home):
    home.mkdir()
    (home / "profiles").write_text("in the folder's way")
    folder = Folder(home)
    file = folder.career.locker.saved_games.new_slot("space-dash")
    file.finish(finished(folder.dealt()))
    assert folder.store.unsaved() and file.path.exists()
    (home / "profiles").unlink()
    assert folder.store.unsaved() == [] and not file.path.exists()
    assert Folder(home).logbook.of("space-dash").skill.games == 1


def test_a_hint_leaves_the_win_but_not_the_feats(folder):
    dealt = event_game(folder.library, folder.career.profile, SPLASHDOWN, "space-dash", 1)
    assert folder.play(dealt, hinted=True).medals == ("bronze",)
    unaided = folder.play(dealt)
    assert len(unaided.medals) > 1
    assert unaided.unrated == "twist"
    assert folder.finish(dealt.given_up()).medals == ()
    assert tuple(sorted(folder.logbook.medals["nova/splashdown/space_dash"])) == tuple(
        sorted(unaided.medals)
    )


def test_the_games_from_before_profiles_are_the_first_ones_and_no_others(home):
    shutil.copytree(FORMAT_2, home, ignore=shutil.ignore_patterns("profiles*"))
    folder = Folder(home)
    career, first = folder.career, folder.career.profile
    assert career.locker.statistics.wait_for_summaries()["push", ""].played == 2
    career.choose(Profile.new(1))
    assert career.locker.saved_games.in_progress() == []
    folder.play(folder.dealt())
    again = Folder(home).career
    assert again.profile.id != first.id
    assert len(again.locker.statistics.value.games) == 1
    assert again.ledger.logbook.value.games.keys() == {"space-dash"}
    again.remove(again.profile)
    assert (again.profile.id, again.ledger.logbook.value.games) == (first.id, {})
    assert len(again.locker.saved_games.in_progress()) == 5
    assert (career.locker.store.home / "statistics.json").exists()


def test_a_profiles_id_is_never_a_path(home):
    home.mkdir()
    people = '"people": [{"id": "../../x", "name": "Ann"}], "chosen": "../../x"'
    (home / "profiles.json").write_text(f'{{"novatable": "profiles", "format": 2, {people}}}')
    folder = Folder(home)
    assert folder.career.locker.store.home == home
    assert folder.notices


def test_a_match_passes_the_start_round_and_takes_each_game_once(folder):
    rubber = Rubber.new(
        "push", folder.dealt("push", "human,easy,easy").setup, Finishline("total", 90)
    )
    rubbers, starts, seeds = folder.career.ledger.rubbers, [], set()
    rubbers.change(lambda old: old.adding(rubber))
    while (now := rubbers.value.find(rubber.id)).winner is None:
        dealt = next_leg(folder.library, now)
        starts.append(dealt.setup.first)
        seeds.add(dealt.setup.seed)
        save = finished(dealt, "normal")
        points = folder.finish(save).reckoning.standings
        folder.finish(save)
        assert rubbers.value.find(rubber.id).totals == [
            *map(sum, zip(now.totals, points, strict=True))
        ]
    assert (starts, len(seeds)) == ([0, 1], 2)


def test_those_who_cross_the_line_level_play_on(folder):
    rubber = Rubber.new("push", folder.dealt("push", "human,easy").setup, Finishline("wins", 2))
    shared = replace(rubber, scores=(Scoreline((0, 1), ()),) * 2)
    assert shared.winner is None
    decided = Rubbers((shared,)).scoring(shared.next_leg, Scoreline((1,), ()))
    assert decided.find(rubber.id).winner == 1
