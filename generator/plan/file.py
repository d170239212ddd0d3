"""The shape of journey.toml. A key that is left out is None, and takes its default from the Plan."""

import re
from contextlib import suppress
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    field_validator,
    model_validator,
)

from generator.plan.party import LONGEST_NAME
from generator.plan.plan import MOST_DAYS
from generator.problems import Report, WaybookError, plain
from generator.readers.parties.recruit import MOST_CHARACTERS, STAT_NAMES
from generator.rules.book import Face
from generator.rules.schema import Model, report_errors

LONGEST_MOTIVE = 200  # letters in a want, a flaw or a bond
MOST_LISTED = 1000
MOST_RATIONS = 1_000_000
MOST_LETTERS = 20_000
_SYNONYMS = {"day": "days", "role": "roles", "system": "stats", "note": "notes"}
_SYNONYMS |= {name: stat for stat, name in STAT_NAMES.items()}


def key_spelling(written: str) -> str:
    """One spelling for all the ways of typing a key."""
    return _SYNONYMS.get(plain(written), plain(written))


def _listed(value: object) -> object:
    return value if isinstance(value, list) else [value]


def _split(value: object) -> object:
    return [word for word in value.split(",") if word.strip()] if isinstance(value, str) else _listed(value)


def _number(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("It should be a whole number")
    return value


def _hex(value: object) -> object:
    if isinstance(value, float):  # 3.10 would pass for 03.01
        raise ValueError('Put a hex number in quotes, as "03.10"')
    return value


def _one_line(text: str) -> str:
    if re.search(r"[\x00-\x1f\x7f-\x9f]", line := " ".join(text.split())):
        raise ValueError("Remove its control characters")
    return line


def _paragraphs(text: str) -> str:
    return "\n".join(_one_line(part) for part in re.split(r"\n\s*\n", text) if part.strip())


Words = Annotated[tuple[str, ...], BeforeValidator(_split)]
Names = Annotated[tuple[str, ...], Field(max_length=MOST_LISTED), BeforeValidator(_listed)]
Where = Annotated[str, BeforeValidator(_hex)]
Places = Annotated[tuple[Where, ...], Field(max_length=MOST_LISTED), BeforeValidator(_listed)]
Trail = Annotated[tuple[Where, ...], Field(max_length=MOST_LISTED), BeforeValidator(_split)]
Name = Annotated[str, Field(min_length=1, max_length=LONGEST_NAME), AfterValidator(_one_line)]
Motive = Annotated[str, Field(max_length=LONGEST_MOTIVE), AfterValidator(_one_line)]
Paragraphs = Annotated[str, Field(max_length=MOST_LETTERS), AfterValidator(_paragraphs)]
Whole = BeforeValidator(_number)
Count = Annotated[int, Field(ge=0, le=MOST_RATIONS), Whole]
Days = Annotated[tuple[Annotated[int, Field(ge=1), Whole], ...], BeforeValidator(_listed)]


class Section(Model):
    model_config = ConfigDict(coerce_numbers_to_str=True, str_strip_whitespace=True, str_min_length=1)

    @model_validator(mode="before")
    @classmethod
    def _respell(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        keys = {key_spelling(key): key for key in cls.model_fields}
        respelt = {keys.get(key_spelling(key), key): value for key, value in data.items()}
        if len(respelt) < len(data):
            raise ValueError("One key is given twice, in two spellings: remove one")
        return respelt


class Route(Section):
    map: str | None = None
    key: str | None = None
    pointy: bool | None = None
    shifted: str | None = None
    stops: Places | None = None
    warned: Places | None = None
    pace: Annotated[int, Field(ge=1, le=4), Whole] | None = None
    keep_lakes: bool = False


class Outfit(Section):
    chart: str | None = None
    gear: Words | None = None
    prepared: Words | None = None
    rations: Count | None = None


class World(Section):
    circumstances: Words | None = None
    climate: str | None = None
    season: str | None = None
    tone: str | None = None
    land: str | None = None


class RuleChoices(Section):
    preset: str | None = None
    house: Names | None = None
    weather: str | None = None
    dark_watch: bool | None = None
    lowest_check: Annotated[Face, Whole] | None = None
    six_holds_course: bool | None = None
    road_check: bool | None = None
    ground_check: bool | None = None
    failure_ends: str | None = None


class Now(Section):
    """What the table did. The form that ends the day sheets is made from these keys and their descriptions."""

    day: Annotated[int, Field(ge=1), Whole] | None = Field(None, description="the first not yet played")
    hex: Where | None = Field(None, description="where they truly are")
    believed_hex: Where | None = Field(None, description="only if they are lost")
    rations: Count | None = Field(None, description="left, for the whole party")
    chart: str | None = Field(None, description="none, regional or good")
    block_owed: bool | None = Field(None, description="true, if a delay is unpaid")
    visited: Trail | None = Field(None, description="every hex that they truly entered, in order")
    found: Trail | None = Field(None, description="the hex of each search that found something")
    prepared: Words | None = Field(None, description="roles still prepared")
    advantage: bool | None = Field(None, description="true, if they still have it")
    spent: Words | None = Field(None, description="gear, such as rumours")
    landmarks: Trail | None = Field(None, description="hexes with a new one")
    spoor: str | None = Field(None, description="if fresh, its row’s name")
    spoor_to_day: Annotated[int, Field(ge=1), Whole] | None = Field(None, description="the last that it is fresh")

    @field_validator(
        *("day", "hex", "believed_hex", "rations", "chart", "block_owed", "advantage", "spoor", "spoor_to_day"),
        mode="before",
    )
    @classmethod
    def _blank(cls, value: object) -> object:
        """A blank of the form may be typed as it stands."""
        return None if isinstance(value, str) and not value.strip() else value


class NewPlace(Section):
    name: Name = ""
    hex: Where = ""
    kind: str = ""
    notes: Paragraphs = ""
    seen: Paragraphs = ""
    hidden: bool | None = None
    on_top: bool = False


class NewFollower(Section):
    name: Name = "A follower"
    eats: Annotated[int, Field(ge=0, le=100), Whole] = 1

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, data: Any) -> Any:
        return {"name": data} if isinstance(data, str) else data


class Order(Section):
    days: Days | None = None
    do: str | None = None
    blocks: Words | None = None
    push: Words | None = None
    day_watch: bool | None = None


class OwnTable(Section):
    file: str = ""
    table: str = ""
    column: str = ""
    use: Words = ()
    where: Names = ()
    when: str = ""
    mode: str = ""
    dice: str = ""


Text = str  # a member has a field named `str`, which hides the type


class Member(Section):
    file: Text = ""
    name: Text = ""
    roles: Words = ()
    pronouns: Text = ""
    geography: Text = ""
    want: Motive = ""
    flaw: Motive = ""
    bond: Motive = ""
    traits: Words = ()
    stats: Text = ""
    str: Text = ""
    dex: Text = ""
    con: Text = ""
    int: Text = ""
    wis: Text = ""
    cha: Text = ""


class JourneyFile(Section):
    title: Name | None = None
    seed: Name | None = None
    days: Annotated[int, Field(ge=1, le=MOST_DAYS), Whole] | None = None
    route: Route = Route()
    outfit: Outfit = Outfit()
    world: World = World()
    rules: RuleChoices = RuleChoices()
    now: Now = Now()
    party: Annotated[tuple[Member, ...], BeforeValidator(_listed)] = ()
    places: Annotated[tuple[NewPlace, ...], Field(max_length=MOST_LISTED), BeforeValidator(_listed)] = ()
    followers: (
        Annotated[tuple[NewFollower, ...], Field(max_length=MOST_CHARACTERS), BeforeValidator(_listed)] | None
    ) = None
    orders: Annotated[tuple[Order, ...], BeforeValidator(_listed)] | None = None
    tables: Annotated[tuple[OwnTable, ...], BeforeValidator(_listed)] | None = None


def parse_journey(data: dict[str, Any], report: Report) -> JourneyFile:
    """What can be understood of the file. Faulty keys are reported and dropped, so that checking can go on."""
    try:
        return JourneyFile.model_validate(data)
    except ValidationError as error:
        report_errors(JourneyFile, error, report)
        for detail in error.errors():
            drop_key(data, detail["loc"])
    with suppress(ValidationError):
        return JourneyFile.model_validate(data)
    raise WaybookError(*report.problems)


def drop_key(data: Any, path: tuple[int | str, ...]) -> bool:
    """Remove the deepest key on the path, and say whether there was one."""
    if path and isinstance(path[0], int):
        return drop_key(data[path[0]] if isinstance(data, list) else data, path[1:])
    if not path or not isinstance(data, dict):
        return False
    for key in [key for key in data if key_spelling(key) == key_spelling(str(path[0]))]:
        if not drop_key(data[key], path[1:]):
            del data[key]
    return True
