"""The screens round the table, used as a player would."""

import pygame
import pytest

from engine.screens.match.controls import GameControls
from engine.screens.match.results import ResultsScreen
from engine.screens.menus.lobby import Lobby
from engine.ui.draw import fonts
from engine.ui.placer import size_on_screen
from engine.ui.sound import Sounds
from engine.ui.widgets.text_field import TextField
from tests.rig import host_of, truth


def resign(rig):
    for step in ("menu", "resign", ("answer", 1)):
        rig.push_button(step)
    rig.until(lambda: isinstance(rig.scene, ResultsScreen))


@pytest.mark.parametrize("door", ["replays", "statistics", "settings", ("game", "push")])
def test_tab_reaches_every_control_and_escape_leaves(rig, door):
    rig.painting = False
    rig.tab_to(door)
    rig.key("enter")
    for control in list(rig.scene.sheet.controls):
        assert control.label
        rig.tab_to(control.key)
    rig.tab_to("back")  # in a text field, Esc would only leave the field
    rig.key("escape")
    assert isinstance(rig.scene, Lobby)


def test_resigning_is_a_loss_and_play_again_passes_the_start_on(rig):
    first = rig.sit("push", "human,hard,easy")
    rig.key("space")
    resign(rig)
    (played,) = rig.shell.statistics.value.games
    assert (played.won, played.level) == (False, "hard")
    rig.push_button("again")
    assert host_of(rig.scene).setup.first == 1
    assert truth(rig.scene).seed != truth(first).seed
    assert rig.shell.saved_games.in_progress() == []
    assert len(rig.shell.saved_games.replays()) == 1


def test_same_deal_again_deals_the_same(rig):
    first = rig.sit("push", "human,easy", seed=5)
    resign(rig)
    rig.push_button("same_deal")
    assert rig.scene is not first
    assert truth(rig.scene).state.deck == truth(first).state.deck


def test_an_opponent_plays_on_for_one_of_several_humans_who_resigns(rig):
    table = rig.sit("push", "human,human")
    table.overlay(GameControls).resign(0)
    rig.until(lambda: table.live)
    assert truth(table).log
    assert table.client.status.viewer == 1


def test_a_practice_game_stays_out_of_the_statistics(rig):
    rig.push_button(("game", "push"))
    rig.push_button("practice")
    rig.push_button("start")
    resign(rig)
    assert rig.shell.statistics.value.games == ()


def test_the_window_is_never_larger_than_its_screen(rig):
    wide, high = pygame.display.get_desktop_sizes()[0]
    assert size_on_screen((9000, 9000)) == (wide, high - 32)  # less its title bar


@pytest.mark.parametrize("name", ["Zoë", "Łukasz", "Дмитрий", "Ελένη"])
def test_a_name_in_another_script_is_taken(rig, name):
    field = TextField()
    field.type(name)
    assert (field.text, field.problem) == (name, None)


@pytest.mark.parametrize(
    ("letter", "problem"),
    [("\0", "no_font"), ("\u200b", "no_font"), ("\U00013000", "no_font"), ("ש", "right_to_left")],
)
def test_a_letter_that_cannot_be_shown_is_refused_with_a_reason(rig, letter, problem):
    field = TextField("A")
    field.type(letter)
    assert (field.text, field.problem) == ("A", f"field.{problem}")
    assert field.problem in rig.library.phrases


def test_a_long_name_is_shortened_to_its_place(rig):
    size, (line,), cut = fonts.fit("W" * 60, (100, 20), "bold", 15, 0, 1)
    assert cut
    assert line.endswith("…")
    assert fonts.width(line, "bold", size) <= 100


def test_with_no_audio_device_sounds_are_skipped_in_silence(monkeypatch, capfd):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    sounds = Sounds()
    sounds.play("place")
    assert not sounds.available
    assert capfd.readouterr() == ("", "")


def test_a_card_left_in_close_up_is_gone_when_the_next_player_takes_the_screen(rig):
    table = rig.sit("space-rush", "human,human")
    rig.until(lambda: rig.scene is not table)
    rig.key("enter")
    for steps in ("draw", "discard"):
        rig.until(lambda: table.live and table.settled)
        table.send((next(a for a in table.client.status.legal if a.stored_as == steps),))
    table.animator.finish()
    rig.click(table.board.box_of("hand:0").centre, button=3)
    assert table.inspected.kind is not None
    rig.until(lambda: rig.scene is not table)
    rig.key("enter")
    assert (table.client.status.viewer, table.inspected) == (1, None)
