"""What a party can see and do. Only what has a place here reaches the players' pages."""

from dataclasses import dataclass, field
from typing import Literal

from generator.hexes import Hex
from generator.rules.book import Activity, RoleId
from generator.rules.facts import Tags
from generator.rules.rows import Row
from generator.travel.log import Realised, Supplies


@dataclass(frozen=True, slots=True)
class Moment:
    block: int
    facts: Tags


@dataclass(frozen=True, slots=True)
class SkySeen(Moment):
    """The weather at dawn, and each change in it."""

    weather: str
    tags: Tags  # those of its facts that come of the weather
    severe: bool
    lasting: bool  # it has gone on since yesterday
    again: bool  # it has come and gone already today


@dataclass(frozen=True, slots=True)
class WokeHungry(Moment):
    pass


@dataclass(frozen=True, slots=True)
class Departed(Moment):
    heading: str  # a side of the hex; empty where the party is about to think better of it
    place: str  # the one that it leaves
    region: str  # that it is in
    goal: str
    days_off: int  # by its own reckoning; 1 is within today's marches
    for_food: bool
    first: bool  # of the journey
    roundabout: bool  # its first step is no nearer to the goal


@dataclass(frozen=True, slots=True)
class Stayed(Moment):
    """The day begins with no march."""

    doing: Literal["rest", "stock", "night-march", "search", "forage"]
    place: str


@dataclass(frozen=True, slots=True)
class Stepped(Moment):
    hex: Hex  # as the party believes
    terrain: str
    new_ground: bool
    region: str


@dataclass(frozen=True, slots=True)
class Halted(Moment):
    """Evening comes, and the party rests."""

    marched: bool
    place: str


@dataclass(frozen=True, slots=True)
class WrongTurn(Moment):
    goal: str


@dataclass(frozen=True, slots=True)
class Reoriented(Moment):
    how: Realised
    hex: Hex
    steps: int  # that were taken astray
    place: str
    goal: str
    at_goal: bool


@dataclass(frozen=True, slots=True)
class Reached(Moment):
    hex: Hex
    name: str
    seen: str
    stop: bool  # one of those in the plan
    again: bool
    by_search: bool
    ours: bool  # no referee has written of it, so a scene may be set in it
    row: str  # the id of what it was stocked with


@dataclass(frozen=True, slots=True)
class GoalSet(Moment):
    hex: Hex


@dataclass(frozen=True, slots=True)
class Sought(Moment):
    """A block of foraging, or of searching in vain."""

    outcome: Literal["nothing", "foraged", "unfed"]


@dataclass(frozen=True, slots=True)
class Learned(Moment):
    what: str  # the id of the log's note


@dataclass(frozen=True, slots=True)
class SignSeen(Moment):
    left_by: str


@dataclass(frozen=True, slots=True)
class Incident(Moment):
    """An event, an encounter or a find."""

    kind: Literal["weather", "event", "encounter", "find"]
    id: str
    who: str
    row: Row | None  # None for a referee's own, which has only its `text`
    text: str
    role: RoleId | None = None
    small: bool = False
    costly: bool = False  # in time or in food
    surprised: bool | None = None
    watcher: str = ""


@dataclass(frozen=True, slots=True)
class OpenRoll:
    """Only the die that counted. A target or a second die would show preparation lost to a hidden failure."""

    check: str
    face: int | None
    passed: bool


@dataclass(slots=True)
class KnownBlock:
    number: int
    activity: Activity
    weather: str
    weather_faces: tuple[int, ...]
    encounter_face: int = 0
    rolls: list[OpenRoll] = field(default_factory=list)
    supplies: list[Supplies] = field(default_factory=list)
    landmark: str = ""
    corrected: bool = False  # the party found that it had strayed


@dataclass(slots=True)
class KnownDay:
    number: int
    dawn_hex: Hex
    hex: Hex
    goal: Hex | None
    rations: int
    hungry: bool
    blocks: list[KnownBlock] = field(default_factory=list)
    moments: list[Moment] = field(default_factory=list)

    @property
    def morning(self) -> Tags:
        """What is true as the day's business begins."""
        return next(moment.facts for moment in self.moments if isinstance(moment, Departed | Stayed))

    @property
    def evening(self) -> Tags:
        """What is true at its halt or, if it has none, at its end."""
        return next((moment for moment in self.moments if isinstance(moment, Halted)), self.moments[-1]).facts
