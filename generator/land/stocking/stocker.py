"""Answers what is in any hex of the land, stocking each part of it when it is first asked for."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import lru_cache

from generator.hexes import Hex, column_row
from generator.land.ground import Surveyor
from generator.land.model import Land, Place
from generator.land.stocking.district import stock_district
from generator.land.stocking.model import District, Power, Stock, StockedPlace, Wilds
from generator.land.stocking.wilds import FINDS, POWER_REACH, deal, first_that_fits
from generator.rules.book import Season
from generator.rules.facts import Tags, ground_tags, season_tags
from generator.rules.tables import Tables

DISTRICT_ACROSS = 32  # hexes at most
_TOLD_ONLY = {"prompt": "", "choice": "", "options": (), "echo": "", "night": "", "again": ""}


class Stocker:
    def __init__(self, land: Land, tables: Tables, circumstances: Collection[str], kept: Stock | None = None) -> None:
        self.land = land
        self.surveyor = Surveyor(land, tables.rules)
        self._tables = tables
        self._circumstances = circumstances
        self._kept = kept or Stock()
        self._districts: dict[str, District] = {}
        self._wilds = {(wilds.terrain, wilds.season): wilds for wilds in self._kept.wilds}
        self._spans = [_cut(*span) for span in land.extent]
        self.district = lru_cache(maxsize=50_000)(self._district)
        self.power_near = lru_cache(maxsize=50_000)(self._power_near)

    def _district(self, hex: Hex) -> District:
        column, row = column_row(hex)
        columns = next(span for span in self._spans[0] if column in span)
        rows = next(span for span in self._spans[1] if row in span)
        name = self.land.grid.hex(columns[0], rows[0])
        if name not in self._districts:
            hexes = [hex for x in columns for y in rows if (hex := self.land.grid.hex(x, y)) in self.land.terrain]
            kept = self._kept.districts.get(name)
            self._districts[name] = stock_district(hexes, self.land, self._tables, self.surveyor, kept)
        return self._districts[name]

    def hidden_site(self, hex: Hex) -> Place | None:
        return self.land.hidden.get(hex) or self.district(hex).sites.get(hex)

    def place(self, hex: Hex) -> Place | None:
        """Whatever stands in a hex, hidden or not: for the referee's eyes."""
        return self.land.places.get(hex) or self.hidden_site(hex)

    def stocked(self, hex: Hex) -> StockedPlace | None:
        return self.district(hex).places.get(hex)

    def seen(self, hex: Hex) -> str:
        """All that players may be told of a place."""
        if stocked := self.stocked(hex):
            return stocked.row.seen
        place = self.place(hex)
        return place.seen if place else ""

    def _power_near(self, hex: Hex) -> Power | None:
        distance = self.land.grid.distance
        near = [power for power in self.district(hex).powers if distance(hex, power.seat) <= POWER_REACH]
        return min(near, key=lambda power: distance(hex, power.seat), default=None)

    def wilds(self, hex: Hex, season: Season | None) -> Wilds:
        terrain = self._tables.rules.ground(self.land.terrain[hex])
        if (terrain, season) not in self._wilds:
            self._wilds[terrain, season] = deal(self._tables, self.land.dice, terrain, season, self._circumstances)
        return self._wilds[terrain, season]

    def find_number(self, hex: Hex, season: Season | None) -> int | None:
        """Which of its terrain's finds lies in a hex."""
        face = self.land.dice.face(FINDS, f"find {hex}")
        return first_that_fits(self.wilds(hex, season).finds, range(1, FINDS + 1), face, self.tags(hex, season))

    def tags(self, hex: Hex, season: Season | None) -> Tags:
        rules = self._tables.rules
        return ground_tags(self.surveyor.ground(hex), rules).union(season_tags(rules, season), self._circumstances)

    def stock_for(self, hexes: Iterable[Hex], seasons: Collection[Season | None]) -> Stock:
        """All that has been stocked and all that these hexes need, less what only the journal tells."""
        terrains = self._tables.rules.country.terrain
        for hex in hexes:
            self.district(hex)
            for season in seasons if terrains[self.land.terrain[hex]].passable else ():
                self.wilds(hex, season)
        return Stock(self._kept.districts | self._districts, tuple(map(_as_printed, self._wilds.values())))


def _cut(first: int, last: int) -> list[range]:
    """Equal spans, none wider than a district."""
    width = last - first + 1
    count = -(-width // DISTRICT_ACROSS)
    return [range(first + width * n // count, first + width * (n + 1) // count) for n in range(count)]


def _as_printed(wilds: Wilds) -> Wilds:
    encounters = tuple(row.model_copy(update=_TOLD_ONLY) for row in wilds.encounters)
    return replace(wilds, encounters=encounters, finds=tuple(row.model_copy(update=_TOLD_ONLY) for row in wilds.finds))
