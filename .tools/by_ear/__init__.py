"""Plays Nova Table from outside, as a blind player does. See `play_by_ear.py`."""
