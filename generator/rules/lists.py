"""Tables of rows, and the lists of events, encounters and finds that they serve."""

from collections.abc import Set
from functools import cached_property
from typing import Literal, NamedTuple, get_args

from pydantic import Field

from generator.dice import Formula, formula
from generator.rules.book import ROLES, Credit, Light
from generator.rules.rows import Row
from generator.rules.schema import Model

Setting = Literal["road", "off-road", "camp"]
SETTINGS: tuple[Setting, ...] = get_args(Setting)
EVENT_LISTS = tuple(f"{role}-{setting}" for role in ROLES for setting in SETTINGS)
SEVERE_LISTS = ("storm", "blizzard", "tornado", "sandstorm")
LISTS = (*EVENT_LISTS, "storm", "encounters", "finds")

Time = Literal["day", "night"]
TIMES: tuple[Time, ...] = get_args(Time)

UNSEEN = "Nothing seems amiss."  # the text of a referee's row that is all secret


def time_of(light: Light) -> Time:
    return "night" if light == "dark" else "day"


class Wording(NamedTuple):
    """What anyone may read of a row, and what is for the referee alone."""

    text: str
    secret: str = ""


class RollTable(Model):
    source: Credit
    rows: tuple[Row, ...] = Field(min_length=1)
    name: str = ""
    dice: str = ""  # with none, rows are equally likely
    where: tuple[str, ...] = ()  # terrains or regions; with none, anywhere
    except_in: tuple[str, ...] = ()  # terrains that are like those, but have a table of their own
    when: Time | None = None  # with none, at any hour
    replaces: bool = False  # stands in for the built-in rows, and does not just join them
    imported: bool = False  # a referee's own words: dice and calls in them are rolled, but braces are not slots
    secret: str = ""  # the referee's note on the table as a whole

    @property
    def id(self) -> str:
        """The same for every use of one table."""
        return self.rows[0].id

    @property
    def staged(self) -> bool:
        """Whether its events are main scenes, as ours are. A list with no registers is drawn from at every failure."""
        return any(row.tone for row in self.rows)

    def serves(self, here: Set[str], time: Time) -> bool:
        if self.when not in (None, time) or not here.isdisjoint(self.except_in):
            return False
        return not self.where or not here.isdisjoint(self.where)

    @cached_property
    def formula(self) -> Formula:
        return formula(self.dice) if self.dice else Formula((len(self.rows),))

    @cached_property
    def index_of(self) -> dict[int, int]:
        """The row that each total picks."""
        if not self.dice:
            return {index + 1: index for index in range(len(self.rows))}
        totals = self.formula.totals()
        return {
            total: index
            for index, row in enumerate(self.rows)
            for low, high in row.ranges
            for total in range(max(low, totals[0]), min(high, totals[-1]) + 1)
        }

    @cached_property
    def weights(self) -> list[float]:
        """Each row's chance, scaled so that an ordinary row weighs 1."""
        weights = [0.0] * len(self.rows)
        for total, chance in self.formula.chances().items():
            weights[self.index_of[total]] += chance * len(self.rows)
        return [round(weight, 9) for weight in weights]


class Lists(Model):
    """A referee's tables, by the list that they serve, and those that their rows may call by name."""

    drawn: dict[str, tuple[RollTable, ...]] = {}
    called: dict[str, RollTable] = {}

    def serving(self, list_id: str, here: Set[str], time: Time) -> list[RollTable]:
        """The tables that serve a list in a hex, given its terrain and region, at a time of day."""
        return [table for table in self.drawn.get(list_id, ()) if table.serves(here, time)]
