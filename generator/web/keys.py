"""A journey file's data as it was typed, before anything is checked."""

from collections.abc import Mapping
from copy import deepcopy
from typing import Any

from generator.plan.file import JourneyFile, parse_journey
from generator.plan.values import key_spelling
from generator.problems import KeyPath, Report, WaybookError


def path_of(name: str) -> KeyPath:
    """("party", 1, "dex") for a field called `party.1.dex`."""
    return tuple(int(part[:9]) if part.isdecimal() else part for part in name.split(".") if part)


def as_spelt(table: Mapping[str, Any], key: str) -> str:
    """The table's own spelling of a key, if it has the key."""
    return next((written for written in table if key_spelling(written) == key_spelling(key)), key)


def listed(value: Any) -> list[Any]:
    """A list of one needs no brackets."""
    if value is None:
        return []
    return value if isinstance(value, list) else [value]


def value_at(data: Any, path: KeyPath) -> Any:
    for part in path:
        if isinstance(part, int):
            data = next(iter(listed(data)[part:]), None)
        elif isinstance(data, Mapping):
            data = data.get(as_spelt(data, part))
        elif part != "name":  # a follower may be only a name
            return None
    return data


def understood(data: Mapping[str, Any]) -> JourneyFile:
    """As much of the file as has the right shape."""
    try:
        return parse_journey(deepcopy(dict(data)), Report())
    except WaybookError:
        return JourneyFile()
