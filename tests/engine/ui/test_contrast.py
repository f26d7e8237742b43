import pytest

from engine.screens.menus.settings import SettingsScreen
from engine.ui import theme
from engine.ui.draw import contrast
from games import CATALOGUE
from tests.legibility import HANDHELD, mid_game, smallest_text, text_contrasts
from tests.rig import Rig


def test_the_ratio_is_wcags():
    assert contrast.ratio("#000000", "#FFFFFF") == pytest.approx(21)
    assert contrast.ratio("#767676", "#FFFFFF") == pytest.approx(4.54, abs=0.01)


def test_outlines_and_marks_stand_out_from_the_table():
    table = contrast.fill(theme.TABLE)
    assert table == contrast.fill(theme.PANEL) == contrast.BLACK
    for colour in (theme.LINE, theme.BUTTON, theme.GOLD, theme.MINT, theme.WARNING):
        assert contrast.ratio(contrast.line(colour), table) >= 7
    assert contrast.ratio(contrast.mark(theme.LINE), table) >= 4.5


@pytest.mark.parametrize("game", CATALOGUE, ids=lambda game: game.id)
def test_all_text_at_a_high_contrast_table_stands_out_and_none_is_small(home, game):
    rig = Rig(home, HANDHELD)
    rig.shell.set(high_contrast=True, reduced_motion=True)
    rig.painting = False
    mid_game(rig, game, moves=25)
    assert text_contrasts(rig)[0].ratio >= 7
    assert all(pair.ratio >= 4.5 for pair in text_contrasts(rig, large=True))
    assert smallest_text(rig)[0] >= 12
    rig.close()


def test_the_switch_changes_the_preview_at_once(rig):
    rig.shell.set(reduced_motion=True)
    rig.director.push(SettingsScreen(rig.shell))
    rig.wait(200)
    assert text_contrasts(rig)[0].ratio < 7
    rig.push_button("high_contrast")
    rig.key("left")
    assert text_contrasts(rig)[0].ratio >= 7
