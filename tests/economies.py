"""Work that one test process would repeat thousands of times, and that no test is about.

Each answer is remembered by the very bytes that it came from, so a changed file is always read.
"""

import gc
import os
from functools import lru_cache
from pathlib import Path
from types import SimpleNamespace

import pygame

from engine.content import nodes, source
from engine.ui import scenes

_load_sized_svg = pygame.image.load_sized_svg
_trees = {}


def _parse(data, file):
    """A fault is not remembered, since it names its file."""
    if data not in _trees:
        _trees[data] = nodes.parse(data, file)
    return _trees[data]


@lru_cache(maxsize=1500)
def _rasterised(path, drawing, size):
    return _load_sized_svg(path, size)


def _load_svg(path, size):
    return _rasterised(path, Path(path).read_bytes(), tuple(size)).copy()


def economise(patch):
    patch.setattr(source, "parse", _parse)
    patch.setattr(pygame.image, "load_sized_svg", _load_svg)
    patch.setattr(os, "fsync", lambda descriptor: None)  # no test cuts the power
    # The window sweeps the whole heap whenever a screen closes, and here that holds all of pytest.
    idle = SimpleNamespace(freeze=lambda: None, unfreeze=lambda: None, collect=lambda: None)
    patch.setattr(scenes, "gc", idle)
    gc.collect()
    gc.freeze()
    gc.set_threshold(50_000, 5, 10)
