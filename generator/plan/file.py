"""The shape of journey.toml. A key that is left out is None, and takes its default from the Plan."""

from contextlib import suppress
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from generator.plan.party import STAT_NAMES
from generator.plan.plan import MOST_DAYS
from generator.problems import Report, plain
from generator.rules.book import Face
from generator.rules.schema import Model, report_errors


def _listed(value: object) -> object:
    return value if isinstance(value, list) else [value]


def _split(value: object) -> object:
    return [word for word in value.split(",") if word.strip()] if isinstance(value, str) else _listed(value)


Words = Annotated[tuple[str, ...], BeforeValidator(_split)]
Places = Annotated[tuple[str, ...], BeforeValidator(_listed), Field(max_length=1000)]
Day = Annotated[int, Field(ge=1)]
Count = Annotated[int, Field(ge=0, le=1_000_000)]


class Section(Model):
    model_config = ConfigDict(coerce_numbers_to_str=True, str_strip_whitespace=True)
    synonyms: ClassVar[dict[str, str]] = {}

    @model_validator(mode="before")
    @classmethod
    def _respell(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        keys = {plain(key): key for key in cls.model_fields} | cls.synonyms
        respelt = {keys.get(plain(key), key): value for key, value in data.items()}
        if len(respelt) < len(data):
            raise ValueError("One key is given twice, in two spellings: remove one")
        return respelt


class Route(Section):
    map: str | None = None
    pointy: bool | None = None
    shifted: str | None = None
    stops: Places | None = None
    warned: Places | None = None
    pace: Annotated[int, Field(ge=1, le=4)] | None = None


class Outfit(Section):
    chart: str | None = None
    gear: Words | None = None
    prepared: Words | None = None
    rations: Count | None = None


class World(Section):
    circumstances: Words | None = None
    climate: str | None = None
    land: str | None = None


class RuleChoices(Section):
    preset: str | None = None
    house: Places = ()
    weather: str | None = None
    dark_watch: bool | None = None
    lowest_check: Face | None = None
    six_holds_course: bool | None = None
    road_check: bool | None = None
    failure_ends: str | None = None


class Now(Section):
    hex: str | None = None
    believed_hex: str | None = None
    rations: Count | None = None


class NewPlace(Section):
    name: Annotated[str, Field(max_length=120)] = ""
    hex: str = ""
    kind: str = "site"


class Order(Section):
    synonyms = {"day": "days"}
    days: Annotated[tuple[Day, ...], BeforeValidator(_listed)] | None = None
    do: str | None = None
    blocks: Words | None = None
    push: Words | None = None
    day_watch: bool | None = None


class OwnTable(Section):
    file: str = ""
    table: str = ""
    use: Words = ()
    where: Places = ()
    mode: str = "add"
    dice: str = ""


Text = str  # a member has a field named `str`, which hides the type


class Member(Section):
    synonyms = {"role": "roles", "system": "stats"} | {name: stat for stat, name in STAT_NAMES.items()}
    file: Text = ""
    name: Text = ""
    roles: Words = ()
    pronouns: Text = ""
    geography: Text = ""
    stats: Text = ""
    str: Text = ""
    dex: Text = ""
    con: Text = ""
    int: Text = ""
    wis: Text = ""
    cha: Text = ""


class JourneyFile(Section):
    title: Annotated[str, Field(min_length=1, max_length=120)] | None = None
    seed: Annotated[str, Field(min_length=1, max_length=60)] | None = None
    days: Annotated[int, Field(ge=1, le=MOST_DAYS)] | None = None
    route: Route = Route()
    outfit: Outfit = Outfit()
    world: World = World()
    rules: RuleChoices = RuleChoices()
    now: Now = Now()
    party: Annotated[tuple[Member, ...], BeforeValidator(_listed)] = ()
    places: Annotated[tuple[NewPlace, ...], BeforeValidator(_listed), Field(max_length=1000)] = ()
    orders: Annotated[tuple[Order, ...], BeforeValidator(_listed)] | None = None
    tables: Annotated[tuple[OwnTable, ...], BeforeValidator(_listed)] | None = None


def read_journey_file(data: dict[str, Any], report: Report) -> JourneyFile:
    """What can be understood of the file. Faulty keys are reported and dropped, so that checking can go on."""
    try:
        return JourneyFile.model_validate(data)
    except ValidationError as error:
        report_errors(JourneyFile, error, report)
        for detail in error.errors():
            _drop(data, detail["loc"])
    with suppress(ValidationError):
        return JourneyFile.model_validate(data)
    report.stop_if_any()
    raise AssertionError("a file that fails validation has problems")


def _drop(data: Any, path: tuple[int | str, ...]) -> bool:
    """Remove the deepest key on the path, and say whether there was one."""
    if path and isinstance(data, list) and isinstance(path[0], int):
        return _drop(data[path[0]], path[1:])
    if not path or not isinstance(data, dict):
        return False
    for key in [key for key in data if plain(key) == plain(str(path[0]))]:
        if not _drop(data[key], path[1:]):
            del data[key]
    return True
