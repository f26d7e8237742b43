"""Set-up: who sits where, who starts, the house rules and the deal."""

from engine.screens.menus.setup.screen import SetupScreen, open_setup

__all__ = ["SetupScreen", "open_setup"]
