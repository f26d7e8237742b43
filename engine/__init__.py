"""The table itself: how to show, move, save and think, with no knowledge of any one game."""
