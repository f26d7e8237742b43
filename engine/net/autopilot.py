"""An opponent in a guest's seat. It knows what any guest knows, and moves as any guest does."""

from typing import Any

from engine.ai.bot import Budget
from engine.catalogue.setup import Player, Setup, new_seed
from engine.core.race import Plan
from engine.host.client import Client
from engine.net.guest import Guest


class Autopilot:
    def __init__(self, guest: Guest, kind: str, budget: Budget, seed: int | None = None) -> None:
        self._guest, self._kind, self._budget = guest, kind, budget
        self._seed = new_seed() if seed is None else seed
        self._client: Client | None = None
        self._bot: Any = None
        self._plan: Plan | None = None
        self._planned_at = 0

    def play(self) -> None:
        client, channel = self._guest.client, self._guest.channel
        if not (client and channel):
            return
        client.clock = channel.clock
        client.catch_up()
        client.acknowledge()
        if not client.to_move:
            self._plan = None
            return
        if client is not self._client:
            self._client, self._bot = client, self._new_bot(client)
        status = client.status
        if client.rules.race:
            self._race(client, settled=channel.settled)
        elif channel.settled:
            client.submit(tuple(self._bot.choose(status.view, status.legal, self._budget)))

    def _new_bot(self, client: Client) -> Any:
        setup = Setup(tuple(Player(p.name, self._kind) for p in client.players), self._seed)
        return client.edition.bots(client.rules, setup)[client.status.viewer]

    def _race(self, client: Client, *, settled: bool) -> None:
        if self._plan and client.clock >= self._planned_at + self._plan.delay_ms:
            action, self._plan = self._plan.action, None
            if action and not client.refusal((action,)):
                client.submit((action,))
                settled = False
        status = client.status
        # A card that it has lifted is carried at once, but one that it has landed turns up another.
        if self._plan is None and (settled or client.rules.put_back in status.legal):
            self._plan = self._bot.plan(status.view, status.legal)
            self._planned_at = max(client.clock, 0)
