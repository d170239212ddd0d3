"""What the ground decides, as the referee's map marks it in each hex."""

from collections.abc import Collection
from dataclasses import replace

from generator.drawing.data import HexMark
from generator.hexes import Hex
from generator.rules.book import Rules
from generator.travel.atlas import Spot


def marks_of(spot: Spot, rules: Rules) -> HexMark:
    amounts = {id: modifier.amount for id, modifier in rules.course.modifiers.items()}
    return HexMark(
        sightlines=amounts.get("obscured-sightlines", 0) if spot.obscures else 0,
        landmark=amounts.get("landmark-in-sight", 0) if spot.landmark else 0,
        bearings=spot.bearings,
        ground=initial_of(rules.ground(spot.ground.terrain)),
        wild=spot.ground.wild,
    )


def initial_of(ground: str) -> str:
    """It leads from a hex on the map to its encounters and its finds."""
    return ground[0].upper()


def with_landmarks(spot: Spot, hex: Hex, found: Collection[Hex]) -> Spot:
    """A landmark that the party has picked out serves in its own hex and in the six around."""
    if any(near in found for near in (hex, *spot.neighbours)):
        return replace(spot, landmark=True, bearings=True)
    return spot
