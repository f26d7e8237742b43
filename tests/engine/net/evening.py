"""One player in the real window, and the others on a fake network."""

from engine.host.messages import Resign
from engine.screens.friends.screen import FriendsScreen
from engine.screens.match.results import ResultsScreen
from engine.table.scene import TableScene
from tests.engine.net.party import FakeTransport, Party


class Evening(Party):
    """A party whose clock is the window's."""

    def __init__(self, rig, folder, round_trip=0):
        super().__init__(folder, rig.library)
        self.rig, self.line, self.hosted_here = rig, FakeTransport(self.ether, round_trip), False
        self.opened = 0
        rig.painting = False
        rig.shell.open_network = self._open_network
        rig.window.background.insert(0, super().step)

    def _open_network(self):
        self.opened += 1
        return self.line

    @property
    def screen(self):
        return next(s for s in self.rig.director.stack if isinstance(s, FriendsScreen))

    @property
    def invitation(self):
        return super().invitation if self.room else self.screen.gathering.room.listener.invitation

    @property
    def host(self):
        return (self.room or self.screen.gathering.room).sitting.host

    def step(self, ms):
        self.rig.window.frame([], min(ms, 50))

    def told(self):
        return "\n".join(self.rig.scene.tree().lines())

    def type_the_code(self, code=None):
        self.rig.push_button("friends")
        self.rig.push_button("code")
        self.rig.type(code or str(self.invitation.code).upper().replace("-", " "))
        self.rig.key("enter")
        self.wait(700)

    def sit_as_guest(self, game, seats, **terms):
        self.open(game, seats, **terms)
        self.type_the_code()
        others = [self.join(name="Bo") for _ in self.room.lineup.free_seats]
        self.start()
        self.until(lambda: isinstance(self.rig.scene, TableScene))
        self.until(lambda: self.rig.scene.settled)
        self.rig.scene.animator.finish()
        return self.rig.scene, *others

    def sit_as_host(self):
        """At a game of Push with one guest, who is given too."""
        self.rig.push_button(("game", "push"))
        self.rig.push_button(("opponent", "friend"))
        self.rig.push_button("start")
        guest = self.join(name="Bo")
        self.wait(100)
        self.rig.push_button("start")
        self.until(lambda: isinstance(self.rig.scene, TableScene) and self.rig.scene.live)
        return self.rig.scene, guest

    def end_by_resigning(self, table, *others):
        for client in (*(guest.client for guest in others), table.client):
            client.send(Resign(client.seats[0]))
            self.wait(300)
        self.until(lambda: isinstance(self.rig.scene, ResultsScreen))
