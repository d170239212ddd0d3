"""What a fork says of each way. It comes of the map and of trials on other dice, and never of the leg's own."""

from functools import cache
from math import inf

from generator.documents.common.wording import terrain_in
from generator.gamebook.book import Gamebook, RolledLeg
from generator.hexes import Hex
from generator.land.ground import Surveyor
from generator.plan.plan import Plan
from generator.press.formatting import counted, listed

RESTED_HURTS = 2


def _to_halves(days: float) -> float:
    return round(days * 2) / 2


def in_halves(days: float) -> str:
    whole, half = divmod(round(days * 2), 2)
    return f"{whole or ''}½" if half else str(whole)


class Hints:
    def __init__(self, book: Gamebook, plan: Plan) -> None:
        self._book = book
        self._plan = plan
        self._surveyor = Surveyor(plan.land, plan.rules)
        self._days_between = cache(self._quickest)

    def of(self, leg: RolledLeg) -> str:
        return " ".join(filter(None, (_time(leg), _risk(leg), self._ground(leg), self._beyond(leg))))

    def detour(self, hex: Hex) -> str:
        start = self._book.waypoints[0].hex
        goal = self._book.waypoints[-1].hex
        straight = in_halves(self._days_between(start, goal))
        roundabout = in_halves(self._days_between(start, hex) + self._days_between(hex, goal))
        name = self._book.waypoint(hex).name
        return (
            f"Circle {name} on the chart of the ways. On average the quickest journey takes {straight} days, "
            f"and the quickest by way of it {roundabout}. What is wanted there may take a day more."
        )

    def respite(self, hex: Hex) -> str:
        """What a day spent at a place will do. Foraging is the engine's own check, turned round so that low is good."""
        place = self._book.waypoint(hex)
        if place.stage == 0:
            return ""
        if place.settlement:
            return "You may rest here first, and eat none of your rations."
        plan = self._plan
        season = plan.season_on(self._book.legs[0].days[0].number)
        needs = 7 - plan.rules.forage_needs(plan.land.terrain[hex], season)
        return f"You may rest here first, or forage at {needs} or under." if needs > 0 else "You may rest here first."

    def _ground(self, leg: RolledLeg) -> str:
        grounds = dict.fromkeys(terrain_in(self._plan, hex) for hex in leg.line)
        hexes = f"By the map, {counted(len(leg.line) - 1, 'hex', 'hexes')} of {listed(grounds)}"
        return f"{hexes}, {leg.road_steps} by road." if 0 < leg.road_steps < len(leg.line) - 1 else f"{hexes}."

    def _beyond(self, leg: RolledLeg) -> str:
        goal = self._book.waypoints[-1].hex
        if leg.target == goal:
            return ""
        food = ""
        if self._book.waypoint(leg.target).settlement:
            food = "Food there. "
        elif any(map(self._surveyor.has_settlement, leg.line[1:])):
            food = "Food on the way. "
        left = in_halves(self._days_between(leg.target, goal))
        return f"{food}Then about {left} {'day' if left == '1' else 'days'} to go."

    def _quickest(self, start: Hex, end: Hex) -> float:
        """Each leg is rounded as the chart prints it, so that the reader's own sum agrees."""
        if start == end:
            return 0
        legs = (leg for leg in self._book.open_legs if leg.origin == start)
        days = (_to_halves(leg.outlook.mean_days) + self._days_between(leg.target, end) for leg in legs)
        return min(days, default=inf)


def _time(leg: RolledLeg) -> str:
    fewest = leg.outlook.fewest_days
    most = leg.outlook.most_days
    mean = in_halves(leg.outlook.mean_days)
    if fewest == most:
        return f"Nearly always {counted(most, 'day')}."
    if most > fewest + 1:
        return f"{fewest} to {most} days, {mean} on average."
    if mean == str(fewest):
        return f"Usually {counted(fewest, 'day')}, and sometimes {most}."
    if mean == str(most):
        return f"Usually {most} days, with luck {fewest}, and seldom more."
    return f"{fewest} or {most} days, {mean} on average."


def _risk(leg: RolledLeg) -> str:
    if leg.manner == "road":
        return "No getting lost, though a turning may be missed."
    sixths = min(5, round(leg.outlook.astray * 6))
    return f"Lost {counted(sixths, 'time')} in 6." if sixths else "Seldom lost."
