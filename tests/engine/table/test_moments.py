"""Moments: how they are staged, and that each game has its own."""

import pygame
import pytest

from engine.ai.bot import Budget
from engine.core.chance import Rng
from engine.table.moments.moment import SCENE, Moment
from engine.table.moments.scenery import MOODS, Ribbon
from engine.table.moments.staging import DEAF_MS, IN_FULL_TIMES, SHORTEST_MS, Staging
from engine.ui.geometry import Box
from tests.rig import Rig, truth

ROOM = Box(0, 52, 1280, 668)
KNOCK_OUT = Moment("ko", "Out!", "Gone.", Box(0, 60, 300, 100), good_for=(0,), bad_for=(1,))
# Every column holds a blue card or a 1 by the time that the blue 1 comes.
BUST = {"deck": ["blue_5", "blue_4", "yellow_1", "blue_1"], "die": ["red"]}


class Ear:
    def __init__(self):
        self.heard = []

    def play(self, name):
        self.heard += [name] * bool(name)


def lasts(staging):
    ms = 0
    while staging.moment:
        staging.update(10)
        ms += 10
    return ms


@pytest.mark.parametrize(("here", "news"), [((0,), "good"), ((1,), "bad"), ((2,), "aside")])
def test_it_is_large_only_for_a_player_whom_it_touches_and_sounds_like_their_news(here, news):
    ear = Ear()
    staging = Staging(ear, {})
    brief = staging.begin(KNOCK_OUT, here, here[0], ROOM)
    assert (staging.moment is None) == bool(brief) == (news == "aside")
    staging.update(10)
    assert ear.heard == [MOODS[news].sound]
    assert len({mood.sound for mood in MOODS.values()} | {m.lean for m in MOODS.values()}) == 6


def test_humans_who_share_a_screen_get_the_viewers_news():
    assert [KNOCK_OUT.news((0, 1), viewer) for viewer in (0, 1)] == ["good", "bad"]


def test_it_is_shown_in_full_a_few_times_and_shorter_after():
    preferences, times = {}, []
    for _ in range(IN_FULL_TIMES + 2):
        staging = Staging(Ear(), preferences)
        staging.begin(KNOCK_OUT, (0,), 0, ROOM)
        times.append(lasts(staging))
    assert times[:IN_FULL_TIMES] == [pytest.approx(KNOCK_OUT.ms, abs=20)] * IN_FULL_TIMES
    assert SHORTEST_MS <= times[-1] == times[-2] < KNOCK_OUT.ms * 0.7


def go_bust(rig):
    table = rig.sit("push", "human,easy,easy", stacked=BUST)
    for key in ("space", "1", "space", "2", "space", "3", "space"):
        rig.key(key)
    rig.until(lambda: table.staging.moment)
    return table


def test_a_bust_says_why_each_column_refuses_and_what_the_die_shows(rig):
    note = go_bust(rig).tree().children[0]
    assert (note.label, note.states) == ("Bust!", ("bad",))
    assert [thing.label for thing in note.children][:8] == [
        "The blue 1 fits nowhere",
        *("Column 1", "Already has blue", "Column 2", "Already has blue"),
        *("Column 3", "Already has a 1", "The die shows red"),
    ]


def test_play_waits_for_it_and_any_key_but_a_hasty_one_skips_it(rig):
    table = go_bust(rig)
    logged = len(truth(table).log)
    rig.key("space")
    rig.wait(DEAF_MS + 1000)
    assert (table.staging.moment.name, len(truth(table).log)) == ("bust", logged)
    rig.key("x")
    assert table.staging.moment is None


def test_under_reduced_motion_it_stands_still(rig):
    rig.shell.set(reduced_motion=True)
    go_bust(rig)
    pictures = set()
    for _ in range(4):
        rig.wait(400)
        pictures.add(pygame.image.tobytes(rig.window.native.get_surface(), "RGB"))
    assert rig.table.staging.moment
    assert len(pictures) == 1


def moments_of(rig, game, seats, seeds):
    """Each large one as it ends, in games played as `normal` would, but with a taste for risk."""
    for seed in seeds:
        table = rig.sit(game, ",".join(["human"] + ["easy"] * (seats - 1)), seed)
        client, rng = table.client, Rng(seed)
        bot = client.edition.stand_in(client.rules, 0, rng)
        while rig.scene is table:
            rig.window.frame([], 300)
            if moment := table.staging.moment:
                yield moment
                table.staging.end()
            elif table.live and client.clock >= 0:
                view, legal = client.status.view, client.status.legal
                steps = table.race.hint(view) if table.race else bot.choose(view, legal, Budget(4))
                steps = (rng.choice(legal),) if game == "push" and rng.below(2) else steps
                if steps and not table.refusal(steps):
                    table.send(steps)
        rig.director.unwind(1)


@pytest.mark.parametrize(
    ("game", "seats", "names"),
    [
        ("push", 2, {"bust", "die", "bank", "last_card"}),
        ("space-rush", 2, {"clash", "tenth_card", "launch", "survival", "elimination"}),
        ("space-dash", 6, {"touch_down"}),
        ("astral-war", 2, {"reveal", "conquest"}),
        ("strong-star", 2, {"fall", "rush", "knock_out"}),
    ],
)
def test_each_game_has_its_moments_and_their_words_fit(home, game, seats, names):
    rig = Rig(home, (1024, 640))
    rig.shell.set(text_size=150, reduced_motion=True)
    rig.painting, seen = False, set()
    for moment in moments_of(rig, game, seats, range(1, 30)):
        assert moment.title and moment.text
        stage = rig.table.room if moment.form == "strip" else SCENE
        assert all(stage.contains(prop.box.centre) for prop in moment.props)
        if moment.name not in seen:
            seen.add(moment.name)
            rig.table.staging.update(moment.delay_ms + 50)
            rig.painting = True
            rig.window.draw()
            rig.painting = False
        if names <= seen:
            break
    assert names <= seen
    assert rig.window.cache.cut_texts == set()
    rig.close()


@pytest.mark.parametrize("seats", [3, 6])
def test_a_launch_in_a_race_covers_no_pad_and_no_pile(rig, seats, monkeypatch):
    rig.painting, shown = False, []
    table = rig.sit("space-dash", ",".join(["human"] + ["hard"] * (seats - 1)))
    monkeypatch.setattr(table.animator, "play", shown.extend)
    rig.until(lambda: sum(score.launches for score in table.client.view.scores) >= 2)
    covers = [f.box for f in shown if isinstance(f, Ribbon) and f.look.title != "Go!"]
    covers += [flourish.site for flourish in shown if hasattr(flourish, "site")]
    play = [zone.box for zone in table.board.zones if zone.name.startswith(("pad:", "pile:"))]
    assert len(covers) >= 4
    assert not any(cover.overlap(box) for cover in covers for box in play)
    assert table.staging.moment is None
