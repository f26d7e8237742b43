"""The people who share this machine."""

import re
import secrets
import time
from dataclasses import dataclass, replace
from typing import Annotated, Final

from engine.catalogue.setup import MAX_SEATS
from engine.content.errors import RecordError, quote
from engine.content.fields import Between, clean
from engine.storage.shared import stored
from engine.storage.statistics import Moment

FIRST: Final = "1"  # whose games lie where they did before there were profiles
MOST_PROFILES: Final = 12
LONGEST_NAME: Final = 20


def _folder_name(text: str) -> str:
    if not re.fullmatch(r"[0-9a-f]{1,16}", text):
        raise RecordError(f"expected a profile's id, such as 3fa2c19e, not {quote(text)}")
    return text


ProfileId = Annotated[str, _folder_name]


@dataclass(frozen=True)
class Profile:
    id: ProfileId
    name: Annotated[str, clean, Between(0, 60)] = ""
    suit: Annotated[int, Between(0, MAX_SEATS - 1)] = 0  # which picture
    since: Moment | None = None

    @classmethod
    def new(cls, suit: int) -> "Profile":
        return cls(secrets.token_hex(4), "", suit, round(time.time()))


@stored("profiles")
@dataclass(frozen=True)
class Profiles:
    people: tuple[Profile, ...] = ()
    chosen: ProfileId = FIRST

    @property
    def everybody(self) -> tuple[Profile, ...]:
        return self.people or (Profile(FIRST),)

    def find(self, wanted: str) -> Profile:
        """Or else the first, since another copy of the program may have removed that one."""
        return next((one for one in self.everybody if one.id == wanted), self.everybody[0])

    def keeping(self, profile: Profile) -> "Profiles":
        known = {one.id: one for one in self.everybody}
        return replace(self, people=tuple((known | {profile.id: profile}).values()))

    def without(self, gone: str) -> "Profiles":
        left = tuple(one for one in self.everybody if one.id != gone)
        return replace(self, people=left) if left else self
