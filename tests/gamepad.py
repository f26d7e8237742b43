"""SDL's virtual joystick, and a player who has nothing else.

From the lobby through a whole game of each: `python -m tests.gamepad [SEED [GAME]]`.
"""

import ctypes
import os
import sys
import tempfile
from collections import deque
from pathlib import Path
from unittest import mock

os.environ |= {"SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}

import pygame

from engine.core.chance import Rng
from engine.screens.controller.zones import zones
from engine.screens.match.results.screen import ResultsScreen
from engine.table.board import MoveButton, Piece
from engine.table.scene import TableScene
from engine.ui import sdl
from engine.ui.input import controller
from engine.ui.input.buttons import DIRECTIONS
from engine.ui.input.focus import next_focus
from games import CATALOGUE
from tests.rig import Rig, truth

# In SDL's order.
BUTTONS = ("a", "b", "x", "y", "view", "guide", "menu", "ls", "rs", "lb", "rb")
BUTTONS += ("up", "down", "left", "right")
AXES = ("left_x", "left_y", "right_x", "right_y", "lt", "rt")
GAME_CONTROLLER = 1
PRESS_MS = 150  # for each press of a button
LOOK_MS = 900  # in a race, between seeing a play and the first press for it


class Gamepad:
    """What it does reaches the program only through SDL's own event queue."""

    def __init__(self, rig):
        self.rig, self.presses, self._joystick = rig, 0, None
        self._sdl = sdl._library()
        self._sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        rig.window.controllers.start()

    @property
    def plugged_in(self):
        return self._joystick is not None

    @property
    def legend(self):
        """What each button is said to do."""
        entries = self.rig.window.pilot.steering.legend
        return {button: label for buttons, label in entries for button in buttons}

    def plug_in(self):
        self._index = self._sdl.SDL_JoystickAttachVirtual(
            GAME_CONTROLLER, len(AXES), len(BUTTONS), 0
        )
        self._joystick = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(self._index))
        self._pump()
        self.hold("lt", down=False)
        self.hold("rt", down=False)

    def unplug(self):
        if self.plugged_in:
            self._sdl.SDL_JoystickClose(self._joystick)
            self._sdl.SDL_JoystickDetachVirtual(self._index)
            self._joystick = None
            self._pump()

    def lean(self, axis, share):
        value = ctypes.c_int16(round(share * 32767))
        self._sdl.SDL_JoystickSetVirtualAxis(self._joystick, AXES.index(axis), value)
        self._pump()

    def hold(self, button, *, down=True):
        if button in AXES:
            self.lean(button, 1 if down else -1)
        else:
            self._sdl.SDL_JoystickSetVirtualButton(self._joystick, BUTTONS.index(button), down)
            self._pump()

    def press(self, *buttons, ms=0):
        for button in buttons:
            self.presses += 1
            self.hold(button)
            self.hold(button, down=False)
            if ms:
                self.rig.wait(ms)

    def go_to(self, key):
        """By the fewest presses of the d-pad, or by the shoulders where that has no way."""
        page = self.rig.scene
        for _ in range(80):
            if page.focus_key == key:
                return
            way = ways(page).get(key)
            self.press(way[0] if way else "rb")
        raise AssertionError(f"the controller never reaches {key}")

    def out_of_reach(self):
        """What is usable on this screen, and neither the d-pad nor the shoulders get to."""
        page = self.rig.scene
        left = {stop.key for stop in page.focusable() if stop.enabled} - ways(page).keys()
        for _ in zones(page) if left else ():
            self.press("rb")
            left -= ways(page).keys()
        return left

    def choose(self, key):
        self.go_to(key)
        self.press("a")

    def write(self, text):
        """On the on-screen keyboard, which must be open."""
        for letter in text:
            if letter == " ":
                self.press("y")
                continue
            self.press(*["lt"] * letter.isupper())
            for _ in range(4):
                if key := next((c.key for c in self.rig.scene.stops() if c.label == letter), None):
                    break
                self.press("rt")
            self.choose(key)

    def make(self, gesture):
        """A turn-based move."""
        start, board = gesture.start, self.rig.scene.board
        if isinstance(start, Piece):
            mates = (
                at
                for at, p in board.pieces.items()
                if p is start or p.group == start.group is not None
            )
            self.go_to(("piece", list(mates)[-1]))
        else:
            self.go_to(start.key if isinstance(start, MoveButton) else ("zone", start.name))
        if isinstance(start, Piece) and start.tap == gesture.move:
            self.press("a")
            return
        if gesture.target and isinstance(start, Piece) and start.tap is not None:
            self.press(next(button for button, does in self.legend.items() if does == "Pick up"))
        else:
            self.press("a")
        if gesture.target:
            self.choose(("zone", gesture.target.name))

    def race(self, look_ms=LOOK_MS):
        """Follows the hint, with a person's delays, by the buttons drawn under the piles."""
        table = self.rig.scene
        piles = [own.button for own in table.playing.keys]
        self.rig.until(lambda: truth(table).outcome or table.table.hint(table.client.view))
        self.rig.wait(look_ms)
        if truth(table).outcome or not (steps := table.table.hint(table.client.view)):
            return 0
        lift, move = steps
        if hasattr(move, "pad"):
            self.press(piles[lift.pile], ms=PRESS_MS)
        else:
            self.hold("down")
            self.presses += 1
            self.press(piles[lift.pile], ms=PRESS_MS)
            self.hold("down", down=False)
            self.press(piles[move.pile], ms=PRESS_MS)
        return 1

    def play_to_the_end(self, seed=1):
        """Gives how many moves it made."""
        rig, moves = self.rig, 0
        table = rig.table = rig.scene
        if not table.race:
            return rig.play_to_the_end(self.make, seed, answer=lambda: self.press("a"))
        rig.until(lambda: table.live and table.client.clock >= 0)
        while not truth(table).outcome:
            moves += self.race()
        return moves

    def _pump(self):
        self.rig.window.frame(pygame.event.get(controller.EVENTS), 0)
        pygame.event.clear()


def ways(page):
    """The shortest presses of the d-pad from the focus to each stop."""
    stops = page.focusable()
    here = next((stop for stop in stops if stop.key == page.focus_key), None)
    found, queue = {page.focus_key: ()}, deque([here])
    while queue:
        at = queue.popleft()
        for way, command in DIRECTIONS.items():
            if at and at.role == "slider" and way in ("left", "right"):
                continue
            if (there := next_focus(stops, at, command)) and there.key not in found:
                found[there.key] = (*found[at.key if at else page.focus_key], way)
                queue.append(there)
    return found


def whole_game(rig, pad, game, seed):
    """From the lobby to the results, and back."""
    rig.painting = False
    pad.choose(("game", game.id))
    with mock.patch("secrets.randbelow", Rng(seed).below):
        while not isinstance(rig.scene, TableScene):
            pad.press("x" if rig.scene.covers else "b")  # Start; or no, to the lesson
    table, before = rig.scene, pad.presses
    moves = pad.play_to_the_end(seed)
    presses, outcome = pad.presses - before, truth(table).outcome
    rig.until(lambda: isinstance(rig.scene, ResultsScreen))
    pad.choose("lobby")
    assert len(rig.director.stack) == 1
    return moves, presses, bool({*outcome.winners} & {*table.client.humans})


def main(seed=1, game=None):
    for entry in (entry for entry in CATALOGUE if game in (None, entry.id)):
        with tempfile.TemporaryDirectory() as home:
            rig = Rig(Path(home), (1280, 800))
            pad = Gamepad(rig)
            pad.plug_in()
            moves, presses, won = whole_game(rig, pad, entry, int(seed))
            result = "won" if won else "lost"
            print(f"{entry.id}: {result} in {moves} moves, {presses / moves:.1f} presses each")
            pad.unplug()
            rig.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
