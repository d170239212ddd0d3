"""Gives a chapter its errand, and ties that to the country's places and powers."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import partial

from generator.hexes import Hex
from generator.land.stocking.stocker import Stocker
from generator.rules.facts import fits
from generator.rules.lore import Episode, Errand
from generator.rules.rows import PowerKind
from generator.story.arcs.chapters import last_stop
from generator.story.arcs.spacing import best_suited, shuffled_by_tone, unsuited
from generator.story.arcs.staging import Staging, staged_arc
from generator.story.desk import Desk
from generator.story.moments.kinds import Departed, KnownDay, Reached, Stayed

# For a country that has no power of the kind, and a start or a neighbourhood that has no place.
_NAMELESS: dict[PowerKind, str] = {
    "band": "the road gangs",
    "beast": "the beast of these parts",
    "cult": "the brethren",
    "lord": "the lord of these parts",
}
_INTRODUCTIONS: dict[PowerKind, str] = {
    "band": "an armed band of these parts",
    "beast": "the terror of these parts",
    "cult": "a sect of these parts",
    "lord": "a great name in these parts",
}
_POWER = re.compile(r"(\{[Pp]ower\})([,.:;?!]?)(?!’)")
_NO_HOME = "a spot near by"
_NO_HOME_AFTERWARD = "where it all began"
_NO_TOWN = "the market town"


@dataclass(frozen=True)
class ErrandPlan:
    id: str
    title: str
    burden: str
    asking: str  # what comes of asking after it in a settlement
    reason: Staging
    middle: Sequence[Staging]
    reckoning: Staging
    goal: Reached | None  # where the reckoning is, if it is bound to a place


@dataclass(frozen=True)
class ErrandSetting:
    day: int
    start: Hex
    home: str
    goal: Reached | None
    town: str
    acts: int  # between its reason and its reckoning
    misfits: Callable[[Errand], int]  # how many of its scenes would have nowhere that suits them


def plan_errand(days: Sequence[KnownDay], home: str, who: str, stocker: Stocker, desk: Desk) -> ErrandPlan:
    first = days[0]
    goal = _goal(days)
    visited = {first.dawn_hex, *(it.hex for day in days for it in day.moments if isinstance(it, Reached))}
    town = town_near(days[len(days) // 2].dawn_hex, visited, desk)
    misfits = partial(_misfits, days=days, goal=goal)
    setting = ErrandSetting(first.number, first.dawn_hex, home, goal, town, _acts_in(len(days)), misfits)
    return errand_for(setting, who, stocker, desk)


def errand_for(setting: ErrandSetting, who: str, stocker: Stocker, desk: Desk) -> ErrandPlan:
    goal = setting.goal
    powers = _powers_near(setting.start, stocker)
    errand = _choose(setting, powers, desk)
    kind = next((kind for kind in powers if kind in errand.powers), errand.powers[0])
    names = {
        "home": setting.home or _NO_HOME,
        "goal": goal.name if goal else "",
        "power": powers.get(kind, _NAMELESS[kind]),
        "town": setting.town,
    }
    scenes = [errand.reason, *middle_of(errand, setting.acts), errand.reckoning]
    is_named = any(_POWER.search(scene.text) for scene in scenes)
    if is_named and kind in powers and desk.ledger.is_fresh(powers[kind], setting.day):
        scenes = _introducing(_INTRODUCTIONS[kind], scenes)
        desk.ledger.spend(powers[kind], setting.day)
    reason, *middle, reckoning = staged_arc(errand.id, scenes, who, names, setting.day, desk)
    if not setting.home:
        *middle, reckoning = (replace(it, names=names | {"home": _NO_HOME_AFTERWARD}) for it in (*middle, reckoning))
    most = sum(max(upshot.headway for upshot in staging.episode.upshots) for staging in (reason, *middle))
    reckoning = replace(reckoning, headway_needed=min(most, max(2, most - 1)))
    return ErrandPlan(
        errand.id, errand.name, errand.burden, errand.asking, reason, middle, reckoning, goal if errand.bound else None
    )


def place_at_dawn(day: KnownDay) -> str:
    return next((moment.place for moment in day.moments if isinstance(moment, Departed | Stayed)), "")


def middle_days(days: Sequence[KnownDay], wanted: int) -> Sequence[KnownDay]:
    """The first day follows the opening and the last leads to the reckoning, so both are spared if they can be."""
    if len(days) >= wanted + 2:
        return days[1:-1]
    return days[-wanted:]


def _goal(days: Sequence[KnownDay]) -> Reached | None:
    """The stop at which the chapter ends, unless the party has been there already in the course of it."""
    stop = last_stop(days[-1])
    visits = [moment.hex for day in days for moment in day.moments if isinstance(moment, Reached)]
    return stop if stop and [days[0].dawn_hex, *visits].count(stop.hex) == 1 else None


def _choose(setting: ErrandSetting, powers: dict[PowerKind, str], desk: Desk) -> Errand:
    day = setting.day
    errands = [errand for errand in desk.lore.errands if errand.bound == bool(setting.goal)]
    errands = errands or [errand for errand in desk.lore.errands if not errand.bound]
    deck = shuffled_by_tone(errands, f"errands {day}", desk)
    deck.sort(key=lambda errand: powers.keys().isdisjoint(errand.powers))
    return best_suited(deck, setting.misfits, day, desk)


def _misfits(errand: Errand, days: Sequence[KnownDay], goal: Reached | None) -> int:
    middle = middle_of(errand, _acts_in(len(days)))
    ends = (
        fits(errand.reason.needs, days[0].morning),
        fits(errand.reckoning.needs, goal.facts if goal else days[-1].evening),
    )
    return ends.count(False) + unsuited(middle, middle_days(days, len(middle)))


def _acts_in(days: int) -> int:
    """A short chapter leaves room for the journey itself."""
    if days <= 2:
        return 1
    return 2 if days <= 7 else 3


def middle_of(errand: Errand, acts: int) -> list[Episode]:
    return {1: [errand.turn], 2: [errand.turn, errand.trial], 3: [errand.trouble, errand.turn, errand.trial]}[acts]


def _introducing(power: str, scenes: list[Episode]) -> list[Episode]:
    """The first mention of the power says what it is."""
    for index, scene in enumerate(scenes):
        text = _POWER.sub(lambda found: f"{found[1]}, {power}{found[2] or ','}", scene.text, count=1)
        if text != scene.text:
            return [*scenes[:index], scene.model_copy(update={"text": text}), *scenes[index + 1 :]]
    return scenes


def _powers_near(hex: Hex, stocker: Stocker) -> dict[PowerKind, str]:
    """Their names, the nearest first. Everyone has heard of them, though not of where they sit."""
    powers = sorted(stocker.district(hex).powers, key=lambda power: stocker.land.grid.distance(hex, power.seat))
    return {power.row.kind: power.row.name for power in powers}


def town_near(midway: Hex, visited: Collection[Hex], desk: Desk) -> str:
    """A settlement for people to come from. The party does not go there, so nothing that it sees can disagree."""
    plan = desk.plan
    land = plan.land
    towns = [
        hex for hex, place in land.places.items() if place.name and plan.rules.country.places[place.kind].settlement
    ]
    free = [hex for hex in towns if hex not in (*visited, *plan.stops) and not land.is_described(hex)]
    return land.places[min(free, key=lambda hex: land.grid.distance(midway, hex))].name if free else _NO_TOWN
