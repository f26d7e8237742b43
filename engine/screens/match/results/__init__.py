"""The end of a game: who won, how it went, and what to do next."""

from engine.screens.match.results.ending import Ending
from engine.screens.match.results.screen import Door, ResultsScreen

__all__ = ["Door", "Ending", "ResultsScreen"]
