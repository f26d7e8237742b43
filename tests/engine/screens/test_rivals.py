"""The rivals at set-up, on the results and in the statistics, as a player meets them."""

from dataclasses import replace

from engine.ai.bot import Budget
from engine.ai.play_out import play_out
from engine.catalogue.setup import Player
from engine.screens.match.results.screen import ResultsScreen
from engine.screens.match.table_talk import TableTalk
from engine.screens.menus.settings import SettingsScreen
from engine.screens.menus.statistics import StatisticsScreen
from engine.storage.statistics import FinishedGame
from engine.storage.volumes import games_in
from engine.ui.widgets.sheet import Shown
from tests.engine.screens.test_setup import drag, kinds, open_setup, press
from tests.rig import Rig, host_of, show_anew, truth
from tests.support import setup_of


def remarks(scene):
    return [(t.label, t.value) for t in scene.tree().walk() if t.role == "remark"]


def finish(rig, seats):
    rig.painting = False
    table = rig.sit("push", seats, 3)
    match, quick = truth(table), setup_of("push", ",".join(["easy"] * len(table.client.players)))
    play_out(match, table.client.edition.bots(match.rules, quick), Budget(2))
    show_anew(table)
    rig.until(lambda: isinstance(rig.scene, ResultsScreen))
    return rig.scene


def test_a_newcomer_meets_the_gentlest_and_is_told_who_they_are(rig):
    screen = open_setup(rig)
    assert kinds(screen) == "human,mira,orion,lyra"
    told = screen.find(("opponent", "rigel")).value
    habit, rating = screen.say("rival.rigel.habit"), str(screen.edition.rating("rigel"))
    assert all(part in told for part in ("Spiteful", habit, rating))


def test_a_rival_sits_once_and_is_moved_by_a_drag(rig):
    screen = open_setup(rig, "push", ("opponent", "mira"))
    assert "Mira has a chair already" in rig.director.notices[0]
    drag(rig, "mira", 3)
    assert kinds(screen) == "human,lyra,orion,mira"
    drag(rig, "lyra", 5)
    assert kinds(screen) == "human,mira,orion,lyra"
    rig.drag(screen.stage.places[2].chair.centre, screen.stage.places[0].chair.centre)
    drag(rig, "nova", 1)
    press(rig, "add", ("empty", 0))
    assert kinds(screen) == "nova,human,lyra,rigel"
    assert [p.name for p in screen.setup().players] == ["Nova", "Player 2", "Lyra", "Rigel"]


def test_a_rival_is_seated_and_moved_by_keyboard(rig):
    screen = open_setup(rig)
    for key in (("opponent", "nova"), ("chair", 1), ("kind", "nova"), "done"):
        rig.tab_to(key)
        rig.key("enter")
    assert kinds(screen) == "human,nova,orion,lyra,mira"


def test_a_remembered_table_loses_a_levels_former_name_and_a_rivals_double(rig):
    players = ("Ada", "human"), ("Vega", "hard"), ("Bob", "easy"), ("M", "mira"), ("M", "mira")
    last = replace(setup_of("push", 5), players=tuple(Player(*each) for each in players))
    rig.shell.set(setups={"push": last})
    names = [player.name for player in open_setup(rig).setup().players]
    assert names == ["Ada", "Bolt", "Bob", "Mira", "Orion"]


def test_rivals_speak_unless_they_are_switched_off(rig):
    def heard():
        table, found = rig.sit("push", "mira,human", 3), set()
        for _ in range(12):
            rig.wait(400)
            found |= set(remarks(table)) if table.overlay(TableTalk).shown else set()
        rig.director.unwind(1)
        return found

    rig.painting, rig.library.rivals["mira"] = False, replace(rig.library.rivals["mira"], talk=1)
    assert {text for _, text in heard()} & set(rig.library.remarks.templates.values())
    rig.director.push(SettingsScreen(rig.shell))
    press(rig, ("tab", "table"), "remarks")
    assert not heard()
    assert not remarks(finish(rig, "human,rigel"))


def test_the_results_are_in_character_and_the_rematch_has_the_same_rivals(rig):
    results = finish(rig, "human,mira,rigel,altair,sirius")
    rows = results.telling.finishers()
    beaten = {"Mira": "glad", "Rigel": "sore", "Altair": "calm", "Sirius": "calm"}
    rivals = [row for row in rows if row.seat]
    assert all(row.mood == ("glad" if row.won else beaten[row.name]) for row in rivals)
    ((label, text),) = remarks(results)
    topic = f"{rivals[0].name.lower()}.{'won' if rivals[0].won else 'lost'}"
    assert label == f"{rivals[0].name} says"
    assert text in [rig.library.remarks.say(f"{topic}.{n}") for n in (1, 2, 3, 4)]
    press(rig, "again")
    assert host_of(rig.scene).setup.players == results.telling.record.setup.players


def test_a_game_counts_against_each_rival_and_under_its_level(rig, home):
    won = int(finish(rig, "human,nova,easy,mira").telling.glad)
    rig.director.unwind(1)
    rig.shell.writer.flush()
    rig.shell.statistics.add(FinishedGame("other", "push", "mira", 2, True, 1.0, 1.0, ("mira",)))
    rig.shell.writer.flush()
    stored = [(game.level, game.rivals) for game in games_in(home / "statistics.json")]
    assert stored == [("easy", ("mira", "nova")), ("mira", ("mira",))]
    rig.director.push(screen := StatisticsScreen(rig.shell))
    records = [screen.find(("rival", rival)).value for rival in ("mira", "nova", "vega")]
    assert records == [f"{won + 1} of 2 won", f"{won} of 1 won", "Not met yet"]
    press(rig, ("rival", "nova"))
    assert screen.find(("level", "nova")).chosen


def test_every_habit_fits_a_plate_in_the_smallest_window(home):
    rig = Rig(home, (1024, 640))
    rig.shell.set(reduced_motion=True)
    for game in rig.library.games:
        screen, plates = open_setup(rig, game.id), set()
        for rival in screen.table.rivals:
            screen.table.seat(rival, 1)
            screen.arrange()
            habit = screen.table.habit(rival)
            shown = (item for item in screen.sheet.items if isinstance(item, Shown))
            plates |= {item for item in shown if getattr(item.look, "text", "") == habit}
        assert len(plates) == 8 * screen.stage.prints_habits
        cache = rig.window.cache
        for look, box in plates:
            cache.picture(look, round(box.w * cache.scale), round(box.h * cache.scale))
        rig.director.unwind(1)
    assert rig.window.cache.cut_texts == set()
    rig.close()
