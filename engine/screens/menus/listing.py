"""A stored game in one line."""

from collections.abc import Callable
from datetime import date, datetime

from engine.storage.save import Heading


def describe(say: Callable[..., str], heading: Heading) -> str:
    setup = heading.setup
    alone = len(setup.humans) == 1
    others = [
        p.name for seat, p in enumerate(setup.players) if not (alone and seat in setup.humans)
    ]
    names = ", ".join(others)
    return say(
        "listing.against" if alone else "listing.between",
        names=names,
        when=when(say, heading.saved),
    )


def when(say: Callable[..., str], seconds: float) -> str:
    moment = datetime.fromtimestamp(seconds)
    day = {0: "today", 1: "yesterday"}.get((date.today() - moment.date()).days, "earlier")
    return say(f"listing.{day}", time=f"{moment:%H:%M}", date=f"{moment:%Y-%m-%d}")


def duration(seconds: float) -> str:
    minutes, rest = divmod(round(max(seconds, 0)), 60)
    return f"{minutes}:{rest:02}"
