"""A client's game as an onlooker follows it: its deeds, and the rivals' faces."""

from typing import Any

from engine.catalogue.characters import Mood
from engine.catalogue.deeds import Deed
from engine.catalogue.reactions import Reaction, Reactions
from engine.core.rules import ALL_OPEN, ONLOOKER
from engine.host.client import Client


class Onlooker:
    """It is never shown the client's own secrets, since faces and remarks are for all to see."""

    def __init__(self, client: Client) -> None:
        self._client = client
        self.deeds: list[Deed] = []
        self._news: list[list[Reaction]] = []
        self._heard = self._jumps = self._surveyed = 0
        self._begin()

    @property
    def moods(self) -> tuple[Mood | None, ...]:
        client = self._client
        if not (outcome := client.status.outcome) or client.frames or not outcome.winners:
            return tuple(map(self._reactions.mood, range(len(client.players))))
        return tuple(
            one.character.shows.at_the_end(won=seat in outcome.winners) if one.character else None
            for seat, one in enumerate(client.words.likenesses)
        )

    def follow(self) -> None:
        """Catches up with what the client has shown."""
        client = self._client
        if self._jumps != client.jumps:
            self._begin()
        deeds = self._hear()
        status = client.status
        resting = not (client.frames or status.outcome) and status.viewer != ALL_OPEN
        if resting and self._surveyed != status.position:
            self._surveyed = status.position
            deeds += self._deeds.survey(self._look)
        self.deeds += deeds
        self._news += map(self._reactions.take, deeds)

    def news(self) -> list[list[Reaction]]:
        """The reactions to each deed since this was last asked. A jump brings none."""
        news, self._news = self._news, []
        return news

    def _begin(self) -> None:
        client = self._client
        self._deeds = client.edition.game.deeds(client.words)
        cast = [one.character for one in client.words.likenesses]
        self._reactions = Reactions(self._deeds.kinds, cast)
        self._jumps, self._heard, self._surveyed = client.jumps, 0, -1
        self._news, self.deeds = [], self._hear()
        for deed in self.deeds:
            self._reactions.take(deed)

    def _hear(self) -> list[Deed]:
        events = self._client.public_events[self._heard :]
        self._heard += len(events)
        deeds = (deed for event in events for deed in self._deeds.hear(event))
        return [deed for deed in deeds if self._deeds.kinds[deed.name].is_felt]

    def _look(self) -> Any:
        client = self._client
        if client.status.viewer == ONLOOKER:
            return client.status.view
        return client.rules.view(client.imagined(bare=True), ONLOOKER)
