"""Draws the packages' pictures from the sprites. It runs in the build's environment."""

import sys
from pathlib import Path

import pygame
from product import ROOT

from engine.ui import theme

_SPRITES = ROOT / "assets/sprites/brand"
_ICON_SIDES = (48, 64, 128, 256, 512)
_BANNER = (328, 628)  # twice what the installer shows, for a scaled screen


def draw(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for side in _ICON_SIDES:
        icon = pygame.image.load_sized_svg(_SPRITES / "icon.svg", (side, side))
        pygame.image.save(pygame.transform.smoothscale(icon, (side, side)), folder / f"{side}.png")
    banner = pygame.Surface(_BANNER, depth=24)
    banner.fill(theme.TABLE)
    mark = pygame.image.load_sized_svg(_SPRITES / "mark.svg", (280, 280))
    banner.blit(mark, mark.get_rect(center=(_BANNER[0] / 2, _BANNER[1] * 0.36)))
    pygame.image.save(banner, folder / "banner.bmp")


if __name__ == "__main__":
    draw(Path(sys.argv[1]))
