"""What a block's encounter die brings on any ground: a row of the gazetteer's list, or of the referee's own table."""

from collections.abc import Sequence
from textwrap import shorten

from generator.documents.sheets.role_checks import Hour
from generator.hexes import Hex
from generator.land.stocking.wilds import AGENT_NUMBERS
from generator.plan.plan import Plan
from generator.press.formatting import listed
from generator.rules.book import Light
from generator.rules.casing import mid_sentence
from generator.rules.facts import Tags, region_tag
from generator.rules.lists import time_of
from generator.travel.atlas import Atlas
from generator.travel.draws import serving_table
from generator.travel.encounters import metres_apart
from generator.travel.log import Spoor
from generator.travel.spoor import leads_to_meeting, number_rolled, result_of
from generator.travel.throws import Throws, encounter_address

_LONGEST_NAME = 40  # letters; a row of a referee's table has only its text for a name
_SIZES = ("few", "some", "many")


class MeetingRolls:
    def __init__(self, plan: Plan, hexes: Sequence[Hex]) -> None:
        self._plan = plan
        self._rules = plan.rules
        self._throws = Throws(plan.seed)
        self._grounds = _grounds(plan, hexes)

    def result(self, now: Hour) -> str:
        return result_of(self._throws.die("encounter", now.day, now.block), now.spoor, self._rules)

    def who(self, now: Hour) -> str:
        """Fresh spoor lends a meeting its dice or, if they are not known, its name."""
        if not (now.spoor and leads_to_meeting(now.spoor, self._throws, self._rules, now.block)):
            return self._rows(now.day, now.block, now.light)
        if now.spoor.left_in:
            return self._rows(*now.spoor.left_in, now.light)
        rolled = self._rows(now.day, now.block, now.light)
        return f"{_named(now.spoor)} if the list has it here and now, or else {rolled}"

    def whose(self, spoor: Spoor) -> str:
        if spoor.left_in is None:
            return _named(spoor)
        day, block = spoor.left_in
        return self._rows(day, block, self._rules.day.blocks[block - 1].light)

    def _rows(self, day: int, block: int, light: Light) -> str:
        """The row, with the ground that it serves wherever the ground decides between tables."""
        address = encounter_address(day, block)
        number = number_rolled(self._throws, self._rules, day, block)
        ours = f"No. {number}"
        if number in AGENT_NUMBERS:
            ours += "/♛"
        served: dict[str, list[str]] = {}
        for name, tags in self._grounds.items():
            tables = self._plan.tables.own.serving("encounters", tags, time_of(light))
            table = serving_table(tables, self._throws, address)
            row = f"{table.name} {self._throws.total(address, table)}" if table else ours
            served.setdefault(row, []).append(name)
        *particular, commonest = sorted(served, key=lambda row: len(served[row])) or [ours]
        if not particular:
            return commonest
        return "; ".join([*(f"{row} in {listed(served[row], 'or')}" for row in particular), f"elsewhere {commonest}"])

    def manner(self, now: Hour) -> str:
        dice = self._throws.meeting(now.day, now.block)
        return f"{_SIZES[dice.size - 1]}, {self._rules.meetings.reaction(sum(dice.reaction))}"

    def distance(self, now: Hour) -> str:
        clear, covered = (
            metres_apart(self._throws, self._rules, now.day, now.block, now.weather, obscured)
            for obscured in (False, True)
        )
        return f"{clear}\u00a0m" if clear == covered else f"{clear}\u00a0m, {covered}\u00a0m in cover"


def _named(spoor: Spoor) -> str:
    return f"“{shorten(spoor.name, _LONGEST_NAME, placeholder='…')}”" if spoor.name else "what left the spoor"


def _grounds(plan: Plan, hexes: Sequence[Hex]) -> dict[str, Tags]:
    """Each kind of hex that the referee's tables could tell apart, by its name."""
    named = {tag for table in plan.tables.own.drawn.get("encounters", ()) for tag in table.where}
    if not named:
        return {"anywhere": frozenset()}
    atlas = Atlas(plan.land, plan.rules)
    grounds = {}
    for hex in hexes:
        spot = atlas.spot(hex)
        terrain = plan.rules.country.terrain[spot.ground.terrain]
        name = mid_sentence(terrain.name)
        if spot.region and region_tag(spot.region.name) in named:
            name = f"{spot.region.name} ({name})"
        if terrain.passable:
            grounds[name] = spot.whereabouts
    return grounds
