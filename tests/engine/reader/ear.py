"""A screen reader for tests: it is sent the real updates, and hears what a reader would speak."""

from collections import deque

from engine.screens.reader.watch import ReaderWatch
from engine.ui.reader.adapter import WOKEN


class Ear:
    """It stands in for the adapter, so no test reaches the desktop's accessibility service."""

    def __init__(self, rig):
        self.rig, self.calls, self.heard = rig, deque([WOKEN]), []
        self._focus, self._known = None, set()
        rig.painting = False
        rig.shell.set(animation_speed=400, opponent_speed=400, reduced_motion=True)
        rig.window.reader = self._watch = ReaderWatch(rig.shell, self)
        rig.wait(300)

    @property
    def mirror(self):
        return self._watch.speaking.voice.mirror

    @property
    def narrator(self):
        return self._watch.speaking.voice.narrator()

    def send(self, update):
        nodes = self.mirror.nodes
        children = [child for node in nodes.values() for child in node.children]
        # Any of these would break the real adapter for good.
        assert update.focus in nodes and sorted([0, *children]) == sorted(nodes)
        focus = update.focus, nodes[update.focus].name
        if focus != self._focus:
            self.heard.append(focus[1])
        self.heard += [n.name for at, n in nodes.items() if n.live and at not in self._known]
        self._focus, self._known = focus, set(nodes)

    def place(self, window, *, focused): ...

    def press(self, *keys):
        """Gives all that is heard after the last of them."""
        for key in keys:
            before = len(self.heard)
            self.rig.key(key)
            self.rig.wait(200)
        return " ".join(self.heard[before:])

    def listen(self, condition):
        before = len(self.heard)
        self.rig.until(condition)
        self.rig.wait(300)
        return " ".join(self.heard[before:])

    def my_turn(self):
        table = self.rig.table
        return self.listen(lambda: self.rig.scene is not table or (table.live and table.settled))

    def find(self, words, key="down"):
        for _ in range(150):
            if words in (heard := self.press(key)):
                return heard
        raise AssertionError(f"{words} is never heard")
