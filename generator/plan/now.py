"""From `[now]` to Corrections: hexes, places and spoor, as the referee has them on paper."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from generator.hexes import Hex, read_hex
from generator.land.model import Land, Place
from generator.land.paths import landmark_in
from generator.land.stocking.stocker import Stocker
from generator.land.stops import find_hex, name_key
from generator.plan.file import Now
from generator.plan.plan import MOST_DAYS, Corrections, Quarry
from generator.plan.printout import Printout
from generator.plan.spoor import NO_SPOOR, find_quarry
from generator.plan.words import chart_of, modifier_ids, roles_of
from generator.problems import Report, plain
from generator.rules.tables import Tables


def resolve_now(now: Now, printout: Printout | None, land: Land, tables: Tables, report: Report) -> Corrections:
    written = now.model_dump_json(exclude_none=True)
    if printout and now.day and written == printout.corrections.written:
        return printout.corrections  # its names are those of an older printout
    named = _with_sites(land, printout)

    def hexes(key: str, texts: Iterable[str | None]) -> tuple[Hex, ...]:
        found = (find_hex(text, named, tables.rules, report, ("now", key)) for text in texts if text)
        return tuple(filter(None, found))

    here = hexes("hex", [now.hex])
    believed = hexes("believed_hex", [now.believed_hex])
    visited = hexes("visited", _one_by_one(now.visited))
    trail = (*visited, *here)
    site_names = {name_key(site.name) for site in named.hidden.values() if site.name}
    found = _one_by_one(now.found)
    by_name = {name_key(landmark_in(hex, land, tables.names)): hex for hex in trail if now.landmarks}
    landmarks = hexes("landmarks", (by_name.get(name_key(text), text) for text in _one_by_one(now.landmarks)))
    if printout and now.day:
        check_day(now.day, printout.dawns, bool(now.hex or now.visited is not None), report)
    return Corrections(
        day=now.day,
        hex=trail[-1] if trail else None,
        believed_hex=believed[0] if believed else None,
        rations=now.rations,
        chart=chart_of(now.chart, ("now", "chart"), report),
        block_owed=now.block_owed,
        advantage=now.advantage,
        prepared=roles_of(now.prepared, ("now", "prepared"), report),
        visited=None if now.visited is None else visited,
        found=None if now.found is None else hexes("found", (it for it in found if name_key(it) not in site_names)),
        sites=hexes("found", (it for it in found if name_key(it) in site_names)),
        landmarks=None if now.landmarks is None else landmarks,
        spoor=_spoor(now.spoor, trail, printout, land, tables, report),
        spoor_to_day=now.spoor_to_day,
        spent=_spent(now.spent, tables, report),
        written=written,
    )


def check_day(day: int, dawns: range, is_placed: bool, report: Report) -> None:
    place = ("now", "day")
    if day < dawns[0]:
        mend = "Give the first day not yet played, as the day sheets number it, or go on from an earlier record."
        report.add(place, f"day {day} is before this record, which begins on day {dawns[0]}", mend)
    elif day > dawns[-1] + MOST_DAYS:
        mend = "Give the first day not yet played, as the day sheets number it."
        report.add(place, f"day {day} is more than {MOST_DAYS:,} days after this record", mend)
    elif day > dawns[-1] and not is_placed:
        fault = f"the log ends with day {dawns[-1] - 1}, so it cannot say where the party is on day {day}"
        report.add(place, fault, "Give hex or visited too.")


def _with_sites(land: Land, printout: Printout | None) -> Land:
    """The gazetteer names Waybook's hidden sites as well as the referee's."""
    sites: dict[Hex, Place] = {}
    for district in printout.stock.districts.values() if printout else ():
        sites |= {hex: site for hex, site in district.sites.items() if hex not in land.places}
    return replace(land, hidden=sites | land.hidden)


def _one_by_one(texts: Iterable[str] | None) -> list[str]:
    """Hex numbers may have only spaces between them, and "none" is no hex."""
    items = []
    for text in texts or ():
        if not read_hex(text) and all(map(read_hex, text.split())):
            items += text.split()
        elif plain(text) != "none":
            items.append(text)
    return items


def _spent(words: Sequence[str] | None, tables: Tables, report: Report) -> tuple[str, ...] | None:
    if words is None:
        return None
    perishable = {id: gear for id, gear in tables.rules.gear.gear.items() if gear.breaks or gear.until_event}
    named = [word for word in words if plain(word) != "none"]
    return modifier_ids(named, ("now", "spent"), "gear that can be spent", perishable, report)


def _spoor(
    text: str | None, trail: tuple[Hex, ...], printout: Printout | None, land: Land, tables: Tables, report: Report
) -> Quarry | None:
    if text is None:
        return None
    if plain(text) in ("", "none", "no"):
        return NO_SPOOR
    if printout is None:
        return Quarry("", text)  # setting out refuses it, but cards can still be printed from the file
    return find_quarry(text, trail, printout, Stocker(land, tables, (), printout.stock), tables, report)
