"""The settings screen and its tabs."""

from engine.screens.menus.settings.screen import SettingsScreen

__all__ = ["SettingsScreen"]
