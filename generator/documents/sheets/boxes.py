"""What the referee keeps track of, as boxes to tick. Those of the first dawn are ticked already."""

from generator.documents.common.grid import DayBoxes, TickBox
from generator.documents.common.roles import short_name
from generator.documents.sheets.workings import Workings
from generator.rules.book import ROLES
from generator.travel.log import State


def day_boxes(workings: Workings, dawn: State | None) -> DayBoxes:
    rules = workings.plan.rules
    prepared = dawn.prepared if dawn else ()
    working = [id for id in workings.roles.perishable if dawn and id not in dawn.failed_gear]
    return DayBoxes(
        prepared=[TickBox(short_name(rules, role), role in prepared) for role in workings.plan.held(ROLES)],
        others=[
            TickBox("Advantage", bool(dawn and dawn.advantage)),
            *(TickBox(rules.gear.gear[id].name, id in working) for id in workings.roles.perishable),
            TickBox("Lost", bool(dawn and dawn.lost)),
            TickBox("Block owed", bool(dawn and dawn.delay_owed)),
            TickBox("Paid today"),
        ],
        rations=dawn.rations if dawn else None,
    )
