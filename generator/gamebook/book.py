"""The gamebook as the record keeps it: every leg's dice, and all its words."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from generator.hexes import Hex
from generator.rules.rows import Prose
from generator.story.tale import Consequence, Offer, Persona
from generator.travel.log import Day

Feature = Literal["bridge", "ford", "crossroads", "roadside", "landmark"]
Manner = Literal["road", "short-cut", "country"]
Verdict = Literal["late", "failed", "done", "best"]


@dataclass(frozen=True)
class Waypoint:
    """Where legs meet. The start is stage 0, and the goal has the last stage to itself."""

    hex: Hex
    name: str
    stage: int
    feature: Feature | None = None  # where the land has no place of its own
    settlement: bool = False


@dataclass(frozen=True)
class Outlook:
    """How a way goes on other dice than its own, so that a hint is honest and gives nothing away."""

    fewest_days: int
    most_days: int
    mean_days: float
    astray: float  # the share of journeys that get lost


@dataclass(frozen=True)
class Toll:
    """What the reader marks. Rations are days of food for the whole party."""

    days: int = 0
    rations: int = 0
    spoiled: int = 0  # those of all its rations that were lost, and not eaten
    after_refill: int | None = None  # the rations that are used after a settlement on the way


@dataclass(frozen=True)
class RolledLeg:
    line: tuple[Hex, ...]  # the way that is meant
    manner: Manner
    road_steps: int
    outlook: Outlook
    end: Hex  # the line's, unless the party strays into another place
    toll: Toll
    days: list[Day]

    @property
    def origin(self) -> Hex:
        return self.line[0]

    @property
    def target(self) -> Hex:
        return self.line[-1]


class Jump(Prose):
    """A way on to another section, by its key. One with `words` or an `offer` is for the reader to choose."""

    to: str
    failing: str = ""  # where a failed roll leads, or lateness
    words: str = ""
    offer: Offer | None = None
    leg: int = 0  # its number, from 1
    odds: int = 0  # or under, on a d6 that is nobody's skill
    takes_a_day: bool = False
    given: str = ""
    at: Hex = ""
    short_of: int = 0  # headway
    in_time: bool = False


class ToldParagraph(Prose):
    text: str
    day: int = 0  # of its leg, where it begins a second or a later one


class BookSection(Prose):
    key: str
    title: str = ""
    paragraphs: tuple[ToldParagraph, ...] = ()
    arrives_at: Hex = ""
    leaves: Hex = ""
    points_to: Hex = ""  # the detour that it tells of
    headway_needed: int = 0  # by the errand that it sets, or whose gamble it is
    toll: Toll | None = None
    shortfall: str = ""  # how it goes with a reader who has too few rations for the toll
    favours: str = ""  # what they could do here, for a reader who is short of headway
    note: Consequence | None = None  # its last words, and what they write on the sheet
    choice: str = ""
    jumps: tuple[Jump, ...] = ()
    verdict: Verdict | None = None
    tells_the_end: bool = False


@dataclass(frozen=True)
class Gamebook:
    waypoints: tuple[Waypoint, ...]  # by stage
    legs: tuple[RolledLeg, ...]
    deadline: int  # the last day that is in time
    rations: int  # days of food, on setting out and on leaving a settlement
    personas: tuple[Persona, ...]
    sections: tuple[BookSection, ...]  # in the order of their numbers
    notices: tuple[str, ...] = ()

    @cached_property
    def numbers(self) -> dict[str, int]:
        """Of the sections, by key."""
        return {section.key: number for number, section in enumerate(self.sections, 1)}

    @cached_property
    def open_legs(self) -> list[RolledLeg]:
        """Without any that the reader must first hear of."""
        secret = {jump.leg for section in self.sections for jump in section.jumps if jump.given}
        return [leg for number, leg in enumerate(self.legs, 1) if number not in secret]

    def waypoint(self, hex: Hex) -> Waypoint:
        return next(waypoint for waypoint in self.waypoints if waypoint.hex == hex)
