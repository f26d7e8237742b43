import pygame
import pytest

from engine.catalogue.library import Library
from engine.cli.program import run
from engine.storage.settings import Settings
from engine.ui.draw import fonts
from games import CATALOGUE
from games.strong_star.rules.actions import READY, Field
from tests.engine.net.evening import Evening
from tests.proofreading import Proofreader
from tests.rig import Rig, host_of, truth


def told(rig):
    return "\n".join(rig.scene.tree().lines())


@pytest.mark.parametrize("game", CATALOGUE, ids=lambda game: game.id)
def test_a_game_changes_language_in_mid_play_and_back(rig, game):
    rig.painting = False
    seats = "human" + ",easy" * (game.seats[0] - 1)
    table = rig.sit(game.id, seats, seed=3)
    rig.until(lambda: not table.stopped and table.live and table.settled)
    rig.until(rig.legal_gestures)
    rig.by_mouse(rig.legal_gestures()[0])
    rig.wait(3000)
    log, actions = list(table.client.log), list(truth(table).log)
    rig.push_button("menu")
    rig.push_button("settings")
    rig.push_button(("tab", "language"))
    rig.push_button(("language", "de"))
    assert "Sprachmodell" in told(rig)
    german, saved = list(table.client.log), host_of(table).save()
    fresh = rig.sit(game.id, seats, seed=3)
    assert table.words.names[:2] == ["Spieler 1", "Bolzen"]
    assert german == [*filter(None, map(fresh.words.event, table.client.told_events))]
    assert [player.name for player in saved.setup.players[:2]] == ["Player 1", "Bolt"]
    rig.shell.choose_language("en")
    assert (table.client.log, truth(table).log) == (log, actions)
    assert not {line.text for line in log} & {line.text for line in german}


def test_cards_that_were_dealt_in_one_language_are_shown_in_the_next(rig):
    table = rig.sit("strong-star", "human,easy", decks="solo_act,road_crew")
    rig.until(lambda: table.live and table.settled)
    for step in (Field("madame_vermilion"), READY):
        rig.by_mouse(rig.gesture_for((step,)))
        rig.wait()
    rig.until(lambda: table.client.view.table.bands[1].stars and table.live and table.settled)
    assert "High C" in told(rig) and "Ratchet Quasar" in told(rig)
    rig.shell.choose_language("ru")
    rig.wait()
    assert not [name for name in ("High C", "Vermilion", "Ratchet") if name in told(rig)]


def test_the_flag_overrules_the_setting_until_one_is_chosen_and_is_not_kept(home):
    rig = Rig(home)
    rig.library.translator.asked_for = "de"
    rig.shell.set(volume=20)
    assert (rig.shell.say("back"), rig.shell.settings.language) == ("Zurück", "")
    rig.shell.choose_language("en")
    assert rig.shell.say("back") == "Back"
    rig.shell.choose_language("de")
    rig.close()
    rig = Rig(home)
    assert "Einstellungen" in told(rig)
    rig.shell.set(language="tlh")  # its mod has gone
    assert (rig.shell.say("back"), Settings().language) == ("Back", "")
    rig.close()


def test_any_command_takes_a_language_and_a_wrong_one_is_named(capsys):
    assert run(CATALOGUE, ["screenshot", "push", "--text", "--language", "DE"]) == 0
    assert "Nachziehstapel" in capsys.readouterr().out
    assert run(CATALOGUE, ["check", "--language", "../x"]) == 2
    assert "unknown language '../x'; expected one of en, de" in capsys.readouterr().err


def test_two_friends_each_read_their_own(rig, tmp_path):
    rig.shell.choose_language("de")
    evening = Evening(rig, tmp_path)
    evening.library = Library(CATALOGUE)  # the host's, in English
    table, *_ = evening.sit_as_guest("push", "human,friend,easy")
    assert "Nachziehstapel" in told(rig)
    assert table.words.names[2] == "Keil"
    assert table.client.players[2].name == "Wedge"
    assert evening.host.edition.phrases.say("table.draw_pile") == "Draw pile"


def test_an_accent_on_a_capital_leaves_it_on_the_line(rig):
    def foot(letter):
        picture = pygame.Surface((40, 40), pygame.SRCALPHA)
        fonts.draw(picture, letter, (5, 30), "bold", 12, "#FFFFFF")
        return picture.get_bounding_rect(128).bottom

    assert foot("É") == foot("Ä") == foot("E")


def test_text_is_narrowed_or_wrapped_before_it_is_cut(rig):
    text = "Nachziehstapel mischen"
    wide = fonts.width(text, "bold", 12)
    assert fonts.fit(text, (wide * 3 // 4, 14), "bold", 12, 0, 1) == (12, [text], False)
    assert fonts.fit(text, (wide * 2 // 3, 40), "bold", 12, 0, 1) == (12, text.split(), False)
    assert fonts.fit(text, (wide // 2, 14), "bold", 12, 0, 1)[2]


def test_no_text_escapes_translation_or_its_box(home):
    """A sample. `python -m tests.proofreading pseudo` walks every screen."""
    with Proofreader(home, "pseudo") as reader:
        reader.menus(deepest=1)
        for game in CATALOGUE:
            reader.tables(game, game.seats[0], 1)
        assert reader.findings == {}
        reader.rig.director.notify("An untranslated notice, " * 40)
        reader.rig.wait(100)
        reader.look("notice")
        assert {finding.partition(":")[0] for finding in reader.findings} == {"cut", "English"}


def test_moves_are_cued_by_the_table_of_the_new_language(rig):
    rig.painting = False
    scene = rig.sit("push", "human,easy")
    rig.until(lambda: scene.live and scene.settled)
    rig.shell.choose_language("de")
    cued, cue = [], scene.table.cue
    scene.table.cue = lambda event, *rest: cued.append(event) or cue(event, *rest)
    scene.send(scene.client.status.legal[:1])
    rig.until(lambda: scene.settled)
    assert cued
