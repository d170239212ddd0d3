"""All that the sheets' verdicts are worked out from."""

from collections.abc import Iterable, Sequence

from generator.documents.sheets.meetings import MeetingRolls
from generator.documents.sheets.role_checks import Hour, RoleChecks
from generator.documents.sheets.spoor import fresh_spoor
from generator.documents.sheets.wayfinding import Wayfinding
from generator.hexes import Hex
from generator.plan.plan import Plan
from generator.travel.log import State
from generator.travel.throws import Throws
from generator.travel.weather import sky_in


class Workings:
    def __init__(self, plan: Plan, hexes: Sequence[Hex], first: State, days: Iterable[int]) -> None:
        """`first` is how things stand at the dawn of the first sheet."""
        self.plan = plan
        self.throws = Throws(plan.seed)
        self.first = first
        self.spoor = fresh_spoor(first.spoor, days, self.throws, plan.rules)
        self.roles = RoleChecks(plan, first)
        self.wayfinding = Wayfinding(plan)
        self.meetings = MeetingRolls(plan, hexes)

    def hour(self, day: int, block: int, marched: bool) -> Hour:
        """After daylight a block has weather of its own only if it is marched."""
        rules = self.plan.rules
        sky = sky_in(self.plan, self.throws, day, block, marched)
        return Hour(
            day, block, rules.weather.weather[sky.id], rules.day.blocks[block - 1].light, self.spoor[day, block]
        )
