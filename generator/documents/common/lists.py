"""Lists to roll on: a referee's own tables whole, and a die's worth of each of our lists of events."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from generator.documents.common.wilds import ANYONE
from generator.documents.common.wording import OUR_SOURCE, conditions, price_in_words
from generator.plan.plan import Plan
from generator.press.formatting import listed
from generator.rules.book import ROLES, RoleId
from generator.rules.casing import mid_sentence
from generator.rules.dressing import fully_dressed
from generator.rules.facts import Tag, region_tag
from generator.rules.lists import SETTINGS, RollTable
from generator.rules.notation import as_written
from generator.rules.phrasing import Cast, capital, fill
from generator.rules.rows import Row

_SETTINGS = {"road": "on the road", "off-road": "off the road", "camp": "at camp"}


@dataclass(frozen=True)
class ListedRow:
    key: str
    name: str
    only: str  # where and when it may be used
    text: str
    notes: str
    secret: str


@dataclass(frozen=True)
class Listing:
    title: str
    rows: Sequence[ListedRow]
    die: str = ""
    credit: str = ""  # the source of a table that is not ours
    secret: str = ""


def event_lists(plan: Plan) -> Iterator[tuple[str, str, RoleId | None]]:
    for role in ROLES:
        for setting in SETTINGS:
            yield f"{role}-{setting}", f"{plan.rules.role(role).name}, {_SETTINGS[setting]}", role
    yield "storm", "A storm breaks", None


def own_event_tables(plan: Plan) -> Iterator[Listing]:
    """Each table once, however many lists it serves."""
    uses: dict[tuple[str, str], tuple[RollTable, list[str]]] = {}
    for id, title, _ in event_lists(plan):
        for table in plan.tables.own.drawn.get(id, ()):
            uses.setdefault((table.id, _scope(plan, table)), (table, []))[1].append(title)
    for table, titles in uses.values():
        serves = "all events" if len(titles) >= len(ROLES) * len(SETTINGS) else "; ".join(titles)
        yield _whole(plan, table, f"{table.name}: {serves}" if table.name else serves)


def own_tables(plan: Plan, list_id: str) -> Iterator[Listing]:
    """Those of encounters or finds that serve somewhere on this land."""
    terrains = set(plan.land.terrain.values())
    here = {*terrains, *map(plan.rules.ground, terrains), *(region_tag(region.name) for region in plan.land.regions)}
    for table in plan.tables.own.drawn.get(list_id, ()):
        if not table.where or not here.isdisjoint(table.where):
            yield _whole(plan, table, table.name)


def called_tables(plan: Plan) -> Iterator[Listing]:
    """A referee's tables that only other tables call."""
    own = plan.tables.own
    drawn = {table.id for tables in own.drawn.values() for table in tables}
    called = {table.id: table for table in own.called.values() if table.id not in drawn}
    return (_whole(plan, table, table.name) for table in called.values())


def listed_row(key: str, row: Row, plan: Plan, cast: Cast) -> ListedRow:
    row = fully_dressed(row, plan.tables, plan.land.dice, row.id)
    notes = (fill(row.cost, cast), fill(row.chance, cast), price_in_words(row.delay, row.rations))
    only = conditions(need for need in row.needs if need not in (Tag.ALONE, Tag.COMPANY))
    return ListedRow(key, capital(row.name), only, fill(row.text, cast), " ".join(filter(None, notes)), row.secret)


def _whole(plan: Plan, table: RollTable, title: str) -> Listing:
    called = plan.tables.own.called
    lines = []
    for number, row in enumerate(table.rows, 1):
        key = _ranges(row) if table.dice else str(number)
        if table.imported:
            lines.append(ListedRow(key, "", "", as_written(row.text, called), "", as_written(row.secret, called)))
        else:
            lines.append(listed_row(key, row, plan, ANYONE))
    credit = "" if table.source == OUR_SOURCE else table.source
    title = f"{title} ({_scope(plan, table) or 'anywhere'})"
    return Listing(title, lines, str(table.formula), credit, as_written(table.secret, called))


def _scope(plan: Plan, table: RollTable) -> str:
    """Where and when a table serves. Nothing, if it always does."""
    limits = [_where(plan, table)] if table.where else []
    if table.when:
        limits.append(f"by {table.when}")
    if table.replaces:
        limits.append("in place of Waybook’s")
    return ", ".join(limits)


def _where(plan: Plan, table: RollTable) -> str:
    kinds = plan.rules.country.terrain
    present = set(plan.land.terrain.values())
    alike = [id for id, kind in kinds.items() if id in table.where or (kind.like in table.where and id in present)]
    alike = [id for id in alike if id not in table.except_in]
    regions = [tag.removeprefix(region_tag("")) for tag in table.where if tag not in kinds]
    return listed([*(mid_sentence(kinds[id].name) for id in alike), *regions], "or")


def _ranges(row: Row) -> str:
    return ", ".join(str(low) if low == high else f"{low}–{high}" for low, high in row.ranges)
