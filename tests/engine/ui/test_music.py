from concurrent.futures import Future

import pygame
import pytest

from engine.ui import music as module
from engine.ui.music import CROSS_FADE_MS, DIPPED, FOLDER, LOBBY
from engine.ui.sound import Sounds
from games import CATALOGUE

NAMES = [LOBBY, *(game.id for game in CATALOGUE)]


class Decoder:
    """Gives a second of silence at once, and remembers for which file."""

    def __init__(self, *_):
        self.names = {}

    def submit(self, _, path):
        future = Future()
        future.set_result(sound := pygame.mixer.Sound(buffer=bytes(4 * 44100)))
        self.names[sound] = path.stem
        return future

    def levels(self):
        channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
        playing = [channel.get_sound() for channel in channels if channel.get_busy()]
        return {self.names[sound]: sound.get_volume() for sound in playing if sound in self.names}


@pytest.fixture
def decoder(monkeypatch):
    decoder = Decoder()
    monkeypatch.setattr(module, "ThreadPoolExecutor", lambda *_: decoder)
    yield decoder
    if pygame.mixer.get_init():
        pygame.mixer.stop()


@pytest.fixture
def sounds(decoder):
    sounds = Sounds()
    sounds.music.volume = 1.0
    return sounds


def run(sounds, wanted, ms=2 * CROSS_FADE_MS):
    for _ in range(ms // 10):
        sounds.music.update(wanted, 10)


def test_one_loop_fades_into_the_next_at_even_power(sounds, decoder):
    run(sounds, LOBBY)
    assert decoder.levels() == {LOBBY: 1}
    run(sounds, "push", CROSS_FADE_MS // 2)
    assert decoder.levels() == pytest.approx({LOBBY: 0.71, "push": 0.71}, abs=0.02)
    run(sounds, "push")
    assert decoder.levels() == {"push": 1}


def test_a_game_with_no_loop_goes_on_with_the_lobbys(sounds, decoder):
    run(sounds, LOBBY)
    run(sounds, "high-card")
    assert (decoder.levels(), len(decoder.names)) == ({LOBBY: 1}, 1)


@pytest.mark.parametrize("cause", [lambda s: s.dip(1), lambda s: s.play("triumph")])
def test_it_dips_for_a_moment_and_comes_back(sounds, decoder, cause):
    run(sounds, LOBBY)
    cause(sounds)
    run(sounds, LOBBY, 900)
    assert decoder.levels()[LOBBY] == pytest.approx(DIPPED, abs=0.01)
    run(sounds, LOBBY)
    assert decoder.levels() == {LOBBY: 1}


def test_its_volume_is_its_own_and_at_nothing_it_lets_the_loop_go(sounds, decoder):
    sounds.volume, sounds.music.volume = 0, 0.5
    run(sounds, LOBBY)
    assert decoder.levels() == {LOBBY: 0.25}
    sounds.music.volume = 0
    run(sounds, LOBBY, 10)
    assert decoder.levels() == {}


@pytest.mark.parametrize(("volume", "attempts"), [(0, 0), (1, 1)])
def test_nothing_is_decoded_at_no_volume_or_with_no_device(
    sounds, decoder, monkeypatch, volume, attempts
):
    def no_device(**settings):
        tried.append(settings)
        raise pygame.error("no device")

    tried, sounds.music.volume = [], volume
    monkeypatch.setattr(pygame.mixer, "init", no_device)
    run(sounds, LOBBY)
    assert (len(tried), decoder.names) == (attempts, {})


def test_a_loop_that_cannot_be_read_leaves_silence(sounds, decoder):
    run(sounds, LOBBY)
    broken = Future()
    broken.set_exception(pygame.error("not an OGG file"))
    decoder.submit = lambda *_: broken
    run(sounds, "push")
    assert decoder.levels() == {}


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


def listen(rig, ms=2 * CROSS_FADE_MS):
    for _ in range(ms // 50):
        rig.window.play_music(50)


def test_it_follows_the_screen_and_its_setting(decoder, rig):
    listen(rig)
    assert decoder.levels() == pytest.approx({LOBBY: 0.36}, abs=0.01)
    rig.sit("push", "human,easy")
    rig.key("f1")
    rig.shell.set(music_volume=100)
    listen(rig)
    assert decoder.levels() == {"push": 1}
    rig.director.unwind(1)
    listen(rig)
    assert decoder.levels() == {LOBBY: 1}


def test_it_stops_while_the_window_is_minimised(decoder, rig):
    listen(rig)
    (sound,) = decoder.names
    rig.post(pygame.WINDOWMINIMIZED)
    listen(rig)
    assert sound.get_volume() == 0
    rig.post(pygame.WINDOWRESTORED)
    listen(rig)
    assert decoder.levels()[LOBBY] > 0.3
