from dataclasses import replace
from datetime import date

import pytest

from engine.career.posing import pose
from engine.career.profiles import Profile
from engine.career.rubbers import Finishline, Rubber
from engine.career.voyage import Call
from engine.catalogue.game import RIVALS
from engine.catalogue.setup import Player, Setup
from engine.content.source import DataSource
from engine.core.chance import Rng
from engine.host.messages import Resign
from engine.screens.career.circuit.crowning import Crowning
from engine.screens.career.circuit.screen import CircuitScreen
from engine.screens.career.doors import open_match
from engine.screens.career.score_sheet import ScoreSheet
from engine.screens.match.lesson import LessonNote
from engine.screens.match.play import play_on
from engine.screens.match.results import ResultsScreen
from engine.ui.widgets.dialog import Dialog
from tests.engine.career.visits import VISITS
from tests.monkey import Monkey
from tests.rig import Rig, host_of


@pytest.fixture
def rig(home):
    rig = Rig(home, (1024, 640))
    rig.painting = False
    yield rig
    rig.close()


@pytest.fixture
def race_day(monkeypatch):
    class Fixed(date):
        @classmethod
        def today(cls):
            return date(2027, 1, 1)

    for module in ("career.daily", "career.calendar", "menus.lobby.entries"):
        monkeypatch.setattr(f"engine.screens.{module}.date", Fixed)
    return Fixed.today()


def told(rig):
    return "\n".join(rig.scene.tree().lines())


def resign(rig):
    rig.scene.client.send(Resign(0))
    rig.until(lambda: isinstance(rig.scene, ResultsScreen))


def award(rig, medals):
    rig.shell.career.ledger.logbook.change(lambda old: replace(old, medals=old.medals | medals))


def test_the_first_port_leads_through_a_lesson_to_its_event(rig):
    rig.push_button("circuit")
    rig.key("enter")
    note = rig.scene.overlay(LessonNote)
    host = host_of(rig.scene)
    rig.scene.client.teaching = replace(note.step, number=note.step.count - 1)
    rig.scene.client.record = host.record()
    rig.scene.client.send = lambda request: None
    note.go_on()
    rig.key("enter")
    assert rig.scene.client.edition.content.rolls == 6
    assert "Win the game" in told(rig)
    rig.director.unwind(1)
    rig.push_button("circuit")
    assert rig.scene.find("skip") is None


def test_an_event_is_played_to_its_medals_and_leads_on(rig):
    rig.push_button("circuit")
    rig.push_button(("port", "hideaway"))
    assert not rig.scene.find("play").enabled
    rig.push_button(("port", "splashdown"))
    rig.push_button(("event", "space_dash"))
    rig.push_button("skip")
    rig.table = rig.scene
    rig.play_to_the_end()
    assert "Earned!" in told(rig) and "The event changed the game." in told(rig)
    rig.wait(1300)
    rig.key("enter")
    assert isinstance(rig.scene, CircuitScreen)
    assert "bronze" in rig.scene.voyage.held(Call("splashdown", "space_dash"))
    assert rig.scene.call == Call("splashdown", "push") and rig.scene.find("skip")


def test_the_third_win_over_the_champion_brings_the_ending_once(rig):
    award(rig, {f"nova/corona/{game}": {"bronze": 9e8} for game in ("push", "space_rush")})
    rig.push_button("circuit")
    rig.wait(100)
    assert "1 more win against Nova" in told(rig)
    award(rig, {"nova/corona/space_dash": {"bronze": 9e8}})
    rig.scene.resume()
    rig.wait(100)
    assert isinstance(rig.scene, Crowning)
    rig.key("enter")
    assert all(f"{rival.title()} says" in told(rig) for rival in RIVALS)
    rig.key("enter")
    rig.wait(100)
    assert isinstance(rig.scene, CircuitScreen)


def test_a_hint_is_remembered_by_the_save_and_a_rated_player_is_asked_first(rig):
    def deal():
        rig.director.unwind(1)
        rig.push_button(("game", "push"))
        rig.push_button("start")
        rig.until(lambda: rig.scene.live)

    deal()
    resign(rig)
    rig.director.unwind(1)
    assert "Rating so far" in told(rig)
    deal()
    rig.scene.send(rig.scene.client.status.legal[:1])
    rig.until(lambda: rig.scene.live)
    rig.push_button("hint")
    rig.key("space")  # meant for the draw pile, so it must not cost the rating
    assert isinstance(rig.scene, Dialog)
    faces = (getattr(item, "look", None) for item in rig.scene.sheet.items)
    assert [face.tone for face in faces if hasattr(face, "tone")] == ["plain", "primary"]
    rig.key("enter")
    rig.director.unwind(1)
    (listed,) = rig.shell.saved_games.in_progress()
    assert "with hints" in told(rig)
    rig.push_button(("continue", listed.path))
    resign(rig)
    assert "A hint was used." in told(rig)
    assert rig.shell.career.skill(rig.library.game("push")).games == 1


def test_the_days_deal_hides_the_rivals_until_the_one_try_is_over(rig, race_day):
    rig.push_button("daily")
    rig.wait(1000)
    assert rig.scene.rivals == {}
    rig.push_button("skip")
    rig.wait(100)
    rig.director.unwind(1)
    (listed,) = rig.shell.saved_games.in_progress()  # the deal has been seen, so it is kept
    play_on(rig.shell, rig.shell.saved_games.open(listed.path))
    resign(rig)
    assert rig.shell.career.ledger.days.value.played == {}  # a copy is no try
    rig.director.unwind(1)
    rig.push_button(("discard", listed.path))
    rig.push_button(("answer", 1))
    rig.push_button("daily")
    rig.until(lambda: rig.scene.find("copy"))
    assert rig.scene.rivals["nova"].won
    line = "Nova Table, 1 Jan 2027, Space Dash: Gave up. Ahead of 0/8 rivals. Streak: 1."
    assert rig.scene.share_line() == line
    rig.push_button("play")
    assert rig.scene.client.practice


def test_a_match_goes_on_after_a_restart_until_it_is_won(rig, home):
    rig.push_button(("game", "astral-war"))
    rig.push_button("length")
    rig.push_button(("item", 1))
    rig.push_button("start")
    resign(rig)
    rig.close()
    rig.__init__(home, (1024, 640))
    rig.painting = False
    (rubber,) = rig.shell.career.ledger.rubbers.value.matches
    rig.push_button(("continue", ("match", rubber.id)))
    assert isinstance(rig.scene, ScoreSheet) and "Mira leads" in told(rig)
    rig.key("enter")
    resign(rig)
    rig.push_button("sheet")
    assert "Mira wins the match" in told(rig)
    rig.director.unwind(1)
    assert rig.scene.find(("continue", ("match", rubber.id))) is None


def test_discarding_a_rated_game_is_a_loss_and_discarding_another_is_nothing(rig):
    for practice in (True, False):
        rig.push_button(("game", "push"))
        rig.scene.table.practice = practice
        rig.push_button("start")
        rig.until(lambda: rig.scene.live)
        rig.scene.send(rig.scene.client.status.legal[:1])
        rig.director.unwind(1)
        (listed,) = rig.shell.saved_games.in_progress()
        rig.push_button(("discard", listed.path))
        assert ("counts as resigning" in told(rig)) != practice
        rig.push_button(("answer", 1))
    assert [one.score for one in rig.shell.career.ledger.logbook.value.of("push").history] == [0]
    assert len(rig.shell.saved_games.replays()) == 1


def test_a_profiles_name_sits_at_its_own_tables_only(rig):
    rig.push_button("profile")
    rig.push_button("people")
    rig.push_button("add")
    rig.type("{n} Zoë")
    rig.director.unwind(1)
    rig.push_button(("game", "push"))
    rig.push_button("start")
    assert rig.scene.client.words.label(0) == "{n} Zoë"
    assert rig.scene.client.words.likenesses[0].token == "seats/2"
    rig.director.unwind(1)
    rig.shell.career.choose(Profile("1"))
    rig.push_button(("game", "push"))
    rig.push_button("start")
    assert rig.scene.client.words.label(0) == "You"


def test_every_screen_of_a_career_fits_the_smallest_window(rig):
    pose(rig.shell.career, rig.library, 4, 1)
    rig.scene.resume()
    rig.painting = True
    for door in ("circuit", "daily", "profile"):
        rig.director.unwind(1)
        rig.wait(0)
        rig.push_button(door)
        rig.wait(0)
        assert {control.key for control in rig.scene.focusable()} == {
            c.key for c in rig.scene.stops()
        }
    assert rig.window.cache.cut_texts == set()


@pytest.mark.parametrize("screen", VISITS)
def test_a_monkey_breaks_nothing_there(rig, screen):
    VISITS[screen](rig, Rng(1))
    assert type(rig.scene).__name__ == screen
    Monkey(rig, 1, paints_every=10**6).run(80)


def test_a_slowed_race_is_the_days_try_but_is_not_rated(rig, race_day):
    rig.push_button("daily")
    rig.push_button("skip")
    rig.until(lambda: rig.scene.client.clock > 0)
    file = host_of(rig.scene).autosave.slot
    assert not file.ticket.slowed
    for _ in range(4):  # and back to full pace
        rig.key("x")
        rig.wait(50)
    assert file.latest.heading.ticket.slowed and rig.shell.settings.race_pace == 100
    resign(rig)
    ledger = rig.shell.career.ledger
    assert "The race was slowed." in told(rig)
    assert ledger.days.value.on(race_day) and ledger.logbook.value.games == {}


def test_the_circuit_reads_no_ratings_as_it_is_composed(rig, monkeypatch):
    rig.push_button("circuit")
    monkeypatch.setattr(DataSource, "open", None)
    rig.scene.arrange()
    assert str(rig.shell.career.ladder(rig.library.game("push")).of("mira")) in told(rig)


def test_a_match_with_a_seat_that_there_is_not_is_refused(rig):
    setup = Setup((Player("A", "human"), Player("B", "hrad")), 1)
    rubber = Rubber.new("push", setup, Finishline("wins", 2))
    rig.shell.career.ledger.rubbers.change(lambda old: old.adding(rubber))
    open_match(rig.shell, rubber.id)
    assert len(rig.director.stack) == 1
    assert "unknown seat 'hrad'" in rig.director.notices[0]
