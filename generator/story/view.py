"""The players' view: a day as the party lived it. Only what is listed here gets through; the rest stays secret."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from zlib import crc32

from generator.hexes import Hex
from generator.rules.book import Activity
from generator.travel import course
from generator.travel.atlas import Atlas
from generator.travel.company import Company
from generator.travel.log import (
    Block,
    Check,
    Day,
    Encounter,
    Entry,
    Event,
    Find,
    Found,
    Landmark,
    Move,
    Note,
    Supplies,
    Visit,
)  # fmt: skip

# Checks that would tell whether the party is on course are hidden on every day, or their absence would tell.
OPEN_OCCASIONS = ("dawn", "setting-out", "new-region", "camp-watch", "day-watch", "supplies", "search")
OPEN_NOTES = ("strain", "stock-taking", "mapped", "forbidden", "goal")


@dataclass(slots=True)
class Moment:
    """Something that the party saw or did, and the tags that were true of it."""

    kind: str
    block: int
    facts: frozenset[str]
    about: str = ""  # a row, a role, a weather, a terrain or a hex, by kind
    who: str = ""
    text: str = ""
    telling: int = 0
    flag: bool | None = None  # a stop, a surprise or a delay, by kind
    spoor: str = ""  # tells one sign from another without naming what left it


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


@dataclass(slots=True)
class KnownDay:
    number: int
    setting_out: bool
    dawn_hex: Hex
    hex: Hex
    goal: Hex | None
    rations: int
    blocks: list[KnownBlock] = field(default_factory=list)
    moments: list[Moment] = field(default_factory=list)


def players_view(day: Day, company: Company, atlas: Atlas) -> KnownDay:
    return _Witness(day, company, atlas).known


class _Witness:
    """Walks a day's entries beside the party. It knows the true hex only to say what the ground looks like."""

    def __init__(self, day: Day, company: Company, atlas: Atlas) -> None:
        dawn = day.dawn
        self.company, self.atlas, self.rules = company, atlas, company.plan.rules
        self.true_hex, self.hungry, self.chart = dawn.hex, dawn.hungry, dawn.chart != "none"
        self.known = KnownDay(
            day.number, dawn.setting_out, dawn.believed_hex, dawn.believed_hex, dawn.goal, dawn.rations
        )
        for block in day.blocks:
            self._open(block)
            for entry in block.entries:
                self.known.moments.extend(self._see(entry))

    def _open(self, block: Block) -> None:
        self.block = KnownBlock(block.number, block.activity, block.weather.id, block.weather.faces)
        self.known.blocks.append(self.block)
        self.road = False
        self._look()
        self.known.moments.append(self._moment("block", block.activity, text=block.weather.id))

    def _look(self) -> None:
        block, company = self.block, self.company
        light = self.rules.day.blocks[block.number - 1].light
        sky = company.sky_facts(block.weather, light, block.activity in ("travel", "delay"), self.chart)
        food = company.food_facts(self.known.rations, self.hungry)
        self.facts = sky.union(self.atlas.spot(self.true_hex).looks, food, ("road",) * self.road)

    def _moment(
        self,
        kind: str,
        about: str = "",
        who: str = "",
        text: str = "",
        telling: int = 0,
        flag: bool | None = None,
    ) -> Moment:
        return Moment(kind, self.block.number, self.facts, about, who, text, telling, flag)

    def _see(self, entry: Entry) -> Iterator[Moment]:
        known, lost = self.known, self.true_hex != self.known.hex
        match entry:
            case Encounter():
                self.block.encounter_face = entry.face
                if entry.result == "encounter":
                    yield self._moment("encounter", entry.id, entry.who, entry.text, entry.telling, entry.surprised)
                elif entry.result == "sign" and entry.roll:  # what left it is secret, unless met before
                    sign = self._moment("sign", entry.id if entry.telling else "", entry.who, entry.text)
                    sign.spoor = f"sign {crc32(entry.id.encode()):08x}"
                    yield sign
            case Check() if entry.occasion in OPEN_OCCASIONS and entry.check not in self.company.gear:
                kept = max if entry.edge == "disadvantage" else min
                self.block.rolls.append(OpenRoll(entry.check, kept(entry.faces, default=None), entry.passed))
                if entry.check == "search" and not entry.passed:
                    yield self._moment("nothing")
                elif entry.passed and entry.who and entry.occasion != "day-watch":
                    yield self._moment("passed", entry.check, entry.who)
            case Move():
                before = self.rules.ground(self.atlas.land.terrain[self.true_hex])
                self.true_hex, known.hex, self.road = (
                    entry.hex,
                    entry.believed_hex,
                    entry.way in self.atlas.roads,
                )
                self._look()
                terrain, region = self.atlas.land.terrain[entry.hex], self.atlas.spot(entry.hex).region
                yield self._moment("step", known.hex, text=terrain)
                if (ground := self.rules.ground(terrain)) != before:
                    sure = region and region.terrain == ground and entry.hex == entry.believed_hex
                    yield self._moment("enter", ground, text=region.name if region and sure else "")
            case Event() if entry.id not in course.MISHAPS:
                yield self._moment("event", entry.id, entry.who, entry.text, entry.telling)
            case Event() if entry.id != course.VEER and not lost:
                yield self._moment(entry.id, who=entry.who, flag=entry.delay)
            case Found() if entry.how != "luck":
                known.hex = entry.hex
                yield self._moment("found", entry.hex, text=entry.how, telling=entry.steps)
            case Find():
                yield self._moment("find", entry.id, entry.who, entry.text, entry.telling)
            case Landmark():
                yield self._moment("landmark", text=entry.name)
            case Visit():
                yield self._moment("visit", entry.hex, telling=entry.again, flag=entry.stop)
            case Supplies():
                known.rations = entry.left
                self.hungry = entry.short > 0 if entry.reason == "meal" else self.hungry
                self._look()
                if entry.reason == "meal":
                    yield self._moment("meal", flag=self.hungry)
            case Note() if entry.id in OPEN_NOTES:
                known.goal = entry.about[0] if entry.id == "goal" else known.goal
                self.chart = self.chart or entry.id == "mapped"
                yield self._moment(entry.id, entry.about[0] if entry.about else "")
