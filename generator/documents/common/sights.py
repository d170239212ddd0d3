"""The solo books' pictures, and what they may say of a place. Nothing here is more than the party has seen."""

from collections.abc import Sequence
from itertools import groupby

from generator.documents.common.own_notes import for_a_reader
from generator.drawing.artwork import Artwork
from generator.drawing.pictures import landscape
from generator.hexes import Hex
from generator.press.options import Options
from generator.record.journey import Journey

MOST_TERRAINS = 3


def view_of(journey: Journey, hexes: Sequence[Hex], kind: str, size: tuple[float, float], options: Options) -> Artwork:
    """The ground of these hexes from left to right, with a kind of place in the last."""
    plan = journey.plan
    terrains = [terrain for terrain, _ in groupby(plan.land.terrain[hex] for hex in hexes)][-MOST_TERRAINS:]
    cold = "cold" in journey.outset.rules.climate.tags
    seed = f"{plan.land.seed} {hexes[-1]} {size}"
    return landscape(terrains, kind, seed, size, plan.rules.country, cold, options.theme)


def place_picture(journey: Journey, hex: Hex, size: tuple[float, float], options: Options) -> Artwork | None:
    """For a place that the party has come to."""
    land = journey.plan.land
    place = journey.stocker.place(hex) if hex in land.places or hex in journey.known.discovered else None
    return view_of(journey, [hex], place.kind, size, options) if place else None


def told_notes(journey: Journey, hexes: Sequence[Hex], options: Options) -> list[str]:
    """A referee's notes on places, less their secrets, and only when they are asked for."""
    if not options.tell_notes:
        return []
    return [paragraph for hex in hexes for paragraph in for_a_reader(journey.plan.land.notes_on(hex))]
