"""How the keys and values of journey.toml may be typed, and their limits."""

import re
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    Field,
    model_validator,
)

from generator.plan.party import LONGEST_NAME
from generator.problems import plain
from generator.readers.parties.recruit import STAT_NAMES
from generator.rules.schema import Model

LONGEST_MOTIVE = 200  # letters in a want, a flaw or a bond
MOST_LISTED = 1000
MOST_RATIONS = 1_000_000
MOST_LETTERS = 20_000
_SYNONYMS = {"day": "days", "role": "roles", "system": "stats", "note": "notes"}
_SYNONYMS |= {name: stat for stat, name in STAT_NAMES.items()}


def key_spelling(written: str) -> str:
    """One spelling for all the ways of typing a key."""
    return _SYNONYMS.get(plain(written), plain(written))


def as_list(value: object) -> object:
    return value if isinstance(value, list) else [value]


def _split(value: object) -> object:
    return [word for word in value.split(",") if word.strip()] if isinstance(value, str) else as_list(value)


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
Texts = Annotated[tuple[str, ...], Field(max_length=MOST_LISTED), BeforeValidator(as_list)]
Where = Annotated[str, BeforeValidator(_hex)]
Places = Annotated[tuple[Where, ...], Field(max_length=MOST_LISTED), BeforeValidator(as_list)]
Trail = Annotated[tuple[Where, ...], Field(max_length=MOST_LISTED), BeforeValidator(_split)]
Name = Annotated[str, Field(min_length=1, max_length=LONGEST_NAME), AfterValidator(_one_line)]
Motive = Annotated[str, Field(max_length=LONGEST_MOTIVE), AfterValidator(_one_line)]
Paragraphs = Annotated[str, Field(max_length=MOST_LETTERS), AfterValidator(_paragraphs)]
Whole = BeforeValidator(_number)
Count = Annotated[int, Field(ge=0, le=MOST_RATIONS), Whole]
Days = Annotated[tuple[Annotated[int, Field(ge=1), Whole], ...], BeforeValidator(as_list)]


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
