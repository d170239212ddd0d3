"""What a journey writes down. These are the days of journey.json; docs/reference/record.md describes them."""

from dataclasses import dataclass
from operator import attrgetter
from typing import Annotated, Literal

from pydantic import Field

from generator.hexes import Hex
from generator.rules.book import Activity, Chart, Cost, Edge, RoleId
from generator.rules.odds import Term
from generator.rules.rows import Danger

Realised = Literal["course", "geography", "missing-stop", "place", "ground", "luck"]
NoteId = Literal[
    "advantage-ends", "preparation-ends", "gear-fails", "restored", "strain", "stock-taking",
    "passed-by-stock", "mapped", "forbidden", "region", "goal", "for-food", "searched-out",
]  # fmt: skip


@dataclass(slots=True)
class Check:
    check: str
    occasion: str
    base: int
    modifiers: tuple[Term, ...]
    target: int
    faces: tuple[int, ...]
    passed: bool
    edge: Edge | None = None
    edges: tuple[str, ...] = ()
    prepared: bool = False
    who: str | None = None
    die: int = 6
    kind: Literal["check"] = "check"


def kept_face(faces: tuple[int, ...], edge: Edge | None) -> int | None:
    """Advantage keeps the lower die, and Disadvantage the higher."""
    return (max if edge == "disadvantage" else min)(faces, default=None)


@dataclass(slots=True)
class Paths:
    hex: Hex
    face: int
    pointing: int
    sides: tuple[str, ...]
    kind: Literal["paths"] = "paths"


@dataclass(slots=True)
class Move:
    hex: Hex
    believed_hex: Hex
    heading: str
    side: str
    way: str | None
    veer: int | None
    kind: Literal["move"] = "move"


@dataclass(slots=True)
class Event:
    role: RoleId | None  # a storm is nobody's fault
    id: str
    text: str
    who: str = ""
    telling: int = 0  # how often the row has come before
    delay: bool = False
    secret: str = ""  # the referee's note on the row, which the players' view never takes
    name: str = ""
    cost: str = ""
    chance: str = ""
    gist: str = ""
    small: bool = False  # one sentence, since the day has its main scene
    price_face: int | None = None  # for a role's first event of the day
    kind: Literal["event"] = "event"


@dataclass(frozen=True, slots=True)
class Met:
    """Who they are, and how the meeting begins."""

    number: int
    danger: Danger | None
    like: str
    wants: str
    reaction: str
    reaction_faces: tuple[int, ...]
    metres: int
    power: str = ""  # whose agents they are


@dataclass(slots=True)
class Encounter:
    face: int
    result: Literal["nothing", "sign", "encounter"] = "nothing"
    id: str = ""
    text: str = ""
    who: str = ""
    telling: int = 0
    roll: str = ""  # what picked the row; empty where earlier spoor did
    surprised: bool | None = None  # None where nobody kept watch
    secret: str = ""
    name: str = ""
    cost: str = ""
    chance: str = ""
    met: Met | None = None  # None for a sign, and for a referee's own row
    kind: Literal["encounter"] = "encounter"


@dataclass(slots=True)
class Find:
    hex: Hex
    id: str
    text: str
    who: str
    telling: int
    roll: str
    secret: str = ""
    name: str = ""
    cost: str = ""
    chance: str = ""
    kind: Literal["find"] = "find"


@dataclass(slots=True)
class Discovery:
    """A hidden site: found by a search, or come to `again`."""

    hex: Hex
    again: bool
    kind: Literal["discovery"] = "discovery"


@dataclass(slots=True)
class Found:
    how: Realised
    hex: Hex
    believed_hex: Hex
    steps: int  # how many were taken astray
    kind: Literal["found"] = "found"


@dataclass(slots=True)
class Landmark:
    hex: Hex
    name: str
    kind: Literal["landmark"] = "landmark"


@dataclass(slots=True)
class Visit:
    hex: Hex
    stop: bool
    again: bool
    kind: Literal["visit"] = "visit"


@dataclass(slots=True)
class Supplies:
    reason: Literal["meal", "lost", "gained", "foraged", "bought"]
    change: int
    left: int
    short: int = 0  # mouths that went unfed
    kind: Literal["supplies"] = "supplies"


@dataclass(slots=True)
class Note:
    id: NoteId
    about: tuple[str, ...] = ()
    kind: Literal["note"] = "note"


Entry = Check | Paths | Move | Event | Encounter | Find | Discovery | Found | Landmark | Visit | Supplies | Note


@dataclass(slots=True)
class Sky:
    id: str
    faces: tuple[int, ...]


@dataclass(slots=True)
class Block:
    number: Annotated[int, Field(ge=1, le=6)]
    activity: Activity
    hex: Hex
    believed_hex: Hex
    lost: bool
    weather: Sky
    entries: list[Annotated[Entry, Field(discriminator="kind")]]


@dataclass(frozen=True, slots=True)
class Spoor:
    id: str
    fresh_until: int
    name: str = ""
    left_in: tuple[int, int] | None = None  # the day and block whose dice chose it; None if only its name is known


@dataclass(slots=True)
class State:
    """Where things stand. It stays small, since every dawn keeps a copy."""

    day: int
    hex: Hex
    believed_hex: Hex
    rations: int
    chart: Chart
    prepared: tuple[RoleId, ...]
    advantage: bool
    goal: Hex | None = None
    stops_reached: int = 0
    recent_goals: tuple[Hex, ...] = ()
    setting_out: bool = True
    way: str | None = None  # what the last step followed
    steps_astray: int = 0
    weather: str = ""
    delay_owed: bool = False
    hungry: bool = False
    failed_gear: tuple[str, ...] = ()
    stock_taken: bool = False
    star_sighting: bool = False
    spoor: Spoor | None = None
    for_food: bool = False  # the goal is a settlement, and not one of the stops

    @property
    def lost(self) -> bool:
        return self.hex != self.believed_hex

    def copy(self) -> "State":
        return State(*_state_fields(self))


_state_fields = attrgetter(*State.__slots__)  # five times as quick as dataclasses.replace, and needed every dawn


@dataclass(slots=True)
class Day:
    number: int
    dawn: State
    blocks: Annotated[list[Block], Field(min_length=1)]

    @property
    def entries(self) -> list[Entry]:
        return [entry for block in self.blocks for entry in block.entries]


@dataclass(frozen=True, slots=True)
class SheetEvent:
    """What a day sheet has ready for a role's failure, or for severe weather in a block, wherever the party is."""

    role: RoleId | None
    block: int
    id: str
    name: str
    text: str
    cost: str
    chance: str
    price: Cost
    secret: str = ""
