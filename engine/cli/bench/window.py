"""The real screens in a window that nobody sees: frames, memory and statistics."""

import gc
import itertools
import math
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean
from typing import Any, Final

import pygame

from engine.ai.bot import Budget
from engine.ai.play_out import play_out
from engine.ai.worker import Thinker, WorkerThinker
from engine.catalogue.edition import Edition
from engine.catalogue.library import Library
from engine.catalogue.setup import HUMAN
from engine.cli.bench.apart import megabytes
from engine.cli.bench.lobby import SIZE, unseen_lobby
from engine.core.chance import Rng
from engine.core.match import Match
from engine.host.messages import Resign
from engine.screens.match.count_in import CountIn
from engine.screens.match.play import table_of
from engine.screens.match.results import Ending
from engine.screens.menus.statistics import StatisticsScreen
from engine.screens.shell import ABOVE_LOBBY, Shell
from engine.storage.save import Save
from engine.storage.statistics import ALL_LEVELS, FinishedGame
from engine.table.scene import TableScene

_OTHER_SIZES: Final = ((1024, 640), (1280, 720), (1600, 900), (1440, 1000))
_QUICK: Final = Budget(8)
_DRAG_FRAMES: Final = 30

Events = list[pygame.event.Event]


def _sit(shell: Shell, edition: Edition, rivals: str, seed: int, share: float) -> TableScene:
    """A human at the most crowded table, so far through a game that `easy` seats have played."""
    others = edition.game.seats[-1] - 1
    setup = edition.seat([HUMAN] + [rivals] * others, seed, {})
    played = Match(edition.rules(setup), seed)
    play_out(
        played, edition.bots(played.rules, edition.seat(["easy"] * (others + 1), seed, {})), _QUICK
    )
    end = round(len(played.log) * share)
    while end and played.marks[end - 1].held:
        end -= 1
    save = Save.of(edition, setup, played).up_to(end, setup)
    scene = table_of(shell, save, shell.saved_games.new_slot(edition.game.id))
    shell.director.replace(scene, keep=ABOVE_LOBBY)
    return scene


def _player(shell: Shell, scene: TableScene) -> Iterator[Events]:
    """Each frame's input: a piece is carried round and let go, and `normal`'s move is made."""
    rng, scale, client = Rng("bench"), shell.window.cache.scale, scene.client
    bot = client.edition.stand_in(client.rules, 0, rng)

    def pointer(kind: int, x: float, y: float, **details: Any) -> Events:
        return [pygame.event.Event(kind, pos=(round(x * scale), round(y * scale)), **details)]

    while True:
        yield []
        if not scene.live:
            continue
        if movable := [piece for piece in scene.board.pieces.values() if piece.movable]:
            x, y = rng.choice(movable).box.centre
            yield pointer(pygame.MOUSEBUTTONDOWN, x, y, button=pygame.BUTTON_LEFT)
            for step in range(1, _DRAG_FRAMES):
                swing = step * math.pi / _DRAG_FRAMES
                yield pointer(
                    pygame.MOUSEMOTION, x + 200 * math.sin(2 * swing), y - 150 * math.sin(swing)
                )
            yield pointer(pygame.MOUSEBUTTONUP, 0, 0, button=pygame.BUTTON_LEFT)
        if scene.live and not client.rules.race:
            steps = bot.choose(client.status.view, client.status.legal, _QUICK)
            yield []  # the thinking was done between frames, and must not be timed
            scene.send(steps)


def frames(library: Library, game_id: str, seconds: float) -> dict[str, Any]:
    """In real time at 60 frames a second, from the middle of a game, against `hard`."""
    edition = library.open(library.game(game_id))
    cpu: list[float] = []
    wall: list[float] = []
    dragging: list[float] = []
    with unseen_lobby(library, WorkerThinker()) as shell:
        clock, seeds = pygame.time.Clock(), itertools.count(1)
        shell.window.cache.allowance.on = True
        while len(cpu) < seconds * 60:
            scene = _sit(shell, edition, "hard", next(seeds), 0.5)
            if scene.stopped:
                scene.overlay(CountIn).skip()
            shell.window.frame([], 0)  # a scene's first frame paints everything
            for events in _player(shell, scene):
                if (
                    scene.client.status.outcome
                    or shell.director.top is not scene
                    or len(cpu) >= seconds * 60
                ):
                    break
                began = time.thread_time(), time.perf_counter()
                shell.window.frame(events, 16)
                cpu.append(time.thread_time() - began[0])
                wall.append(time.perf_counter() - began[1])
                dragging += cpu[-1:] if scene.hand.dragged_to else []
                clock.tick(60)
        return {
            "seats": edition.game.seats[-1],
            "frames": len(cpu),
            "mean_ms": round(1000 * fmean(cpu), 2),
            "drag_mean_ms": round(1000 * fmean(dragging), 2) if dragging else None,
            "p99_ms": _percentile_ms(cpu, 0.99),
            "worst_ms": _percentile_ms(cpu, 1),
            "p99_wall_ms": _percentile_ms(wall, 0.99),
            "peak_mb": megabytes(peak=True),
        }


def memory(library: Library, games: int) -> dict[str, Any]:
    """Each game is opened near its end and seen out, with one resize there and back."""
    editions = [library.open(game) for game in library.games]
    warm_up = 2 * len(editions)  # every table's code is loaded, and the caches fill
    with unseen_lobby(library, Thinker(_QUICK)) as shell:
        for number in range(warm_up + games):
            if number == warm_up:
                gc.collect()
                before = megabytes()
            scene = _sit(shell, editions[number % len(editions)], "easy", number, 0.9)
            for size in (_OTHER_SIZES[number % len(_OTHER_SIZES)], SIZE):
                shell.window.native.size = size
                pygame.event.pump()
                shell.window.frame([pygame.event.Event(pygame.WINDOWSIZECHANGED)], 1000)
            scene.client.send(Resign(0))
            scene.overlay(Ending).open_results()
            shell.window.frame([], 50)
        gc.collect()
        peak = megabytes(peak=True)
        return {"games": games, "mb_before": before, "mb_after": megabytes(), "peak_mb": peak}


def statistics(library: Library, home: Path) -> dict[str, Any]:
    """CPU time to the screen's first frame, to its figures, and to store one more game."""
    with unseen_lobby(library, Thinker(), home) as shell:
        began = time.thread_time(), time.process_time()
        shell.director.push(StatisticsScreen(shell))
        shell.window.frame([], 0)
        opened = time.thread_time() - began[0]
        summaries = shell.statistics.wait_for_summaries().values()
        shell.window.frame([], 0)
        counted = time.process_time()
        shell.statistics.add(
            FinishedGame(str(time.time()), "push", "easy", 2, True, 1, time.time())
        )
        shell.store.unsaved()
        return {
            "games": sum(each.played for each in summaries if each.level == ALL_LEVELS),
            "opens_ms": round(1000 * opened),
            "figures_ms": round(1000 * (counted - began[1])),
            "adding_ms": round(1000 * (time.process_time() - counted)),
            "peak_mb": megabytes(peak=True),
        }


def _percentile_ms(seconds: list[float], share: float) -> float:
    return round(1000 * sorted(seconds)[math.ceil(len(seconds) * share) - 1], 2)
