"""Whose spoor `[now]` means: by a name, a part of one, or a number in the list of the party's hex."""

import re
from collections.abc import Sequence

from generator.hexes import Hex
from generator.land.stocking.stocker import Stocker
from generator.land.stocking.wilds import first_that_fits, numbers_in, with_agents
from generator.land.stops import name_key
from generator.plan.plan import Quarry
from generator.plan.printout import Printout
from generator.problems import Report, nearest, plain, quoted
from generator.rules.book import Light
from generator.rules.facts import Tags
from generator.rules.rows import Row
from generator.rules.tables import Tables

NO_SPOOR = Quarry("", "")
_PLACE = ("now", "spoor")
_NUMBER = re.compile(r"(?:spoorof)?(?:no|number)?(\d{1,9})")
_CROWN = "♛"  # with a number after it, it is a power on the map, and no row of a list


def find_quarry(
    text: str, trail: Sequence[Hex], printout: Printout, stocker: Stocker, tables: Tables, report: Report
) -> Quarry | None:
    """Where several fit, those that live where the party has been are meant."""
    lists = [_list_of(hex, printout, stocker, tables) for hex in dict.fromkeys(reversed(trail))]
    if number := _NUMBER.fullmatch(plain(text)):
        if lists and 1 <= int(number[1]) <= len(lists[0]) and not text.lstrip().startswith(_CROWN):
            tags = stocker.tags(trail[-1], printout.stock.wilds[-1].season)
            return _quarry(_as_numbered(lists[0], int(number[1]), tags))
        fault = f"{quoted(text)} is no number in the list of the hex that [now] gives"
        report.add(_PLACE, fault, "Give its name, or its number as the day sheet does.")
        return None

    own = [_quarry(row) for table in tables.own.drawn.get("encounters", ()) for row in table.rows]
    near = [*own, *(_quarry(row) for numbered in lists for row in numbered)]
    known = [*near, *printout.signs, *_all_listed(printout)]
    key = name_key(text)
    fitting = [one for one in known if name_key(one.name) == key] or [one for one in known if key in plain(one.name)]
    fitting = [one for one in fitting if one in near] or fitting
    names = list(dict.fromkeys(one.name for one in fitting))
    if not names:
        mend = nearest(text, (one.name for one in known))
        report.add(_PLACE, f"nothing in the encounter lists is called {quoted(text)}", mend)
    elif len(names) > 1:
        report.add(_PLACE, f"{quoted(text)} could be {' or '.join(map(quoted, names[:5]))}", "Give more of the name.")
    else:
        return fitting[0]
    return None


def _as_numbered(rows: Sequence[Row], number: int, tags: Tags) -> Row:
    """A row that does not suit the hex passes to the next, as the gazetteer says."""
    light: Light = "day" if number in numbers_in("day") else "dark"
    return rows[(first_that_fits(rows, numbers_in(light), number, tags | {light}) or number) - 1]


def _list_of(hex: Hex, printout: Printout, stocker: Stocker, tables: Tables) -> list[Row]:
    """As it was printed, for the latest season."""
    terrain = tables.rules.ground(stocker.land.terrain[hex])
    printed = [wilds for wilds in printout.stock.wilds if wilds.terrain == terrain]
    if not printed:
        return []
    return with_agents(printed[-1].encounters, stocker.power_near(hex))


def _all_listed(printout: Printout) -> list[Quarry]:
    stock = printout.stock
    agents = [power.row.agents for district in stock.districts.values() for power in district.powers]
    return [_quarry(row) for row in (*agents, *(row for wilds in stock.wilds for row in wilds.encounters))]


def _quarry(row: Row) -> Quarry:
    return Quarry(row.id, row.name or row.text)
