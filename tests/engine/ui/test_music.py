import shutil

import pygame
import pytest

from engine.ui.music import DIPPED, FADE_IN_MS, FADE_OUT_MS, FOLDER, LOBBY
from engine.ui.sound import Sounds
from tests.support import FIVE

NAMES = [LOBBY, *(game.id for game in FIVE)]


@pytest.fixture(autouse=True)
def silence_afterwards():
    yield
    if pygame.mixer.get_init():
        pygame.mixer.music.unload()


@pytest.fixture
def sounds():
    sounds = Sounds()
    sounds.music.volume = 1.0
    return sounds


def run(sounds, wanted, ms=3000):
    for _ in range(ms // 10):
        sounds.music.update(wanted, 10)


def listen(rig):
    for _ in range(60):
        rig.window.play_music(50)


def heard(sounds):
    """The loop and its level, or None while the mixer plays no music."""
    stream = pygame.mixer.music
    level = pytest.approx(stream.get_volume(), abs=0.03)
    return (sounds.music.loop, level) if stream.get_busy() else None


def test_one_loop_fades_out_and_the_next_in(sounds):
    run(sounds, LOBBY)
    assert heard(sounds) == (LOBBY, 1)
    run(sounds, "push", FADE_OUT_MS // 2)
    assert heard(sounds) == (LOBBY, 0.5)
    run(sounds, "push", (FADE_OUT_MS + FADE_IN_MS) // 2)
    assert heard(sounds) == ("push", 0.5)
    run(sounds, "push")
    assert heard(sounds) == ("push", 1)


def test_a_game_with_no_loop_goes_on_with_the_lobbys(sounds):
    run(sounds, LOBBY)
    run(sounds, "high-card", FADE_OUT_MS)
    assert heard(sounds) == (LOBBY, 1)


@pytest.mark.parametrize("cause", [lambda s: s.dip(1), lambda s: s.play("triumph")])
def test_it_dips_for_a_moment_and_comes_back(sounds, cause):
    run(sounds, LOBBY)
    cause(sounds)
    run(sounds, LOBBY, 900)
    assert heard(sounds) == (LOBBY, DIPPED)
    run(sounds, LOBBY)
    assert heard(sounds) == (LOBBY, 1)


def test_its_volume_is_its_own_and_at_nothing_it_stops(sounds):
    for volume, expected in ((0.5, (LOBBY, 0.25)), (0, None), (1, (LOBBY, 1))):
        sounds.volume, sounds.music.volume = 0, volume
        run(sounds, LOBBY)
        assert heard(sounds) == expected


@pytest.mark.parametrize(("volume", "attempts"), [(0, 0), (1, 1)])
def test_nothing_is_opened_at_no_volume_or_with_no_device(sounds, monkeypatch, volume, attempts):
    def no_device(**settings):
        tried.append(settings)
        raise pygame.error("no device")

    tried, sounds.music.volume = [], volume
    monkeypatch.setattr(pygame.mixer, "init", no_device)
    run(sounds, LOBBY)
    assert (len(tried), sounds.music.loop) == (attempts, None)


def test_a_loop_that_cannot_be_read_leaves_silence(sounds, monkeypatch, tmp_path):
    run(sounds, LOBBY)
    shutil.copy(FOLDER / "lobby.ogg", tmp_path)
    (tmp_path / "push.ogg").write_bytes(b"not music")
    monkeypatch.setattr("engine.ui.music.FOLDER", tmp_path)
    for damaged_or_gone in ("push", "space-dash"):
        run(sounds, damaged_or_gone)
        assert heard(sounds) is None
    run(sounds, LOBBY)
    assert heard(sounds) == (LOBBY, 1)


def test_a_sound_that_has_no_file_is_silence(sounds):
    assert sounds.available
    pygame.mixer.stop()
    sounds.play("kazoo")
    assert not pygame.mixer.get_busy()
    sounds.play("victory")
    assert pygame.mixer.get_busy()


def test_it_follows_the_screen_and_its_setting(rig):
    listen(rig)
    assert heard(rig.director.sounds) == (LOBBY, 0.36)
    rig.sit("push", "human,easy")
    rig.key("f1")
    rig.shell.set(music_volume=100)
    listen(rig)
    assert heard(rig.director.sounds) == ("push", 1)
    rig.director.unwind(1)
    listen(rig)
    assert heard(rig.director.sounds) == (LOBBY, 1)


def test_it_stops_while_the_window_is_minimised(rig):
    listen(rig)
    for event, expected in ((pygame.WINDOWMINIMIZED, None), (pygame.WINDOWRESTORED, (LOBBY, 0.36))):
        rig.post(event)
        listen(rig)
        assert heard(rig.director.sounds) == expected


@pytest.mark.parametrize("name", NAMES)
def test_a_loop_is_long_level_with_the_others_and_has_no_seam(name):
    assert Sounds().available
    sound = pygame.mixer.Sound(FOLDER / f"{name}.ogg")
    left = memoryview(sound.get_raw()).cast("h")[::2]
    assert sound.get_length() >= 45
    some = left[::97]
    assert 1400 < (sum(sample * sample for sample in some) / len(some)) ** 0.5 < 2300
    steps = [abs(left[at] - left[at - 1]) for at in range(-500, 500) if at]
    assert abs(left[0] - left[-1]) <= max(steps)


def test_all_the_loops_are_small():
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) < 3_500_000
