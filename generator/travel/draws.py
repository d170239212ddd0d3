"""Which table serves a roll, and how a row is put into words."""

from generator.rules.lists import Lists, RollTable, Wording, time_of
from generator.rules.phrasing import Cast, fill
from generator.rules.rows import Row
from generator.travel.throws import Throws
from generator.travel.trip import Trip


def own_tables(trip: Trip, list_id: str) -> list[RollTable]:
    """The referee's tables that serve a list here and now."""
    own = trip.plan.tables.own
    return own.serving(list_id, trip.spot.whereabouts, time_of(trip.light)) if own.drawn else []


def serving_table(tables: list[RollTable], throws: Throws, address: str) -> RollTable | None:
    """One of the referee's tables or, after them all, None for Waybook's own list, unless one stands in for that."""
    if not tables:
        return None
    choices: list[RollTable | None] = list(tables)
    if not any(table.replaces for table in tables):
        choices.append(None)
    return choices[throws.table(address, len(choices)) - 1]


def roll_on(table: RollTable, throws: Throws, address: str) -> tuple[Row, str]:
    total = throws.total(address, table)
    return table.rows[table.index_of[total]], f"{table.formula} {total}"


def anyone(trip: Trip) -> str:
    """Whom a scene falls to, where no role decides."""
    return trip.plan.party[trip.die("traveller", 720) % len(trip.plan.party)].name


def cast_in(trip: Trip, block: int, who: str) -> Cast:
    phrases = trip.rules.day.blocks[block - 1].when
    return trip.company.cast(who, when=phrases[(trip.state.day + block) % len(phrases)])


def notes_of(row: Row, cast: Cast) -> tuple[str, str]:
    """A row's cost and chance."""
    return fill(row.cost, cast), fill(row.chance, cast)


def rolled_out(row: Row, telling: int, lists: Lists, throws: Throws) -> Wording:
    """A row of a referee's roll table, with its dice rolled and its calls answered."""
    from generator.rules.calls import expand

    return expand(Wording(row.text, row.secret), lists.called, throws.dice, f"{row.id} {telling}")
