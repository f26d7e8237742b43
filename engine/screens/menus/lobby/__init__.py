"""The lobby: a poster for each game, and the games in progress."""

from engine.screens.menus.lobby.screen import Lobby

__all__ = ["Lobby"]
