"""A stored game in one line."""

from engine.catalogue.names import addressed, names, winners_line
from engine.storage.save import Heading
from engine.text.phrases import Phrases


def describe(phrases: Phrases, heading: Heading) -> str:
    players = heading.setup.players
    you = addressed(players)
    others = [name for seat, name in enumerate(names(phrases, players)) if seat != you]
    key = "listing.between" if you is None else "listing.against"
    return phrases.say(key, names=phrases.all_of(others), when=phrases.when(heading.saved))


def result(phrases: Phrases, heading: Heading) -> str:
    players = heading.setup.players
    won = [seat for seat in heading.winners or () if 0 <= seat < len(players)]
    return winners_line(phrases, names(phrases, players), addressed(players), won)
