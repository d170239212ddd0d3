"""The shape of journey.toml. A key that is left out is None, and takes its default from the Plan."""

from contextlib import suppress
from typing import Annotated, Any

from pydantic import (
    BeforeValidator,
    Field,
    ValidationError,
    field_validator,
    model_validator,
)

from generator.plan.plan import MOST_DAYS
from generator.plan.values import (
    MOST_LISTED,
    Count,
    Days,
    Motive,
    Name,
    Paragraphs,
    Places,
    Section,
    Texts,
    Trail,
    Where,
    Whole,
    Words,
    as_list,
    key_spelling,
)
from generator.problems import Report, WaybookError
from generator.readers.parties.recruit import MOST_CHARACTERS
from generator.rules.book import Face
from generator.rules.schema import report_errors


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
    house: Texts | None = None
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
    spoor: str | None = Field(None, description="if fresh, its No. or name")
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
    where: Texts = ()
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
    party: Annotated[tuple[Member, ...], BeforeValidator(as_list)] = ()
    places: Annotated[tuple[NewPlace, ...], Field(max_length=MOST_LISTED), BeforeValidator(as_list)] = ()
    followers: (
        Annotated[tuple[NewFollower, ...], Field(max_length=MOST_CHARACTERS), BeforeValidator(as_list)] | None
    ) = None
    orders: Annotated[tuple[Order, ...], BeforeValidator(as_list)] | None = None
    tables: Annotated[tuple[OwnTable, ...], BeforeValidator(as_list)] | None = None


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
