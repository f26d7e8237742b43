"""What a game counts towards, in a few words."""

from datetime import date

from engine.career.reckoning import why_unrated
from engine.career.voyage import Call
from engine.catalogue.game import Game
from engine.content.fields import fold
from engine.screens.career.wording import CircuitWords, finishline
from engine.screens.menus.listing import describe
from engine.screens.shell import Shell
from engine.storage.save import Heading
from engine.storage.ticket import Ticket


def caption_of(shell: Shell, game: Game, ticket: Ticket) -> str:
    """Nothing, for a game that is played for its own sake."""
    phrases, title = shell.library.phrases, shell.library.cover(game)[0].say("title")
    if found := _event(shell, game.id, ticket):
        words, call = found
        return phrases.say(
            "voyage.at", event=words.event(call), port=words.port(call.port), game=title
        )
    if ticket.day:
        day = phrases.day(date.fromisoformat(ticket.day))
        return phrases.say("daily.at", date=day, game=title)
    if ticket.leg and (rubber := shell.career.ledger.rubbers.value.find(ticket.leg.match)):
        line = finishline(phrases, rubber.line)
        return phrases.say("rubber.at", n=ticket.leg.number + 1, line=line)
    return ""


def twist_of(shell: Shell, game: Game, ticket: Ticket) -> str:
    found = _event(shell, game.id, ticket)
    return found[0].twist(found[1]) if found else ""


def listed_as(shell: Shell, heading: Heading) -> str:
    """A stored game in one line, with what it counts towards and what keeps it from a rating."""
    say, ticket = shell.say, heading.ticket
    text = describe(shell.library.phrases, heading)
    if ticket is None:
        return text
    if found := _event(shell, heading.game, ticket):
        text = say("voyage.listed", event=found[0].event(found[1]), text=text)
    elif ticket.day:
        text = say("daily.listed", text=text)
    elif ticket.leg:
        text = say("rubber.listed", n=ticket.leg.number + 1, text=text)
    mark = f"rating.mark.{why_unrated(heading.setup, ticket)}"
    return say(mark, text=text) if mark in shell.library.phrases else text


def _event(shell: Shell, game: str, ticket: Ticket) -> tuple[CircuitWords, Call] | None:
    booking, career = ticket.event, shell.career
    if booking and career.contest(booking, game) and (voyage := career.voyage(booking.circuit)):
        return CircuitWords(shell.library.phrases, voyage), Call(booking.port, fold(game))
    return None
