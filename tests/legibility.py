"""How small and how faint the text on each screen is, measured from what is drawn.

On a handheld's screen, by controller: `python -m tests.legibility [FOLDER]`. Pictures of the
high-contrast screens go in the folder.
"""

import os
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import NamedTuple
from unittest import mock

os.environ |= {"SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}

import pygame

from engine.ai.bot import Budget
from engine.ai.play_out import play_out
from engine.screens.menus.rulebook import RuleBookScreen
from engine.screens.menus.settings import SettingsScreen
from engine.screens.menus.settings.screen import TABS
from engine.ui.draw import contrast, fonts
from engine.ui.draw.canvas import Canvas
from engine.ui.geometry import Box
from engine.ui.widgets.sheet import Shown
from games import CATALOGUE
from tests.gamepad import Gamepad
from tests.monkey import visit
from tests.rig import Rig, show_anew, truth

HANDHELD = (1280, 800)
LEAST_PATCH = 24  # pixels; fewer are an edge, or a speck in a picture


class Pair(NamedTuple):
    ratio: float
    ink: str
    ground: str
    at: tuple[int, int]


def _afresh(rig):
    rig.window.cache.forget_looks()
    rig.painting = True
    rig.window.draw()
    return rig.window.native.get_surface().copy()


def smallest_text(rig):
    """In pixels, with its words. A look that is drawn smaller than it was painted counts so."""
    found, shrunk, draw, stamp = [], [1.0], fonts.draw, Canvas._stamp

    def noting(onto, text, start, face, pixels, *rest):
        found.extend([(round(pixels * shrunk[-1], 1), text)] * bool(text.strip()))
        draw(onto, text, start, face, pixels, *rest)

    def stamping(canvas, look, box, alpha=1, angle=0, painted=None):
        shrunk.append(min(box.h / painted.h, 1) if painted else 1)
        stamps = stamp(canvas, look, box, alpha, angle, painted)
        shrunk.pop()
        return stamps

    with mock.patch.object(fonts, "draw", noting), mock.patch.object(Canvas, "_stamp", stamping):
        _afresh(rig)
    return min(found)


def text_contrasts(rig, *, large=False):
    """Each ink with each colour that lies behind it, the faintest first.

    The screen is drawn without its text, and again with a stripe of ink through each line.
    """

    def stripe(onto, text, start, face, pixels, colour, spacing=0):
        if (pixels >= contrast.LARGE) != large:
            return
        width = fonts.width(text, face, pixels, spacing)
        onto.fill(colour[:7], (start[0], start[1] - pixels // 3, width, 2))

    with mock.patch.object(fonts, "draw", lambda *_: None):
        bare = _afresh(rig)
    with mock.patch.object(fonts, "draw", stripe):
        inked = _afresh(rig)
    rig.window.cache.forget_looks()
    differs = pygame.mask.from_threshold(inked, (0, 0, 0), (1, 1, 1, 255), bare)
    differs.invert()
    counts, places, scale = Counter(), {}, rig.window.cache.scale
    shown = Box.holding(item.box for item in rig.scene.sheet.items if isinstance(item, Shown))
    unveiled = pygame.Rect([side * scale for side in shown])
    for rect in filter(unveiled.contains, differs.get_bounding_rects()):
        for at in ((x, y) for x in range(rect.x, rect.right) for y in range(rect.y, rect.bottom)):
            if differs.get_at(at):
                pair = inked.get_at(at).hex[:7].upper(), bare.get_at(at).hex[:7].upper()
                counts[pair] += 1
                places.setdefault(pair, at)
    seen = (pair for pair, count in counts.items() if count >= LEAST_PATCH)
    return sorted(Pair(round(contrast.ratio(*pair), 1), *pair, places[pair]) for pair in seen)


def mid_game(rig, game, moves=40):
    """At its most crowded, with the human to move."""
    table = rig.sit(game.id, ",".join(["human", *["easy"] * (max(game.seats) - 1)]))
    match, edition = truth(table), table.client.edition
    if not game.race:
        play_out(
            match,
            edition.bots(match.rules, edition.seat(["easy"] * max(game.seats), 1, {})),
            Budget(1),
            moves,
        )
        show_anew(table)
    rig.until(lambda: table.live and table.settled and table.client.clock >= 9000 * game.race)
    rig.wait(100 if game.race else 2500)
    table.animator.finish()
    return table


def screens(rig, games=CATALOGUE, moves=40):
    """Opens each in turn, and gives its name."""
    shell, director = rig.shell, rig.director
    yield "lobby"
    for door in ("circuit", "daily", "puzzles", "friends", "profile", "statistics", "replays"):
        rig.scene.activate(rig.scene.find(door))
        yield door
        director.unwind(1)
    for tab in TABS:
        director.push(SettingsScreen(shell, tab.key))
        yield f"settings-{tab.key}"
        director.unwind(1)
    for game in games:
        rig.scene.activate(rig.scene.find(("game", game.id)))
        director.unwind(2)
        yield f"{game.id}-set-up"
        RuleBookScreen.open(shell, rig.library.open(game))
        yield f"{game.id}-rules"
        for key in game.screens:
            visit(rig, game, key, 3)
            yield key
        director.unwind(1)
        table = mid_game(rig, game, moves)
        yield game.id
        table.back()
        yield f"{game.id}-menu"
        rig.scene.activate(rig.scene.find("resign"))
        rig.scene.activate(rig.scene.find(("answer", 1)))
        rig.until(lambda: type(rig.scene).__name__ == "ResultsScreen")
        yield f"{game.id}-results"
        rig.scene.activate(rig.scene.find("review"))
        rig.wait(1000)
        yield f"{game.id}-review"
        director.unwind(1)


def main(folder=None):
    with tempfile.TemporaryDirectory() as home:
        rig = Rig(Path(home), HANDHELD)
        rig.shell.set(high_contrast=True, reduced_motion=True)
        pad = Gamepad(rig)
        pad.plug_in()
        rig.painting = False
        for name in screens(rig):
            rig.wait(300)
            rig.window.cache.cut_texts.clear()
            (size, words), cut = smallest_text(rig), sorted(rig.window.cache.cut_texts)
            if folder:
                rig.screenshot(Path(folder, f"{name}.png"))
            faint = [
                tuple(p) for large in (False, True) for p in text_contrasts(rig, large=large)[:1]
            ]
            print(f"{name:22} {size:4} px {words[:16]!r:20}", *faint, *cut, flush=True)
            rig.painting = False
            if left := pad.out_of_reach():
                print("  out of a controller's reach:", left)
        pad.unplug()
        rig.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
