"""What templates/sheets/ is given. A part of the document has only some of it."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.documents.common.labelled import LabelledText, with_text
from generator.documents.common.now_form import NowForm
from generator.documents.common.standing import standing
from generator.documents.common.weather_numbers import starry_weathers
from generator.documents.common.wording import departures, gear_names
from generator.documents.sheets.day import DaySheet
from generator.land.stocking.wilds import AGENT_NUMBERS
from generator.plan.plan import Plan
from generator.press.formatting import counted, listed
from generator.press.page_size import PageSize
from generator.record.journey import Journey


@dataclass(frozen=True)
class SheetsFront:
    title: str
    outset: Sequence[LabelledText]
    foot: Sequence[LabelledText]


@dataclass(frozen=True)
class SheetRules:
    """What the instructions turn on."""

    checks_on_roads: bool
    notices_ground: bool
    failure_ends_all: bool
    least_rest: int
    has_rumours: bool
    agent_numbers: Sequence[str]
    dark_blocks: Sequence[str]
    reactions: Sequence[str]
    a_days_food: str
    full_rations: int
    has_own_events: bool
    starry_weathers: Sequence[str]  # none, if the party has no use for the stars


@dataclass(frozen=True)
class SheetsView:
    page: PageSize
    rules: SheetRules
    days: Sequence[DaySheet]
    front: SheetsFront | None = None
    form: NowForm | None = None


def sheets_front(journey: Journey, foot: Sequence[LabelledText]) -> SheetsFront:
    plan = journey.outset
    gear = LabelledText("Gear", listed(gear_names(plan.rules, plan.gear)))
    house = LabelledText("Rules", " ".join(departures(plan.rules)))
    return SheetsFront(plan.title, with_text(*standing(journey.days[0].dawn, plan), gear, house), foot)


def sheet_rules(plan: Plan) -> SheetRules:
    rules = plan.rules
    drawn = plan.tables.own.drawn
    sights_stars = any("star-sighting" in rules.gear.gear[id].when for id in plan.gear)
    return SheetRules(
        checks_on_roads=rules.switches.road_check,
        notices_ground=rules.switches.ground_check and plan.chart != "none",
        failure_ends_all=rules.switches.failure_ends == "all",
        has_rumours="rumours" in plan.gear,
        agent_numbers=list(map(str, AGENT_NUMBERS)),
        least_rest=rules.day.least_rest,
        dark_blocks=[block.name for block in rules.day.blocks if block.light == "dark"],
        reactions=[reaction.name for reaction in rules.meetings.reactions],
        a_days_food=counted(plan.mouths, "ration"),
        full_rations=plan.full_rations,
        has_own_events=any(table.where for id in drawn if id not in ("encounters", "finds") for table in drawn[id]),
        starry_weathers=starry_weathers(rules) if sights_stars else [],
    )
