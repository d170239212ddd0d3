"""The rule book: one model for each table in tables/rules. Engine and printed references both read these."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, Literal, TypeVar, get_args

from pydantic import Field

from generator.rules.schema import DiceText, Model

RoleId = Literal["scout", "guide", "look-out", "quartermaster"]
Stat = Literal["str", "dex", "con", "int", "wis", "cha"]
Edge = Literal["advantage", "disadvantage"]
Activity = Literal["travel", "rest", "search", "forage", "delay"]
Chart = Literal["none", "regional", "good"]
Light = Literal["day", "dusk", "dark"]
Season = Literal["spring", "summer", "autumn", "winter"]
Register = Literal["whimsy", "peril", "wonder", "plain"]
Cost = Literal["none", "delay", "food"]
Credit = Annotated[str, Field(min_length=1)]
Face = Annotated[int, Field(ge=0, le=6)]
Die = Annotated[int, Field(ge=2, le=100)]

ROLES: tuple[RoleId, ...] = get_args(RoleId)
STATS: tuple[Stat, ...] = get_args(Stat)
CHARTS: tuple[Chart, ...] = get_args(Chart)  # the worst first
LIGHTS: tuple[Light, ...] = get_args(Light)
SEASONS: tuple[Season, ...] = get_args(Season)
SEASON_DAYS = 91
BLOCKS = 6


class Role(Model):
    name: str
    short_name: str = ""  # for a narrow column
    stats: tuple[Stat, Stat]
    duty: str
    rolls: str
    routine: str  # the occasion that its card reckons with
    occasions: tuple[str, ...]  # the others that can bear on it
    preparation: str
    preparation_ends: str
    option: str
    jobs: dict[str, str]


class Score(Model):
    lowest: int
    modifier: int


class Roles(Model):
    source: Credit
    cap: Face
    prepared: Face
    scores: tuple[Score, ...] = Field(min_length=1)
    roles: dict[RoleId, Role] = Field(min_length=4)


class Modifier(Model):
    """Anything that bears on role checks: weather, light, a circumstance, a piece of gear."""

    name: str
    source: str = ""  # where it is not the table's
    amounts: dict[RoleId | Literal["all"], int] = {}
    edge: dict[RoleId | Literal["all"], Edge] = {}
    when: tuple[str, ...] = ()  # any one of these occasions; none means always
    cancels: tuple[str, ...] = ()
    skill_only: bool = False
    own_roll: Face | None = None
    breaks: bool = False
    until_event: bool = False  # it ends as its role's preparation does, at that role's first event
    draws_maps: bool = False
    mapping: int = 0
    note: str = ""
    harm: str = ""  # to a party that is not resting
    aliases: tuple[str, ...] = ()

    def amount_for(self, role: RoleId) -> int:
        return self.amounts.get(role, self.amounts.get("all", 0))

    def bears_on(self, role: RoleId) -> bool:
        return role in self._roles

    @cached_property
    def _roles(self) -> set[RoleId]:
        return {role for role in ROLES if self.amount_for(role) or self.edge_for(role)}

    def edge_for(self, role: RoleId) -> Edge | None:
        return self.edge.get(role, self.edge.get("all"))


class Modifiers(Model):
    source: Credit
    occasions: dict[str, str]
    weather: dict[str, Modifier]
    sight: dict[str, Modifier]
    situation: dict[str, Modifier]


class Gear(Model):
    source: Credit
    gear: dict[str, Modifier]


class Circumstances(Model):
    source: Credit
    circumstances: dict[str, Modifier]


class Weather(Model):
    name: str
    source: str = ""
    bad: bool = False
    effect: str = ""
    harm: str = ""  # to a party that is not resting
    row: str = ""  # Wanderlust's modifier
    hides_landmarks: bool = False
    event: bool = False  # it is severe, and a scene of its own
    leaves: str = ""  # where it passes in its block, the weather that follows
    distance: DiceText = ""  # dice for the metres at which encounters start
    glyph: str = "cloud"
    tags: tuple[str, ...] = ()

    @property
    def starry(self) -> bool:
        return "fair" in self.tags


class Weathers(Model):
    source: Credit
    weather: dict[str, Weather]


class Climate(Model):
    source: Credit
    name: str
    season: Season | None = None
    tags: tuple[str, ...] = ()  # true of every day, for the needs of prose
    rolls: dict[int, str]
    country: dict[Literal["marsh", "open", "wooded", "upland", "peaks"], str] = Field(min_length=5)


class CourseModifier(Model):
    name: str
    amount: int


class Course(Model):
    source: Credit
    needs: int
    geography_needs: int
    training: dict[str, Die] = Field(min_length=1)
    path_die: Annotated[int, Field(ge=2, le=7)]
    modifiers: dict[str, CourseModifier]


class Watch(Model):
    """One of the day's six blocks."""

    name: str
    hour: str
    light: Light
    when: tuple[str, ...] = Field(min_length=1)


class DayTable(Model):
    source: Credit
    least_rest: Annotated[int, Field(ge=1, le=5)]
    encounter: tuple[Face, ...]
    sign: tuple[Face, ...]
    spoor_days: Annotated[int, Field(ge=0)]
    search_needs: int
    blocks: tuple[Watch, ...] = Field(min_length=BLOCKS, max_length=BLOCKS)

    @cached_property
    def last_of_daylight(self) -> dict[int, int]:
        """For each block, the latest block of daylight up to it, or else the first."""
        daylight = [number for number, watch in enumerate(self.blocks, 1) if watch.light == "day"]
        return {block: max((n for n in daylight if n <= block), default=1) for block in range(1, BLOCKS + 1)}


class Terrain(Model):
    name: str
    like: str = ""  # whose encounters, finds and prose it borrows
    obscures: bool = False
    passable: bool = True
    glyph: str = ""


class PlaceKind(Model):
    name: str
    settlement: bool = False
    landmark: bool = False
    glyph: str = "site"


class WayKind(Model):
    name: str
    road: bool = False
    landmark: bool = False


class Country(Model):
    source: Credit
    terrain: dict[str, Terrain]
    places: dict[str, PlaceKind]
    ways: dict[str, WayKind]


class Switches(Model):
    weather: Literal["carry-over", "fresh", "daily"]
    dark_watch: bool
    lowest_check: Face
    six_holds_course: bool
    road_check: bool
    ground_check: bool = True
    failure_ends: Literal["all", "role"]


class Presets(Model):
    source: Credit
    presets: dict[str, Switches]
    wording: dict[str, dict[str, str]]


class ChecklistStep(Model):
    who: str
    does: str
    source: str = ""


class Procedures(Model):
    source: Credit
    procedures: dict[str, tuple[ChecklistStep, ...]]
    rulings: dict[str, str]
    credits: dict[str, str]


class Tone(Model):
    registers: dict[Register, Annotated[int, Field(ge=1)]] = Field(min_length=4)
    dangerous: tuple[int, ...]


class Scenes(Model):
    source: Credit
    costs: dict[RoleId, Annotated[tuple[Cost, ...], Field(min_length=6, max_length=6)]] = Field(min_length=4)
    tones: dict[str, Tone] = Field(min_length=1)


class Reaction(Model):
    lowest: int
    name: str


Banded = TypeVar("Banded", Score, Reaction)


def _row_for(number: int, rows: Iterable[Banded]) -> Banded:
    """Each row holds from its `lowest` up to the next row's, and the first holds below that too."""
    in_order = sorted(rows, key=lambda row: row.lowest)
    return next((row for row in reversed(in_order) if number >= row.lowest), in_order[0])


class Meetings(Model):
    source: Credit
    open_metres: Annotated[int, Field(ge=1)]
    close_metres: Annotated[int, Field(ge=1)]
    reactions: tuple[Reaction, ...] = Field(min_length=1)

    def reaction(self, total: int) -> str:
        return _row_for(total, self.reactions).name


class Forage(Model):
    source: Credit
    most_blocks: Annotated[int, Field(ge=0, le=3)]
    needs: dict[str, Annotated[dict[Season | Literal["usual"], int], Field(min_length=5)]]


class Rules(Model):
    """Every table in force, and the switches."""

    roles: Roles
    modifiers: Modifiers
    gear: Gear
    circumstances: Circumstances
    weather: Weathers
    climate: Climate
    climate_id: str
    season: Season | None = None  # the first, where the seasons turn
    turning: dict[Season, Climate] = {}  # where the weather turns with them
    tone: str = "mixed"
    course: Course
    day: DayTable
    country: Country
    presets: Presets
    procedures: Procedures
    scenes: Scenes
    meetings: Meetings
    forage: Forage
    preset: str
    switches: Switches
    house: tuple[str, ...] = ()  # the tables that the referee replaced

    @cached_property
    def role_modifiers(self) -> dict[str, Modifier]:
        ours = self.modifiers
        return ours.weather | ours.sight | self.circumstances.circumstances | self.gear.gear | ours.situation

    @cached_property
    def weathers(self) -> dict[str, Weather]:
        """The weathers of this climate, in the order of their rolls."""
        return {id: self.weather.weather[id] for _, id in sorted(self.climate.rolls.items())}

    def role(self, id: RoleId) -> Role:
        return self.roles.roles[id]

    def score_modifier(self, score: int) -> int:
        return _row_for(score, self.roles.scores).modifier

    def ground(self, terrain: str) -> str:
        """The terrain whose lists and prose serve this one."""
        return self.country.terrain[terrain].like or terrain

    def season_after(self, days: int) -> Season | None:
        if self.season is None:
            return self.climate.season
        return SEASONS[(SEASONS.index(self.season) + days // SEASON_DAYS) % len(SEASONS)]

    def climate_in(self, season: Season | None) -> Climate:
        return self.turning.get(season, self.climate) if season else self.climate

    def forage_needs(self, terrain: str, season: Season | None) -> int:
        """The face that finds food. Ground that the table does not know is barren."""
        needs = self.forage.needs.get(terrain) or self.forage.needs.get(self.ground(terrain))
        return needs[season or "usual"] if needs else 6
