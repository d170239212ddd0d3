"""The screen's reference for the day: its blocks, encounters, searching, and the price of an event."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from generator.documents.common.labelled import LabelledText
from generator.land.stocking.wilds import NIGHT_SHIFT
from generator.press.formatting import in_runs
from generator.rules.book import ROLES, Cost, Light, RoleId, Rules
from generator.rules.casing import mid_sentence

_LIGHT_MODIFIERS = {"dusk": "low-light", "dark": "darkness"}


@dataclass(frozen=True)
class BlockHours:
    name: str
    hour: str
    light: str
    weather: str  # whether it is rolled


@dataclass(frozen=True)
class EventPrice:
    """The faces of a d6 that cost a role each thing."""

    role: str
    delay: str
    food: str


@dataclass(frozen=True)
class DayReference:
    blocks: Sequence[BlockHours]
    dark_watch: bool
    least_rest: int
    search_needs: int
    encounter_faces: Sequence[str]
    sign_faces: Sequence[str]
    spoor_days: int
    night_shift: int
    open_metres: int
    close_metres: int
    reactions: Sequence[LabelledText]  # each run of totals, and its name
    prices: Sequence[EventPrice]


def day_reference(rules: Rules) -> DayReference:
    day = rules.day
    return DayReference(
        blocks=[
            BlockHours(block.name, block.hour, _light(block.light, rules), _weather(number, block.light, rules))
            for number, block in enumerate(day.blocks, 1)
        ],
        dark_watch=rules.switches.dark_watch,
        least_rest=day.least_rest,
        search_needs=day.search_needs,
        encounter_faces=[str(face) for face in day.encounter],
        sign_faces=[str(face) for face in day.sign],
        spoor_days=day.spoor_days,
        night_shift=NIGHT_SHIFT,
        open_metres=rules.meetings.open_metres,
        close_metres=rules.meetings.close_metres,
        reactions=list(_reactions(rules)),
        prices=[
            EventPrice(rules.role(role).name, _faces(rules, role, "delay"), _faces(rules, role, "food"))
            for role in ROLES
        ],
    )


def _light(light: Light, rules: Rules) -> str:
    if light not in _LIGHT_MODIFIERS:
        return "daylight"
    return mid_sentence(rules.role_modifiers[_LIGHT_MODIFIERS[light]].name)


def _weather(number: int, light: Light, rules: Rules) -> str:
    if number > 1 and rules.switches.weather == "daily":
        return "The weather holds"
    if number == 1 or light == "day":
        return "Roll the weather"
    return "Roll it only if marching"


def _reactions(rules: Rules) -> Iterator[LabelledText]:
    totals: dict[str, list[int]] = {}
    for total in range(2, 13):
        totals.setdefault(rules.meetings.reaction(total), []).append(total)
    return (LabelledText(in_runs(them), name) for name, them in totals.items())


def _faces(rules: Rules, role: RoleId, price: Cost) -> str:
    return in_runs(face for face, cost in enumerate(rules.scenes.costs[role], 1) if cost == price)
