"""The events of a day sheet: one for each role and for severe weather, which suit any ground.

They are drawn day by day beside the log's, from the same decks, so that none of either comes again in a month.
"""

from collections.abc import Iterator, Sequence

from generator.land.stocking.stocker import Stocker
from generator.plan.plan import Plan
from generator.rules.book import BLOCKS, ROLES, Cost, RoleId
from generator.rules.dressing import fully_dressed
from generator.rules.facts import Tag, Tags, read_need, season_tags
from generator.rules.lists import time_of
from generator.rules.phrasing import fill
from generator.rules.rows import Row
from generator.travel.atlas import Atlas
from generator.travel.company import Company
from generator.travel.draws import notes_of, rolled_out
from generator.travel.events import table_for_event
from generator.travel.log import Day, Event, SheetEvent
from generator.travel.memory import MONTH, Memory
from generator.travel.staging import deck_of, freshest, list_for_weather, small_table, suits
from generator.travel.trip import Trip
from generator.travel.weather import sky_in

WATCH_BLOCK = 5
_OF_THE_GROUND = {
    Tag.RIVER,
    Tag.SHORE,
    Tag.SETTLEMENT,
    Tag.SETTLED,
    Tag.WILD,
    Tag.ROAD,
    Tag.CHART,
    Tag.LOW_FOOD,
    Tag.HUNGRY,
}


def sheet_events(trip: Trip, number: int, logged: Day | None) -> tuple[SheetEvent, ...]:
    sheet = _DaysDraw(trip, number, logged)
    severe = list(sheet.severe_weather())
    main = None if any(event.name for event in severe) else sheet.likeliest_to_fail()
    return (*severe, *filter(None, (sheet.for_role(role, role == main) for role in ROLES)))


def sheets_afresh(
    plan: Plan, stocker: Stocker, days: Sequence[Day], memory: Memory
) -> dict[int, tuple[SheetEvent, ...]]:
    """For a record of format 1, which kept none."""
    dawn = days[0].dawn
    trip = Trip(Company(plan), Atlas(plan.land, plan.rules), stocker, plan.seed, dawn.copy(), memory.copy())
    return {number: sheet_events(trip, number, None) for number in sheet_numbers(plan, days)}


def sheet_numbers(plan: Plan, days: Sequence[Day]) -> range:
    """Sheets go on past the log's arrival, since a table may take longer: to the limit, if that is within reason."""
    return range(days[0].number, days[0].number + min(plan.days, max(MONTH, 3 * len(days))))


class _DaysDraw:
    def __init__(self, trip: Trip, number: int, logged: Day | None) -> None:
        self.trip = trip
        self.number = number
        self.logged = [entry for entry in logged.entries if isinstance(entry, Event)] if logged else []
        self.unknown = {*_OF_THE_GROUND, *trip.rules.country.terrain}

    def severe_weather(self) -> Iterator[SheetEvent]:
        """One for each spell. Weather that only a march after daylight would meet is a small event."""
        before = self._sky(BLOCKS, days_ago=1)
        main = True
        for block in range(1, BLOCKS + 1):
            id = self._sky(block, marched=True)
            begins = id != before or (self.number, block) == (1, 1)
            if self.trip.rules.weather.weather[id].event and begins:
                in_full = main and id == self._sky(block)
                tables = [f"events/{list_for_weather(id)}"] if in_full else []
                tags = self._tags(block, [id])
                own = self._own(None, block, list_for_weather(id), "none")
                if event := own or self._draw(None, block, [*tables, small_table(None)], "none", tags, [id]):
                    yield event
                main = False
            before = id

    def likeliest_to_fail(self) -> RoleId:
        """The role of the log's main scene, or else that of the worst of the day's own dice."""
        for event in self.logged:
            if event.role and event.name and not event.small:
                return event.role
        scout, look_out = (self.trip.throws.pair(occasion, self.number, 0)[0] for occasion in ("dawn", "camp-watch"))
        if max(scout, look_out) <= 2:
            return "guide"
        return "scout" if scout >= look_out else "look-out"

    def for_role(self, role: RoleId, main: bool) -> SheetEvent | None:
        if role == "look-out":
            blocks = [WATCH_BLOCK]
            setting = "camp"
        else:
            blocks = [1] if role == "scout" else [1, 2, 3]
            setting = "off-road"
        tables = [f"events/{role}-{setting}", small_table(role)]
        price = self.trip.throws.price(role, self.number, self.trip.rules)
        skies = [self._sky(block) for block in blocks]
        tags = self._tags(blocks[0], skies) | {Tag.RESTING if setting == "camp" else Tag.MOVING}
        own = self._own(role, blocks[0], f"{role}-{setting}", price)
        return own or self._draw(role, blocks[0], tables if main else tables[::-1], price, tags, skies)

    def _sky(self, block: int, marched: bool = False, days_ago: int = 0) -> str:
        return sky_in(self.trip.plan, self.trip.throws, self.number - days_ago, block, marched).id

    def _tags(self, block: int, skies: Sequence[str]) -> Tags:
        """What is true under all of these skies, wherever the party is."""
        trip = self.trip
        facts = trip.company.facts
        weather = frozenset.intersection(*map(facts.of_weather, skies))
        season = season_tags(trip.rules, trip.plan.season_on(self.number))
        return facts.of_party.union(weather, season, (trip.rules.day.blocks[block - 1].light, Tag.FED))

    def _own(self, role: RoleId | None, block: int, list_id: str, price: Cost) -> SheetEvent | None:
        """A row of the referee's, where the dice pick a table of theirs that serves on any ground."""
        trip = self.trip
        tables = trip.plan.tables.own.serving(list_id, frozenset(), time_of(trip.rules.day.blocks[block - 1].light))
        table = table_for_event(tables, trip.throws, role, self.number, price)
        if table is None:
            return None
        deck = trip.throws.deck(list_id, table)
        told = {event.id: event for event in self.logged if event.role == role}
        row = min(deck, key=lambda row: (row.id not in told, bool(row.needs), trip.memory.wear(row.id, self.number)))
        if not table.imported:
            return self._worded(role, block, row, row.price)
        trip.memory.printed[row.id] = self.number
        telling = told[row.id].telling if row.id in told else trip.memory.spent.get(row.id, 0)
        text, secret = rolled_out(row, telling, trip.plan.tables.own, trip.throws)
        return SheetEvent(role, block, row.id, "", text, "", "", "none", secret)

    def _draw(
        self, role: RoleId | None, block: int, tables: list[str], price: Cost, tags: Tags, skies: Sequence[str]
    ) -> SheetEvent | None:
        """From the first of the tables that has a row which this month has not had."""
        trip = self.trip
        passing = {tag for id in skies for tag in trip.company.facts.of_weather(id)} - tags
        best: list[Row] = []
        for table in tables:
            rows = [row for row in self._for_any_ground(table, price) if suits(trip, row, price, tags, role)]
            rows = [row for row in rows if self._anywhere(row, passing)]
            same = next((row for row in rows if any(event.id == row.id for event in self.logged)), None)
            if same and (not best or same.name):
                return self._worded(role, block, same, price)
            if row := freshest(trip, rows, self.number):
                best.append(row)
        chosen = min(best, key=lambda row: trip.memory.wear(row.id, self.number)[0], default=None)
        return self._worded(role, block, chosen, price) if chosen else None

    def _for_any_ground(self, table: str, price: Cost) -> list[Row]:
        name = f"{table} on any ground for {price}"
        if name not in self.trip.decks:
            deck = deck_of(self.trip, table)
            self.trip.decks[name] = [row for row in deck if row.price == price and self._anywhere(row, self.unknown)]
        return self.trip.decks[name]

    def _anywhere(self, row: Row, unknown: set[str]) -> bool:
        return all(read_need(need)[1].isdisjoint(unknown) for need in row.needs)

    def _worded(self, role: RoleId | None, block: int, row: Row, price: Cost) -> SheetEvent:
        trip = self.trip
        trip.memory.printed[row.id] = self.number
        holders = trip.company.holders[role] if role else []
        who = holders[0][0] if holders else trip.plan.party[self.number % len(trip.plan.party)]
        cast = trip.company.cast(who.name)
        row = fully_dressed(row, trip.plan.tables, trip.throws.dice, f"scene {self.number} {block} {row.id}")
        return SheetEvent(role, block, row.id, row.name, fill(row.text, cast), *notes_of(row, cast), price, row.secret)
