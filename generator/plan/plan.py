"""A journey as planned: checked, resolved, and needing no other file."""

from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cached_property

from generator.hexes import Hex
from generator.land.model import Land
from generator.plan.party import Character
from generator.rules.book import ROLES, Activity, Chart, RoleId, Rules, Season
from generator.rules.tables import Tables

MOST_DAYS = 3650


@dataclass(frozen=True)
class Orders:
    """What the party means to do in a day."""

    blocks: tuple[Activity, ...]
    push: tuple[RoleId, ...] = ()
    day_watch: bool = False
    take_stock: bool = False


@dataclass(frozen=True)
class Follower:
    name: str
    eats: int


@dataclass(frozen=True)
class Quarry:
    """A row of an encounter list, as what leaves a spoor."""

    id: str
    name: str


@dataclass(frozen=True)
class Corrections:
    """Where real play has left the party, if not where the last record did."""

    hex: Hex | None = None
    believed_hex: Hex | None = None
    rations: int | None = None
    chart: Chart | None = None
    prepared: tuple[RoleId, ...] | None = None
    day: int | None = None
    block_owed: bool | None = None
    advantage: bool | None = None
    visited: tuple[Hex, ...] | None = None
    found: tuple[Hex, ...] | None = None  # once for each search that found something
    sites: tuple[Hex, ...] = ()  # hidden ones that were given by name
    landmarks: tuple[Hex, ...] | None = None
    spoor: Quarry | None = None
    spoor_to_day: int | None = None
    spent: tuple[str, ...] | None = None  # gear that is used up or broken
    written: str = field(default="", compare=False)  # the keys as they were typed, to know the same file again


@dataclass(frozen=True)
class Plan:
    """Everything that is settled before the first die. With no `stops`, the party roams."""

    seed: str
    tables: Tables = field(repr=False)
    land: Land = field(repr=False)
    party: tuple[Character, ...]
    start: Hex  # empty for a later journey that sets out from wherever the party stands
    standing_orders: Orders
    title: str = "A Journey"
    days: int = 14
    usual_days: int = 14  # the file's own limit, where `days` was given for one run
    stops: tuple[Hex, ...] = ()
    warned: tuple[Hex, ...] = ()
    pace: int = 3
    orders: dict[int, Orders] = field(default_factory=dict)
    chart: Chart = "regional"
    gear: tuple[str, ...] = ()
    prepared: tuple[RoleId, ...] = ()
    rations: int = 14  # days of food, on setting out and on leaving a settlement
    circumstances: tuple[str, ...] = ()
    followers: tuple[Follower, ...] = ()
    seasons_from: int = 1  # the day on which the first season began
    corrections: Corrections = Corrections()
    notices: tuple[str, ...] = ()

    @cached_property
    def rules(self) -> Rules:
        return self.tables.rules

    @cached_property
    def mouths(self) -> int:
        """The rations that are eaten in a day."""
        return len(self.party) + sum(follower.eats for follower in self.followers)

    @property
    def full_rations(self) -> int:
        return self.rations * self.mouths

    @property
    def route(self) -> list[Hex]:
        return [self.start, *self.stops] if self.start else list(self.stops)

    @property
    def never_arrives(self) -> bool:
        """Whether the orders have fewer marches in them than the stops are apart."""
        if "travel" in self.standing_orders.blocks:
            return False
        marches = sum(orders.blocks.count("travel") for orders in self.orders.values())
        return bool(self.stops) and marches < max(1, self.hexes_to_go)

    @property
    def hexes_to_go(self) -> int:
        """As the crow flies, from the start through every stop."""
        route = list(filter(None, (self.corrections.hex or self.start, *self.stops)))
        return sum(map(self.land.grid.distance, route, route[1:]))

    def season_on(self, day: int) -> Season | None:
        return self.rules.season_after(day - self.seasons_from)

    def held(self, roles: Collection[RoleId]) -> tuple[RoleId, ...]:
        """Those of the roles that somebody holds: an empty role cannot prepare or push."""
        return tuple(role for role in ROLES if role in roles and any(role in one.roles for one in self.party))

    def orders_for(self, day: int) -> Orders:
        return self.orders.get(day, self.standing_orders)

    def place_name(self, hex: Hex, otherwise: str = "") -> str:
        """`Alder Cross` or `the village`; for a bare hex, `otherwise` or its number."""
        place = self.land.places.get(hex)
        if place is None:
            return otherwise or f"hex {hex}"
        return place.name or f"the {self.rules.country.places[place.kind].name}"
