"""The coach, who judges a finished game."""
