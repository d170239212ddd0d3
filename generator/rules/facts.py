"""What is true of a moment, as the tags that a row's `needs` ask about. docs/reference/writing.md lists them."""

from collections.abc import Collection, Iterable
from enum import StrEnum
from functools import cache, lru_cache
from typing import NamedTuple

from generator.rules.book import LIGHTS, SEASONS, Light, Rules, Season

LOW_FOOD_DAYS = 2
Tags = frozenset[str]


class Tag(StrEnum):
    """The tags that are Waybook's own. The ids of terrain, weather, gear and circumstances are tags too."""

    RIVER = "river"
    SHORE = "shore"
    SETTLEMENT = "settlement"
    SETTLED = "settled"
    WILD = "wild"
    ROAD = "road"
    SEVERE = "severe"
    FOUL = "foul"
    ARID = "arid"
    TROPICAL = "tropical"
    ALONE = "alone"
    COMPANY = "company"
    MOVING = "moving"
    RESTING = "resting"
    CHART = "chart"
    FED = "fed"
    LOW_FOOD = "low-food"
    HUNGRY = "hungry"


class Ground(NamedTuple):
    """What anyone standing in a hex can see of it."""

    terrain: str
    river: bool
    shore: bool
    settlement: bool
    settled: bool  # in or next to a settlement
    wild: bool  # no settlement within two hexes, and no road within one


class Situation(NamedTuple):
    ground: Ground
    season: Season | None
    weather: str
    light: Light
    moving: bool
    on_road: bool
    has_chart: bool
    rations: int
    hungry: bool


class Facts:
    """Turns one party's situations into tags."""

    def __init__(
        self, rules: Rules, travellers: int, mouths: int, gear: Iterable[str], circumstances: Iterable[str]
    ) -> None:
        self._rules = rules
        self._mouths = mouths
        self.of_party: Tags = frozenset((Tag.ALONE if travellers == 1 else Tag.COMPANY, *gear, *circumstances))
        self.severe = frozenset((Tag.SEVERE, *(id for id, kind in rules.weather.weather.items() if kind.event)))
        self.of = lru_cache(maxsize=4096)(self._of)

    def of_weather(self, id: str) -> Tags:
        weather = self._rules.weather.weather[id]
        tags = {id, *weather.tags}
        if weather.bad:
            tags.add(Tag.FOUL)
        if weather.event:
            tags.add(Tag.SEVERE)
        return frozenset(tags)

    def _of(self, now: Situation) -> Tags:
        tags = {now.light, Tag.MOVING if now.moving else Tag.RESTING, *season_tags(self._rules, now.season)}
        if now.on_road:
            tags.add(Tag.ROAD)
        if now.has_chart:
            tags.add(Tag.CHART)
        if now.rations > 0:
            tags.add(Tag.FED)
        if 0 < now.rations <= LOW_FOOD_DAYS * self._mouths:
            tags.add(Tag.LOW_FOOD)
        if now.rations == 0 and now.hungry:
            tags.add(Tag.HUNGRY)
        return self.of_party.union(tags, ground_tags(now.ground, self._rules), self.of_weather(now.weather))


def ground_tags(ground: Ground, rules: Rules) -> Tags:
    tags = {ground.terrain, rules.ground(ground.terrain)}
    if ground.river:
        tags.add(Tag.RIVER)
    if ground.shore:
        tags.add(Tag.SHORE)
    if ground.settlement:
        tags.add(Tag.SETTLEMENT)
    if ground.settled:
        tags.add(Tag.SETTLED)
    if ground.wild:
        tags.add(Tag.WILD)
    return frozenset(tags)


def season_tags(rules: Rules, season: Season | None) -> Tags:
    tags = rules.climate_in(season).tags
    return frozenset((*tags, season) if season else tags)


def lasting_tags(rules: Rules) -> Tags:
    """What is true of the whole land all year."""
    return frozenset((Tag.ARID, Tag.TROPICAL)).intersection(rules.climate.tags)


def place_tags(rules: Rules) -> set[str]:
    """The tags that can be asked of a place or a power."""
    of_ground = (Tag.RIVER, Tag.SHORE, Tag.SETTLEMENT, Tag.SETTLED, Tag.WILD)
    return {*rules.country.terrain, *of_ground, Tag.ARID, Tag.TROPICAL}


def find_tags(rules: Rules) -> set[str]:
    return {*place_tags(rules), *SEASONS, *rules.circumstances.circumstances}


def encounter_tags(rules: Rules) -> set[str]:
    return {*find_tags(rules), *LIGHTS}


def region_tag(name: str) -> str:
    """How a referee's table names the region that it serves."""
    return f"region:{name}"


def moment_tags(rules: Rules) -> set[str]:
    """Every tag that can be true of a moment."""
    weathers = rules.weather.weather
    kinds_of_weather = {tag for weather in weathers.values() for tag in weather.tags}
    ids = (*rules.country.terrain, *weathers, *rules.gear.gear, *rules.circumstances.circumstances)
    return {*Tag, *LIGHTS, *SEASONS, *kinds_of_weather, *rules.climate.tags, *ids}


def fits(needs: Iterable[str], tags: Collection[str]) -> bool:
    """Whether every need is met. `a|b` is either, and `!a|b` is neither."""
    for need in needs:
        negated, wanted = read_need(need)
        if wanted.isdisjoint(tags) != negated:
            return False
    return True


def could_fit(needs: Iterable[str], tags: Collection[str], unknown: Collection[str]) -> bool:
    """Whether the needs might be met, where it is not yet known which of some tags are true."""
    for need in needs:
        negated, wanted = read_need(need)
        if not fits([need], tags) and (negated or wanted.isdisjoint(unknown)):
            return False
    return True


def asks_for(needs: Iterable[str], tags: Collection[str]) -> bool:
    """Whether some need can be met only by one of these tags."""
    return any(not negated and wanted.issubset(tags) for negated, wanted in map(read_need, needs))


@cache
def read_need(need: str) -> tuple[bool, Tags]:
    """Whether a need is negated, and the tags that it names."""
    return need.startswith("!"), frozenset(need.removeprefix("!").split("|"))
