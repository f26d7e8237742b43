"""What profiles, ports, events and feats are called. A mod's circuit brings its own words."""

from engine.career.career import Career
from engine.career.profiles import Profile
from engine.career.rating import Skill
from engine.career.rubbers import Finishline
from engine.career.voyage import Call, Voyage
from engine.catalogue.game import LEVELS, RIVALS
from engine.catalogue.measures import SECONDS, Measure
from engine.catalogue.names import kind_name
from engine.text.phrases import Phrases


def profile_name(phrases: Phrases, career: Career, profile: Profile) -> str:
    ids = [one.id for one in career.profiles.value.everybody]
    number = ids.index(profile.id) + 1 if profile.id in ids else len(ids) + 1
    return profile.name or phrases.say("profile.unnamed", n=number)


def rank(phrases: Phrases, voyage: Voyage | None) -> str:
    if voyage and voyage.crowned:
        return phrases.say("profile.rank.champion")
    return phrases.say(f"profile.rank.{len(voyage.open_ports) if voyage else 1}")


def opponent_name(phrases: Phrases, kind: str) -> str:
    """A stored file may name one that this version lacks."""
    return kind_name(phrases, kind) if kind in (*RIVALS, *LEVELS) else kind


def rating_figure(phrases: Phrases, skill: Skill) -> str:
    provisional = phrases.say("rating.provisional_figure", n=skill.shown)
    return provisional if skill.provisional else str(skill.shown)


def finishline(phrases: Phrases, line: Finishline) -> str:
    return phrases.say(f"rubber.{line.by}", n=line.at)


def goal(phrases: Phrases, key: str, measure: Measure, target: int) -> str:
    """`phrases` are the game's."""
    if target == 0 and f"measure.{key}.none" in phrases and not measure.goal:
        return phrases.say(f"measure.{key}.none")
    if measure.goal or f"measure.{key}.goal" not in phrases:
        return (measure.goal or key).replace("{n}", phrases.number(target))
    return phrases.say(f"measure.{key}.goal", n=target)


def measure_name(phrases: Phrases, key: str, measure: Measure) -> str:
    return measure.name or _said(phrases, f"measure.{key}.name") or key


def bare_figure(phrases: Phrases, measure: Measure, value: float) -> str:
    if measure.deeds == (SECONDS,):
        return phrases.duration(round(value * 1000), tenths=True)
    return phrases.number(round(value))


def figure(phrases: Phrases, key: str, measure: Measure, value: float) -> str:
    """With its unit, if the game has one for it."""
    if f"measure.{key}.figure" in phrases:
        return phrases.say(f"measure.{key}.figure", n=round(value))
    return bare_figure(phrases, measure, value)


class CircuitWords:
    def __init__(self, phrases: Phrases, voyage: Voyage) -> None:
        self._phrases, self._voyage, self._stem = phrases, voyage, f"circuit.{voyage.id}"

    @property
    def title(self) -> str:
        return self._voyage.circuit.title or self._said("title") or self._voyage.id

    def port(self, key: str) -> str:
        return self._voyage.circuit.ports[key].name or self._said(f"{key}.name") or key

    def greeting(self, key: str) -> str:
        return self._voyage.circuit.ports[key].greeting or self._said(f"{key}.greeting")

    def event(self, call: Call) -> str:
        written = self._voyage.contest(call).title
        return written or self._said(f"{call.port}.{call.game}.title") or call.game

    def twist(self, call: Call) -> str:
        return self._voyage.contest(call).text or self._said(f"{call.port}.{call.game}.text")

    def ahead(self) -> str:
        """What there is to reach next."""
        voyage, say = self._voyage, self._phrases.say
        if port := voyage.next_port:
            return say("voyage.wanting", n=voyage.wanting, port=self.port(port))
        if voyage.crowned:
            return say("profile.rank.champion")
        rival = say(f"rival.{voyage.circuit.ports[voyage.last_port].rival}.name")
        return say("voyage.to_crown", n=voyage.wins_wanting, rival=rival)

    def _said(self, key: str) -> str:
        return _said(self._phrases, f"{self._stem}.{key}")


def _said(phrases: Phrases, key: str) -> str:
    return phrases.say(key) if key in phrases else ""
