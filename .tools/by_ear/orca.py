"""Sets what Orca speaks beside what AT-SPI gave, with events told in each of the two ways."""

import os
import re
import time

from by_ear import games
from by_ear.desk import Desk
from by_ear.listener import Listener

_TURNS = 5


def try_orca(me: Listener, desk: Desk) -> str:
    """Orca has no voice here, and its debugging log tells what it would have said."""
    log, told = desk.folder / "orca.log", []
    quiet = os.environ | {"SPEECHD_CMD": "/bin/false", "PYTHONUNBUFFERED": "1"}
    orca = desk.start("orca", "--disable", "braille", "--debug-file", str(log), env=quiet)
    time.sleep(8)
    me.quiet = 2.5  # Orca skips what has been superseded
    me.choose("^Push")
    if "Learn" in me.choose("^Start"):
        me.press("Escape")
    heard = {}
    for way in ("announced", "by focus"):
        first = len(me.heard)
        for _ in range(_TURNS):
            me.press("z")
            games.from_the_list(me, "Draw", "Put the", "Take column")
            me.wait_for(games.ASKED, me.last_press)
        heard[way] = me.heard[first:]
        me.press("F4")
    me.press("Escape")
    me.choose("^Back to the lobby")
    orca.terminate()
    orca.wait(20)
    spoken = _letters(" ".join(re.findall(r"SPEECH OUTPUT: '(.*)'", log.read_text())))
    for way, lines in heard.items():
        for kind in ("answers", "events"):
            wanted = [line for line in lines if (line in me.events) == (kind == "events")]
            said = sum(_letters(line) in spoken for line in wanted)
            told.append(f"{way}, {said} of {len(wanted)} {kind}")
    return f"Orca spoke: {'; '.join(told)}."


def _letters(text: str) -> str:
    return re.sub(r"\W", "", text)
