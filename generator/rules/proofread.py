"""Checks tables of prose: every id, tag, slot, pool and key is one that Waybook will honour.

What is unknown is a problem. What is known, but has no effect where it stands, is a notice.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from pydantic import BaseModel

from generator.problems import KeyPath, Report, nearest, place_of, quoted
from generator.rules.book import Rules
from generator.rules.built_in import table_files
from generator.rules.dressing import NAME_SLOTS
from generator.rules.facts import encounter_tags, find_tags, moment_tags, place_tags, read_need
from generator.rules.house import HouseTables
from generator.rules.lists import RollTable
from generator.rules.lore import STORY_SLOTS, Lore
from generator.rules.lore_checks import POOL_TAGS, arc_faults
from generator.rules.phrasing import slots_in, unknown_slots
from generator.rules.rows import PlaceRow, PlaceTable, PowerRow, PowerTable, Row

_OF_ENCOUNTERS = {"night", "sign", "number", "danger", "like", "doing", "wants", "folk"}


@dataclass(frozen=True)
class _Use:
    """What Waybook honours in one kind of table."""

    model: type[Lore | RollTable | PlaceTable | PowerTable]
    tags: Callable[[Rules], set[str]]
    slots: tuple[str, ...] = ()
    idle_keys: frozenset[str] = frozenset()


_EVENTS = _Use(RollTable, moment_tags, ("one",), frozenset({*_OF_ENCOUNTERS, "ranges"}))
_ENCOUNTERS = _Use(RollTable, encounter_tags, ("one", "count"), frozenset({"delay", "rations", "gain", "ranges"}))
_USES = {
    "events": _EVENTS,
    "small": replace(_EVENTS, slots=("met",), idle_keys=_EVENTS.idle_keys | {"choice", "options", "prompt"}),
    "encounters": _ENCOUNTERS,
    "country/troubles": _ENCOUNTERS,
    "finds": _Use(RollTable, find_tags, ("one",), frozenset({*_OF_ENCOUNTERS, "delay", "ranges"})),
    "places": _Use(PlaceTable, place_tags, ("link", "place")),
    "country/powers": _Use(PowerTable, place_tags, ("link", "rival", "town", "one", "count")),
    "story": _Use(Lore, moment_tags),
}


def prose_tables() -> list[str]:
    return [name for name in table_files() if name in _USES or name.partition("/")[0] in _USES]


def _use_of(name: str) -> _Use:
    return _USES.get(name) or _USES[name.partition("/")[0]]


def proofread(names: Collection[str], house: HouseTables, rules: Rules) -> None:
    """Check the named tables. The rest are read only for their ids."""
    if not names:
        return
    taken: set[str] = set()
    for name in sorted(prose_tables(), key=lambda name: name in names):
        table = house.read(name, _use_of(name).model)
        if name in names:
            _Proofreader(rules, house.report_on(name), taken, _use_of(name)).check(table)
        else:
            taken.update(text for path, text in _texts(table, ()) if path[-1] == "id")


class _Proofreader:
    def __init__(self, rules: Rules, report: Report, taken: set[str], use: _Use) -> None:
        self.report = report
        self.taken = taken
        self.use = use
        self.honoured = use.tags(rules)
        self.known = moment_tags(rules).union(rules.role_modifiers, *POOL_TAGS.values())

    def check(self, table: Lore | RollTable | PlaceTable | PowerTable) -> None:
        if isinstance(table, Lore):
            self._check_texts((), table, STORY_SLOTS)
            self._check_lore(table)
            return
        self._idle((), table.model_fields_set - {"source", "rows"})
        if isinstance(table, RollTable) and any(row.echo for row in table.rows):
            self._idle((), ["echo"])
        if self.use is _EVENTS and isinstance(table, RollTable) and table.staged:
            self._check_prices(table.rows)
        rows: Sequence[Row | PlaceRow | PowerRow] = table.rows
        for index, row in enumerate(rows):
            path = ("rows", index)
            if not row.id:
                self.report.add(path, '"id" is missing', "Add it.")
            in_every_variant = set.intersection(*map(set, row.variants)) if row.variants else set()
            self._check_texts(path, row, (*self.use.slots, *NAME_SLOTS, *in_every_variant))
            self._idle(path, row.model_fields_set & self.use.idle_keys)
            self._needs(path, row.needs)

    def _check_prices(self, rows: Sequence[Row]) -> None:
        """The price of a main scene is rolled before its row is drawn, and is never a gain."""
        for index, row in enumerate(rows):
            beyond = {"gain": row.gain, "rations": row.rations > 0 or (row.delay and row.rations < 0)}
            self._idle(("rows", index), [key for key, given in beyond.items() if given])
            if row.rations < -1:
                self.report.notice(f"In {place_of(('rows', index))}, a main scene costs one day's food at most.")

    def _check_texts(self, within: KeyPath, data: BaseModel, own_slots: Collection[str]) -> None:
        for path, text in _texts(data, within):
            if path[-1] == "id" and text:
                self._claim(path, text)
            unknown = unknown_slots(text, own_slots)
            if isinstance(data, PlaceRow):  # no traveller is in it
                unknown = [slot for slot in slots_in(text) if slot.lower() not in own_slots]
            for slot in unknown:
                self.report.add(path, f"unknown slot {{{slot}}}", "The slots are listed in docs/reference/writing.md.")

    def _check_lore(self, lore: Lore) -> None:
        for pool, lines in lore.lines.items():
            if pool not in POOL_TAGS:
                self.report.notice(f"The journal has no pool {quoted(pool)}. {nearest(pool, POOL_TAGS)}")
            for index, line in enumerate(lines):
                self._needs(("lines", pool, index), line.needs, POOL_TAGS.get(pool, ()))
        for index, scene in enumerate(lore.scenes):
            self._needs(("scenes", index), scene.needs)
        for index, thread in enumerate(lore.threads):
            self._needs(("threads", index), thread.needs)
        for fault in arc_faults(lore):
            self.report.add(*fault)

    def _claim(self, path: KeyPath, id: str) -> None:
        if id in self.taken:
            self.report.add(path, f"the id {quoted(id)} is taken", "Give each row an id of its own.")
        self.taken.add(id)

    def _needs(self, path: KeyPath, needs: Iterable[str], own_tags: Collection[str] = ()) -> None:
        for tag in sorted(tag for need in needs for tag in read_need(need)[1]):
            if tag not in self.known:
                self.report.add((*path, "needs"), f"unknown tag {quoted(tag)}", nearest(tag, sorted(self.known)))
            elif tag not in self.honoured and tag not in own_tags:
                self.report.notice(f"In {place_of(path)}, the tag {quoted(tag)} is never true here.")

    def _idle(self, path: KeyPath, keys: Iterable[str]) -> None:
        for key in sorted(keys):
            self.report.notice(f"In {place_of(path) or 'this table'}, `{key}` has no effect.")


def _texts(data: object, path: KeyPath) -> Iterator[tuple[KeyPath, str]]:
    if isinstance(data, str):
        yield path, data
    elif isinstance(data, BaseModel | dict):
        for key, value in dict(data).items():
            yield from _texts(value, (*path, key))
    elif isinstance(data, tuple):
        for index, value in enumerate(data):
            yield from _texts(value, (*path, index))
