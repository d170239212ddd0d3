"""The rows of prose: events, encounters and finds, places and powers. docs/reference/writing.md has their keys."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BeforeValidator, ConfigDict, Field, SerializerFunctionWrapHandler, model_serializer

from generator.rules.book import Cost, Credit, Register
from generator.rules.phrasing import capital
from generator.rules.schema import DiceText, Model

Danger = Literal["harmless", "risky", "deadly"]
PowerKind = Literal["band", "beast", "cult", "lord"]
Thing = Literal["rope", "lantern", "salve", "brandy", "silver", "charm", "horn", "axe", "cloak", "salt"]
Trait = Literal[
    "proud", "curious", "kind", "greedy", "rash", "wary", "devout", "stubborn", "merry", "homesick", "honest", "sly"
]
Parts = Mapping[str, str]  # what goes into a row's own slots: a variant, and people's names
_PART = re.compile(r"\{(\w+)\}")


class Prose(Model):
    """Most keys of a row are left out of its table, and so they are of a record."""

    model_config = ConfigDict(serialize_by_alias=True)

    @model_serializer(mode="wrap")
    def _only_what_is_given(self, serialize: SerializerFunctionWrapHandler) -> dict[str, Any]:
        return {key: value for key, value in serialize(self).items() if value}


class Outcome(Prose):
    then: str
    hurts: int = 0
    favours: int = 0
    gains: Thing | None = None
    loses: bool = False
    later: "Outcome | None" = None
    needs: tuple[str, ...] = ()  # of the morning on which a `later` is read


class Option(Outcome):
    do: str
    failed: Outcome | None = None  # with this, it is a d6 against the traveller's skill
    uses: Thing | None = None
    spends: Thing | Literal["favour"] | None = None
    trait: Trait | None = None


class Scene(Prose):
    """Text that may bring the day its prompt and its choice."""

    text: str = ""
    needs: tuple[str, ...] = ()
    prompt: str = ""
    choice: str = ""
    options: tuple[Option, ...] = ()


class Row(Scene):
    id: str = ""
    text: Annotated[str, Field(min_length=1)]
    name: str = ""
    gist: str = ""  # of a small event, which has no name: a few words for the log's line of what happens
    tone: Register | None = Field(default=None, alias="register")  # pydantic's models have a `register` of their own
    variants: tuple[dict[str, str], ...] = ()
    again: str = ""
    cost: str = ""
    chance: str = ""
    echo: str = ""
    delay: bool = False
    rations: int = 0
    gain: bool = False
    # Of an encounter.
    night: str = ""
    sign: str = ""
    number: Annotated[DiceText, BeforeValidator(str)] = ""
    danger: Danger | None = None
    like: str = ""
    doing: str = ""
    wants: str = ""
    folk: bool = False
    # Of a referee's roll table.
    secret: str = ""  # a note for the referee's pages alone
    ranges: tuple[tuple[int, int], ...] = ()  # the totals that pick it, in a table with dice of its own

    @property
    def price(self) -> Cost:
        if self.delay:
            return "delay"
        return "food" if self.rations < 0 else "none"

    @property
    def dangerous(self) -> bool:
        return self.danger in ("risky", "deadly")

    def wording(self, telling: int, dark: bool = False) -> str:
        """The text for a row that has come so many times before."""
        if telling % 2:
            return self.again or self.text
        if dark:
            return self.night or self.text
        return self.text


class PlaceRow(Prose):
    id: str = ""
    tone: Register | None = Field(default=None, alias="register")
    needs: tuple[str, ...] = ()
    variants: tuple[dict[str, str], ...] = ()
    seen: Annotated[str, Field(min_length=1)]
    who: str = ""
    secret: str = ""
    link: str = ""
    link_to: tuple[str, ...] = ()
    offers: str = ""
    rumour: str = ""
    lie: str = ""
    truth: str = ""


class PowerRow(Prose):
    id: str
    kind: PowerKind
    name: Annotated[str, Field(min_length=1)]
    tone: Register | None = Field(default=None, alias="register")
    needs: tuple[str, ...] = ()
    variants: tuple[dict[str, str], ...] = ()
    leader: str = ""
    aim: str = ""
    quarrel: str = ""
    signs: str = ""
    seat_kinds: tuple[str, ...] = Field(min_length=1)
    seat: PlaceRow
    agents: Row


class PlaceTable(Model):
    source: Credit
    rows: tuple[PlaceRow, ...] = Field(min_length=1)


class PowerTable(Model):
    source: Credit
    rows: tuple[PowerRow, ...] = ()


AnyRow = TypeVar("AnyRow", Row, PlaceRow, PowerRow)


def dressed(row: AnyRow, parts: Parts) -> AnyRow:
    """The row with these of its slots filled in all its texts. Its other slots stay open."""
    made: AnyRow = _dress(row, parts)
    return made.model_copy(update={"variants": ()}) if made.variants else made


def with_parts(text: str, parts: Parts) -> str:
    def part(slot: re.Match[str]) -> str:
        words = parts.get(slot[1].lower())
        if words is None:
            return slot[0]
        opens = slot.start() == 0 and text.endswith((".", "?", "!", "”"))
        return capital(words) if opens or slot[1][0].isupper() else words

    return text if parts.keys().isdisjoint(_slots_in(text)) else _PART.sub(part, text)


@lru_cache(maxsize=16_384)
def _slots_in(text: str) -> tuple[str, ...]:
    return tuple(slot.lower() for slot in _PART.findall(text))


def _dress(value: Any, parts: Parts) -> Any:
    """What has none of the slots is shared, and not copied: a long journey keeps thousands of scenes."""
    if isinstance(value, str):
        return with_parts(value, parts)
    if isinstance(value, tuple):
        return tuple(_dress(item, parts) for item in value)
    if isinstance(value, Prose):
        fields = vars(value).items()
        changed = {key: new for key, old in fields if old and key != "variants" and (new := _dress(old, parts)) != old}
        return value.model_copy(update=changed) if changed else value
    return value
