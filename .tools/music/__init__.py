"""The music as scores, for `make_music.py`."""
