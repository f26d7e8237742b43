"""The window and what is drawn in it: scenes, looks, text, sound and widgets.

Everything is laid out in units. A window is always at least 1280 × 720 of them, and a look is
painted afresh at the window's real pixel size, so a finished picture is never scaled.
"""
