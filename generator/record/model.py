"""What journey.json holds, in the current format. docs/reference/record.md describes it.

A Journey and its Plan may change freely. What is named here, and the entries of travel/log.py, may change only
with a default or a step in migrate.py.
"""

from dataclasses import dataclass, fields
from typing import Annotated, Any

from pydantic import Field

from generator.gamebook.book import Gamebook
from generator.hexes import Hex
from generator.land.model import Land
from generator.land.stocking.model import Stock
from generator.plan.party import Character
from generator.plan.plan import Corrections, Follower, Orders, Plan
from generator.record.journey import FORMAT, Ending, Journey, Sequel
from generator.rules.book import Chart, RoleId, Rules
from generator.rules.lists import Lists
from generator.rules.tables import Names, Tables
from generator.story.tale import Story
from generator.travel.log import Day, SheetEvent, State
from generator.travel.memory import Memory


@dataclass(frozen=True)
class SavedPlan:
    party: tuple[Character, ...]
    start: Hex
    stops: tuple[Hex, ...]
    warned: tuple[Hex, ...]
    days: int
    usual_days: int
    pace: int
    standing_orders: Orders
    orders: dict[int, Orders]
    chart: Chart
    gear: tuple[str, ...]
    prepared: tuple[RoleId, ...]
    rations: int
    circumstances: tuple[str, ...]
    corrections: Corrections
    notices: tuple[str, ...]
    followers: tuple[Follower, ...]
    seasons_from: int
    land: Land


@dataclass(frozen=True)
class SavedTables:
    rules: Rules
    names: Names
    house: dict[str, dict[str, Any]]
    imported: Lists


@dataclass(frozen=True)
class Record:
    format: int
    seed: str
    title: str
    outcome: Ending
    days: Annotated[list[Day], Field(min_length=1)]
    end: State
    memory: Memory
    story: Story
    sheets: dict[int, tuple[SheetEvent, ...]]
    stock: Stock
    plan: SavedPlan
    tables: SavedTables
    follows: Sequel | None = None
    gamebook: Gamebook | None = None  # last, so that store.py can tell it from the journey


def record_of(journey: Journey) -> Record:
    plan = SavedPlan(**_values(SavedPlan, journey.plan))
    tables = SavedTables(**_values(SavedTables, journey.plan.tables))
    rolled = _values(Journey, journey)
    rolled["plan"] = plan
    return Record(format=FORMAT, seed=journey.seed, title=journey.title, tables=tables, **rolled)


def journey_of(record: Record) -> Journey:
    tables = Tables(**_values(SavedTables, record.tables))
    plan = Plan(seed=record.seed, title=record.title, tables=tables, **_values(SavedPlan, record.plan))
    rolled = _values(Journey, record)
    rolled["plan"] = plan
    return Journey(**rolled)


def _values(model: Any, source: object) -> dict[str, Any]:
    return {field.name: getattr(source, field.name) for field in fields(model)}
