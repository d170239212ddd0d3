"""What the day sheets' instructions turn on. The gazetteer repeats the procedure under its map."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.documents.common.roles import short_name
from generator.documents.common.weather_numbers import starry_weathers
from generator.land.stocking.wilds import AGENT_NUMBERS
from generator.plan.plan import Plan
from generator.press.formatting import counted, listed
from generator.record.journey import Journey
from generator.rules.book import ROLES, Season
from generator.rules.casing import mid_sentence


@dataclass(frozen=True)
class SheetRules:
    checks_on_roads: bool
    notices_ground: bool
    failure_ends_all: bool
    least_rest: int
    sides: Sequence[str]  # clockwise
    has_rumours: bool
    has_containers: bool
    draws_maps: bool
    has_trails: bool
    agent_numbers: Sequence[str]
    dusk: str  # the first block after daylight
    dark_blocks: Sequence[str]
    reactions: Sequence[str]
    a_days_food: str
    full_rations: int
    restored: Sequence[str]  # the boxes that a settlement ticks again
    forage: str
    has_own_events: bool
    starry_weathers: Sequence[str]  # none, if the party has no use for the stars


def seasons_of(journey: Journey) -> list[Season | None]:
    """Those that the day sheets reach."""
    days = journey.sheets or [day.number for day in journey.days]
    return list(dict.fromkeys(map(journey.plan.season_on, days)))


def sheet_rules(journey: Journey) -> SheetRules:
    plan = journey.outset
    rules = plan.rules
    drawn = plan.tables.own.drawn
    sights_stars = any("star-sighting" in rules.gear.gear[id].when for id in plan.gear)
    return SheetRules(
        checks_on_roads=rules.switches.road_check,
        notices_ground=rules.switches.ground_check and plan.chart != "none",
        failure_ends_all=rules.switches.failure_ends == "all",
        has_rumours="rumours" in plan.gear,
        has_containers="containers" in plan.gear,
        draws_maps=plan.chart != "good" and any(rules.gear.gear[id].draws_maps for id in plan.gear),
        restored=_restored(journey.plan),
        forage=_forage(plan, seasons_of(journey)),
        has_trails=any(way.kind == "trail" for way in plan.land.ways),
        agent_numbers=list(map(str, AGENT_NUMBERS)),
        least_rest=rules.day.least_rest,
        sides=[side.upper() for side in plan.land.grid.sides],
        dusk=next((block.name for block in rules.day.blocks if block.light != "day"), "dark"),
        dark_blocks=[block.name for block in rules.day.blocks if block.light == "dark"],
        reactions=[reaction.name for reaction in rules.meetings.reactions],
        a_days_food=counted(plan.mouths, "ration"),
        full_rations=plan.full_rations,
        has_own_events=any(table.where for id in drawn if id not in ("encounters", "finds") for table in drawn[id]),
        starry_weathers=starry_weathers(rules) if sights_stars else [],
    )


def _restored(plan: Plan) -> list[str]:
    prepared = plan.held(plan.prepared)
    boxes = (
        ["all four roles", "Advantage"] if prepared == ROLES else [short_name(plan.rules, role) for role in prepared]
    )
    gear = (plan.rules.gear.gear[id] for id in plan.gear)
    return [*boxes, *(one.name for one in gear if one.breaks or one.until_event)]


def _forage(plan: Plan, seasons: Sequence[Season | None]) -> str:
    """The faces that it needs in this land."""
    kinds = plan.rules.country.terrain
    terrains = sorted(id for id in set(plan.land.terrain.values()) if kinds[id].passable)
    told = []
    for season in seasons:
        by_face: dict[int, list[str]] = {}
        for id in terrains:
            by_face.setdefault(plan.rules.forage_needs(id, season), []).append(mid_sentence(kinds[id].name))
        faces = ", ".join(f"{face}+ in {listed(by_face[face], 'or')}" for face in sorted(by_face))
        told.append(f"({season}) {faces}" if len(seasons) > 1 else faces)
    return "; ".join(told)
