"""Events, encounters and finds as lists to roll on. A referee's own come first."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from generator.documents.common.lists import (
    Listing,
    called_tables,
    event_lists,
    listed_row,
    own_event_tables,
    own_tables,
)
from generator.documents.common.wilds import ANYONE, WildsList, wilds_list
from generator.documents.common.wording import legend
from generator.land.stocking.wilds import deal
from generator.plan.plan import Plan
from generator.rules.facts import Tag, fits, read_need
from generator.rules.phrasing import Cast
from generator.rules.rows import Row

DIE = 6


@dataclass(frozen=True)
class ListsToRoll:
    own_events: Sequence[Listing]
    own_encounters: Sequence[Listing]
    own_finds: Sequence[Listing]
    events: Sequence[Listing]
    wilds: Sequence[WildsList]
    weather_legend: str


def lists_to_roll(plan: Plan, day: int, panels: Collection[str]) -> ListsToRoll:
    """Only for the panels that are printed. Tables that others call go on the first of those."""
    tables = {
        "events": own_event_tables(plan),
        "encounters": own_tables(plan, "encounters"),
        "finds": own_tables(plan, "finds"),
    }
    own = {panel: list(tables[panel]) for panel in panels if panel in tables}
    if own:
        next(iter(own.values())).extend(called_tables(plan))
    return ListsToRoll(
        own_events=own.get("events", []),
        own_encounters=own.get("encounters", []),
        own_finds=own.get("finds", []),
        events=list(_events(plan)) if "events" in own else [],
        wilds=list(_wilds(plan, day)) if own.keys() & {"encounters", "finds"} else [],
        weather_legend=legend(plan.rules),
    )


def _events(plan: Plan) -> Iterator[Listing]:
    for id, title, role in event_lists(plan):
        own = plan.tables.own.drawn.get(id, ())
        if not any(table.replaces and not table.where and not table.when for table in own):
            cast = Cast(f"the {plan.rules.role(role).name}", alone=False) if role else ANYONE
            rows = _least_particular(plan, plan.tables.rows(f"events/{id}"))[:DIE]
            lines = [listed_row(str(number), row, plan, cast) for number, row in enumerate(rows, 1)]
            yield Listing(title, lines, f"d{len(rows)}")


def _wilds(plan: Plan, day: int) -> Iterator[WildsList]:
    """The same lists as the gazetteer's, for every terrain of the land."""
    rules = plan.rules
    grounds = {rules.ground(id) for id in plan.land.terrain.values() if rules.country.terrain[id].passable}
    for terrain in sorted(grounds):
        wilds = deal(plan.tables, plan.land.dice, terrain, plan.season_on(day), plan.circumstances)
        yield wilds_list(wilds, plan)


def _least_particular(plan: Plan, rows: Sequence[Row]) -> list[Row]:
    """Less those that this party can never meet."""
    rules = plan.rules
    settled = {Tag.ALONE, Tag.COMPANY, *rules.gear.gear, *rules.circumstances.circumstances}
    tags = {Tag.ALONE if len(plan.party) == 1 else Tag.COMPANY, *plan.gear, *plan.circumstances}
    possible = [row for row in rows if fits((need for need in row.needs if read_need(need)[1] <= settled), tags)]
    return sorted(possible, key=lambda row: len(set(row.needs) - {Tag.FED, "!dark", "dark"}))
