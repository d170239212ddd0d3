"""What a fork says of each way. It comes of the map and of trials on other dice, and never of the leg's own."""

from functools import cache

from generator.gamebook.book import Gamebook, RolledLeg
from generator.hexes import Hex
from generator.plan.plan import Plan
from generator.press.formatting import counted, listed
from generator.rules.casing import mid_sentence

RESTED_HURTS = 2


def in_halves(days: float) -> str:
    whole, half = divmod(round(days * 2), 2)
    return f"{whole or ''}½" if half else str(whole)


class Hints:
    def __init__(self, book: Gamebook, plan: Plan) -> None:
        self._book = book
        self._plan = plan
        self.days_from = cache(self._days_from)

    def of(self, leg: RolledLeg) -> str:
        return " ".join(filter(None, (self._ground(leg), _time(leg), _risk(leg), self._beyond(leg))))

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
        terrain = self._plan.rules.country.terrain
        grounds = dict.fromkeys(mid_sentence(terrain[self._plan.land.terrain[hex]].name) for hex in leg.line[1:])
        hexes = f"{counted(len(leg.line) - 1, 'hex', 'hexes')} of {listed(grounds)}"
        return f"{hexes}, {leg.road_steps} by road." if 0 < leg.road_steps < len(leg.line) - 1 else f"{hexes}."

    def _beyond(self, leg: RolledLeg) -> str:
        places = self._plan.land.places
        kinds = self._plan.rules.country.places
        target = self._book.waypoint(leg.target)
        if target == self._book.waypoints[-1]:
            return ""
        food = "Food there. " if target.settlement else ""
        if not food and any(hex in places and kinds[places[hex].kind].settlement for hex in leg.line[1:-1]):
            food = "Food on the way. "
        left = in_halves(self.days_from(leg.target))
        return f"{food}Then about {left} more to the end."

    def _days_from(self, hex: Hex) -> float:
        """By the quickest ways that are open to anyone."""
        secret = {jump.leg for section in self._book.sections for jump in section.jumps if jump.given}
        legs = [leg for number, leg in enumerate(self._book.legs, 1) if leg.origin == hex and number not in secret]
        return min((leg.outlook.mean_days + self.days_from(leg.target) for leg in legs), default=0)


def _time(leg: RolledLeg) -> str:
    outlook = leg.outlook
    if outlook.fewest_days == outlook.most_days:
        return f"Nearly always {counted(outlook.most_days, 'day')}."
    return f"From {outlook.fewest_days} to {outlook.most_days} days, {in_halves(outlook.mean_days)} on average."


def _risk(leg: RolledLeg) -> str:
    if leg.manner == "road":
        return "No getting lost."
    sixths = min(5, round(leg.outlook.astray * 6))
    return f"Lost {counted(sixths, 'time')} in 6." if sixths else "Seldom lost."
