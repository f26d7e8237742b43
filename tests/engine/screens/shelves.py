"""What the tests of the lobby, set-up and results share."""

from pathlib import Path

from tests import sixth_game

SIXTH_DATA = Path(sixth_game.__file__).parent / "data"
# Text has a least size in pixels, so it is most cramped in the narrowest and the lowest window.
SMALL_WINDOWS = [((1024, 640), 150), ((1140, 640), 100)]
