"""Deals each terrain its short lists of encounters and finds."""

from collections.abc import Collection, Sequence
from itertools import chain
from typing import NamedTuple

from generator.dice import Dice
from generator.land.stocking.model import Power, Wilds
from generator.rules.book import SEASONS, Light, Season
from generator.rules.dressing import fully_dressed, variant_of
from generator.rules.facts import Tag, Tags, asks_for, could_fit, fits, season_tags
from generator.rules.rows import Row, dressed
from generator.rules.tables import Tables

NIGHT_SHIFT = 2  # by day a d6 gives the number, and after dark a d6 and this
FINDS = 6
AGENT_NUMBERS = (5, 6)  # near a power's seat, these are its agents
POWER_REACH = 3  # hexes
_WATER = (Tag.RIVER, Tag.SHORE)
_PEOPLED = (Tag.SETTLED, Tag.SETTLEMENT, Tag.WILD)


class _Slot(NamedTuple):
    lights: tuple[Light, ...]
    folk: bool  # people are wanted here, and the next number serves where there are none


_ANY_HOUR: tuple[Light, ...] = ("day", "dark")
_SLOTS = (
    _Slot(("day",), folk=False),
    _Slot(("day",), folk=True),
    _Slot(_ANY_HOUR, folk=False),
    _Slot(_ANY_HOUR, folk=True),
    _Slot(_ANY_HOUR, folk=False),
    _Slot(_ANY_HOUR, folk=False),
    _Slot(("dark",), folk=False),
    _Slot(("dark",), folk=False),
)
_TROUBLED_NUMBERS = (4, 1, 8)  # which rows a war or a famine takes over


def numbers_in(light: Light) -> range:
    first = 1 + NIGHT_SHIFT if light == "dark" else 1
    return range(first, first + 6)


def with_agents(encounters: Sequence[Row], power: Power | None) -> list[Row]:
    """A terrain's list as it stands near a power's seat."""
    rows = enumerate(encounters, 1)
    return [power.row.agents if power and number in AGENT_NUMBERS else row for number, row in rows]


def first_that_fits(rows: Sequence[Row], numbers: range, start: int, tags: Collection[str]) -> int | None:
    """A row that does not suit the hex passes to the next number, and the last to the first."""
    for number in chain(range(start, numbers.stop), range(numbers.start, start)):
        if fits(rows[number - 1].needs, tags):
            return number
    return None


def deal(tables: Tables, dice: Dice, terrain: str, season: Season | None, circumstances: Collection[str]) -> Wilds:
    dealer = _Dealer(tables, dice, f"{terrain} {season}", season_tags(tables.rules, season) | {terrain, *circumstances})
    encounters = dealer.encounters(tables.rows(f"encounters/{terrain}"), circumstances)
    return Wilds(terrain, season, encounters, dealer.finds(tables.rows(f"finds/{terrain}")))


class _Dealer:
    def __init__(self, tables: Tables, dice: Dice, address: str, tags: Tags) -> None:
        self.tables = tables
        self.tone = tables.rules.scenes.tones[tables.rules.tone]
        self.dice = dice
        self.address = address
        self.tags = tags

    def encounters(self, rows: Sequence[Row], circumstances: Collection[str]) -> tuple[Row, ...]:
        deck = self._shuffled(rows, "encounters")
        troubles = self._shuffled(self.tables.rows("country/troubles"), "troubles") if circumstances else []
        dealt: list[Row] = []
        for number, slot in enumerate(_SLOTS, 1):
            dangerous = number in self.tone.dangerous
            candidates = deck
            if number in _TROUBLED_NUMBERS:
                candidates = [row for row in troubles if row.dangerous == dangerous and self._suits(row, slot)] + deck
            dealt.append(min(candidates, key=lambda row: self._misfit(row, slot, dangerous, dealt)))
        return tuple(dressed(row, variant_of(row, self.dice, f"{row.id} {self.address}")) for row in dealt)

    def finds(self, rows: Sequence[Row]) -> tuple[Row, ...]:
        deck = self._shuffled(rows, "finds")
        dealt: list[Row] = []
        for _ in range(FINDS):
            has_food = any(row.rations > 0 for row in dealt)
            dealt.append(min(deck, key=lambda row: self._find_misfit(row, has_food, dealt)))
        return tuple(fully_dressed(row, self.tables, self.dice, f"{row.id} {self.address}") for row in dealt)

    def _shuffled(self, rows: Sequence[Row], name: str) -> list[Row]:
        """The tone's own rows tend to come first, and so do those that are written for this season."""
        weights = []
        for row in rows:
            weight = self.tone.registers[row.tone] if row.tone else 1
            weights.append(weight * 3 if asks_for(row.needs, SEASONS) else weight)
        return self.dice.shuffle(rows, f"{name} {self.address}", weights)

    def _suits(self, row: Row, slot: _Slot) -> bool:
        return all(could_fit(row.needs, self.tags | {light}, (*_WATER, *_PEOPLED)) for light in slot.lights)

    def _misfit(self, row: Row, slot: _Slot, dangerous: bool, dealt: list[Row]) -> tuple[bool, ...]:
        """What is wrong with a row for a slot, the worst first. A short house table may have nothing better."""
        everywhere = fits(row.needs, self.tags | {slot.lights[0], Tag.WILD}) and not row.folk
        local = not everywhere and not slot.folk and slot.lights != ("day",)
        alike = sum(other.tone == row.tone for other in dealt)
        trouble = asks_for(row.needs, self.tables.rules.circumstances.circumstances)
        return (
            not self._suits(row, slot),
            any(row is one for one in dealt),
            row.dangerous != dangerous,
            local,
            not trouble,
            slot.folk and not row.folk,
            asks_for(row.needs, (*_WATER, *_PEOPLED)) and not slot.folk,
            dangerous and slot.lights == ("dark",) and row.danger != "deadly",
            alike >= self._most_of(row),
        )

    def _most_of(self, row: Row) -> float:
        weights = self.tone.registers
        return len(_SLOTS) * weights[row.tone] / sum(weights.values()) if row.tone else len(_SLOTS)

    def _find_misfit(self, row: Row, has_food: bool, dealt: list[Row]) -> tuple[bool, ...]:
        local = [one for one in (*dealt, row) if not fits(one.needs, self.tags | {Tag.WILD})]
        return (
            not could_fit(row.needs, self.tags, (*_WATER, *_PEOPLED)),
            any(row is one for one in dealt),
            len(local) > 1,
            not has_food and row.rations <= 0,
        )
