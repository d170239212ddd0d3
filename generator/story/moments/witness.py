"""The players' view: walks a day's entries beside the party, and keeps what it could know."""

from collections.abc import Iterator, Mapping
from itertools import takewhile

from generator.land.stocking.stocker import Stocker
from generator.rules.rows import Row
from generator.story.moments import kinds
from generator.story.moments.incidents import incident_of, place_of
from generator.story.moments.kinds import KnownBlock, KnownDay, Moment, OpenRoll
from generator.story.moments.surroundings import Surroundings
from generator.travel import course
from generator.travel.atlas import Atlas
from generator.travel.company import Company
from generator.travel.log import (
    Block,
    Check,
    Day,
    Discovery,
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
    kept_face,
)  # fmt: skip

# Checks that would tell whether the party is on course are hidden on every day, or their absence would tell.
OPEN_OCCASIONS = ("dawn", "setting-out", "new-region", "camp-watch", "day-watch", "supplies", "search", "forage")
_MARCHING = ("travel", "delay")
Scenes = Mapping[tuple[int, int, str], Row]


def players_view(day: Day, company: Company, atlas: Atlas, stocker: Stocker, scenes: Scenes) -> KnownDay:
    return _Witness(day, company, atlas, stocker, scenes).known


class _Witness:
    def __init__(self, day: Day, company: Company, atlas: Atlas, stocker: Stocker, scenes: Scenes) -> None:
        dawn = day.dawn
        self.day = day
        self.company = company
        self.stocker = stocker
        self.scenes = scenes
        self.known = KnownDay(day.number, dawn.believed_hex, dawn.believed_hex, dawn.goal, dawn.rations, dawn.hungry)
        self.about = Surroundings(day, self.known, company, atlas)
        self.for_food = dawn.for_food
        for block in day.blocks:
            self.known.moments.extend(self._open(block))
            for entry in block.entries:
                self._jot(entry, self.known.blocks[-1])
                self.known.moments.extend(self._see(entry, block))

    def _open(self, block: Block) -> Iterator[Moment]:
        before = self.known.blocks[:]
        sky = block.weather
        self.known.blocks.append(KnownBlock(block.number, block.activity, sky.id, sky.faces))
        self.about.on_road = False
        now = block.number, self.about.facts(block)
        if not before or sky.id != before[-1].weather:
            severe = self.company.plan.rules.weather.weather[sky.id].event
            lasting = not before and sky.id == self.day.dawn.weather
            again = any(earlier.weather == sky.id for earlier in before)
            yield kinds.SkySeen(*now, sky.id, self.company.facts.of_weather(sky.id), severe, lasting, again)
        if not before and self.known.hungry:
            yield kinds.WokeHungry(*now)

        marched = any(earlier.activity in _MARCHING for earlier in before)
        halted = any(isinstance(moment, kinds.Halted) for moment in self.known.moments)
        marches_on = any(later.activity in _MARCHING for later in self.day.blocks[block.number - 1 :])
        if block.activity in _MARCHING and not marched:
            yield self._departure(block)
        elif not before:
            yield self._stay(block)
        elif block.activity == "rest" and "day" not in now[1] and not halted and not marches_on:
            self.about.on_road = self.about.by_road
            yield kinds.Halted(block.number, self.about.facts(block), marched, self.about.place)

    def _departure(self, block: Block) -> kinds.Departed:
        for note in takewhile(lambda entry: isinstance(entry, Note), block.entries):
            self._jot(note, self.known.blocks[-1])
        about = self.about
        ahead = (entry for later in self.day.blocks[block.number - 1 :] for entry in later.entries)
        step = next((entry for entry in ahead if isinstance(entry, Move) or _is_realised(entry)), None)
        about.on_road = isinstance(step, Move) and about.takes_a_road(step)
        return kinds.Departed(
            block.number,
            about.facts(block),
            heading=step.heading if isinstance(step, Move) else "",
            place=about.place,
            region=about.region,
            goal=about.goal,
            days_off=about.days_off,
            for_food=self.for_food,
            first=self.day.dawn.setting_out,
            roundabout=isinstance(step, Move) and about.is_roundabout(step),
        )

    def _stay(self, block: Block) -> kinds.Stayed:
        now = block.number, self.about.facts(block)
        if block.activity == "search" or block.activity == "forage":
            return kinds.Stayed(*now, block.activity, self.about.place)
        if any(later.activity in _MARCHING for later in self.day.blocks):
            return kinds.Stayed(*now, "night-march", self.about.place)
        taking_stock = self.company.plan.orders_for(self.day.number).take_stock
        return kinds.Stayed(*now, "stock" if taking_stock else "rest", self.about.place)

    def _jot(self, entry: Entry, margin: KnownBlock) -> None:
        """Keep count of what the party knows of its dice, its stores and its goal."""
        known = self.known
        match entry:
            case Encounter():
                margin.encounter_face = entry.face
            case Check() if entry.occasion in OPEN_OCCASIONS and entry.check not in self.company.gear:
                margin.rolls.append(OpenRoll(entry.check, kept_face(entry.faces, entry.edge), entry.passed))
            case Supplies():
                margin.supplies.append(entry)
                known.rations = entry.left
                if entry.reason == "meal":
                    known.hungry = entry.short > 0
            case Found() if _is_realised(entry):
                margin.corrected = True
            case Landmark():
                margin.landmark = entry.name
            case Note(id="goal" | "for-food"):
                known.goal = entry.about[0]
                self.for_food = entry.id == "for-food"
            case Note(id="mapped"):
                self.about.has_chart = True

    def _see(self, entry: Entry, block: Block) -> Iterator[Moment]:
        about = self.about
        now = block.number, about.facts(block)
        match entry:
            case Move():
                ground = about.ground
                about.step(entry)
                step = entry.believed_hex, about.terrain, about.ground != ground, about.region
                yield kinds.Stepped(block.number, about.facts(block), *step)
            case Found() if _is_realised(entry):
                self.known.hex = entry.hex
                at_goal = entry.hex == self.known.goal
                yield kinds.Reoriented(*now, entry.how, entry.hex, entry.steps, about.place, about.goal, at_goal)
            case Event() if entry.id in course.MISHAPS:
                if entry.id == course.WRONG_TURN and entry.delay:
                    yield from self._wrong_turn(block)
            case Encounter(result="sign"):
                yield kinds.SignSeen(*now, entry.id)
            case Event() | Encounter(result="encounter") | Find():
                yield incident_of(
                    entry, block, now[1], self.scenes.get((self.day.number, block.number, entry.id)), self.day
                )
            case Visit() if about.place:
                yield place_of(entry, about.place, *now, self.company.plan, self.stocker)
            case Discovery():
                yield place_of(entry, "", *now, self.company.plan, self.stocker)
            case Check(check="forage"):
                yield kinds.Sought(*now, "foraged" if entry.passed else "unfed")
            case Check(check="search", passed=False) | Note(id="searched-out"):
                yield kinds.Sought(*now, "nothing")
            case Note(id="goal" | "for-food"):
                yield kinds.GoalSet(*now, entry.about[0])
            case Note(id="mapped" | "forbidden"):
                yield kinds.Learned(*now, entry.id)

    def _wrong_turn(self, block: Block) -> Iterator[Moment]:
        """One on a road, or on the last stretch to a place. Finding the way outright says more."""
        self.about.on_road = any(isinstance(entry, Move) and self.about.is_road(entry) for entry in block.entries)
        arrives = any(isinstance(entry, Visit) for entry in block.entries) and bool(self.about.goal)
        if (self.about.on_road or arrives) and not any(map(_is_realised, block.entries)):
            yield kinds.WrongTurn(block.number, self.about.facts(block), self.about.goal)


def _is_realised(entry: Entry) -> bool:
    """A party that comes right by luck never knows that it was wrong."""
    return isinstance(entry, Found) and entry.how != "luck"
