"""What the day sheets' instructions turn on. The gazetteer repeats some of them under its map."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.documents.common.weather_numbers import starry_weathers
from generator.land.stocking.wilds import AGENT_NUMBERS
from generator.plan.plan import Plan
from generator.press.formatting import counted


@dataclass(frozen=True)
class SheetRules:
    checks_on_roads: bool
    notices_ground: bool
    failure_ends_all: bool
    least_rest: int
    has_rumours: bool
    has_trails: bool
    agent_numbers: Sequence[str]
    dusk: str  # the first block after daylight
    dark_blocks: Sequence[str]
    reactions: Sequence[str]
    a_days_food: str
    full_rations: int
    has_own_events: bool
    starry_weathers: Sequence[str]  # none, if the party has no use for the stars


def sheet_rules(plan: Plan) -> SheetRules:
    rules = plan.rules
    drawn = plan.tables.own.drawn
    sights_stars = any("star-sighting" in rules.gear.gear[id].when for id in plan.gear)
    return SheetRules(
        checks_on_roads=rules.switches.road_check,
        notices_ground=rules.switches.ground_check and plan.chart != "none",
        failure_ends_all=rules.switches.failure_ends == "all",
        has_rumours="rumours" in plan.gear,
        has_trails=any(way.kind == "trail" for way in plan.land.ways),
        agent_numbers=list(map(str, AGENT_NUMBERS)),
        least_rest=rules.day.least_rest,
        dusk=next((block.name for block in rules.day.blocks if block.light != "day"), "dark"),
        dark_blocks=[block.name for block in rules.day.blocks if block.light == "dark"],
        reactions=[reaction.name for reaction in rules.meetings.reactions],
        a_days_food=counted(plan.mouths, "ration"),
        full_rations=plan.full_rations,
        has_own_events=any(table.where for id in drawn if id not in ("encounters", "finds") for table in drawn[id]),
        starry_weathers=starry_weathers(rules) if sights_stars else [],
    )
