"""Where the party stands as a day goes by, and what it can tell of that."""

from math import ceil

from generator.hexes import Hex
from generator.rules.facts import Situation, Tags
from generator.story.moments.kinds import KnownDay
from generator.travel.atlas import USUAL_DETOUR, Atlas
from generator.travel.company import Company
from generator.travel.log import Block, Day, Move

UNNAMED_STOP = "the appointed place"
LARGEST_NAMED = 16  # hexes; a larger region runs so far from its label that the map would seem to disagree


class Surroundings:
    """It knows the true hex only to say what the ground looks like."""

    def __init__(self, day: Day, known: KnownDay, company: Company, atlas: Atlas) -> None:
        self.on_road = False
        self.by_road = False  # the last step was along one
        self.has_chart = day.dawn.chart != "none"
        self._true_hex = day.dawn.hex
        self._owed = int(day.dawn.delay_owed)  # blocks
        self._known = known
        self._company = company
        self._atlas = atlas
        self._plan = company.plan

    def facts(self, block: Block) -> Tags:
        now = Situation(
            ground=self._atlas.spot(self._true_hex).ground,
            season=self._plan.season_on(self._known.number),
            weather=block.weather.id,
            light=self._plan.rules.day.blocks[block.number - 1].light,
            moving=block.activity in ("travel", "delay"),
            on_road=self.on_road,
            has_chart=self.has_chart,
            rations=self._known.rations,
            hungry=self._known.hungry,
        )
        return self._company.facts.of(now)

    def is_road(self, move: Move) -> bool:
        return move.way in self._atlas.roads

    def step(self, move: Move) -> None:
        self._true_hex = move.hex
        self._known.hex = move.believed_hex
        self.on_road = self.by_road = self.is_road(move)

    def takes_a_road(self, move: Move) -> bool:
        """A road that the party has strayed on to is not one that it can be said to take."""
        meant = self._atlas.spot(self._known.hex).ways[self._atlas.sides.index(move.heading)]
        return self.is_road(move) and meant == move.way

    def is_roundabout(self, move: Move) -> bool:
        known = self._known
        distance = self._plan.land.grid.distance
        return known.goal is not None and distance(move.believed_hex, known.goal) >= distance(known.hex, known.goal)

    @property
    def terrain(self) -> str:
        return self._plan.land.terrain[self._true_hex]

    @property
    def ground(self) -> str:
        return self._plan.rules.ground(self.terrain)

    @property
    def region(self) -> str:
        """Named by the party's reckoning, right or wrong: a name given only when right would tell."""
        region = self._atlas.spot(self._known.hex).region
        if region is None or len(region.hexes) > LARGEST_NAMED:
            return ""
        return region.name if region.terrain == self.ground else ""

    @property
    def place(self) -> str:
        return self.name_of(self._true_hex) if self._true_hex == self._known.hex else ""

    @property
    def goal(self) -> str:
        return self.name_of(self._known.goal) if self._known.goal else ""

    @property
    def days_off(self) -> int:
        known = self._known
        hexes = self._plan.land.grid.distance(known.hex, known.goal or known.hex)
        today = self._plan.orders_for(known.number).blocks.count("travel") - self._owed
        if hexes <= today:
            return 1
        return 1 + ceil((hexes * USUAL_DETOUR - today) / self._plan.pace)

    def name_of(self, hex: Hex) -> str:
        if hex in self._plan.land.places or hex in self._plan.stops:
            return self._plan.place_name(hex, UNNAMED_STOP)
        return ""
