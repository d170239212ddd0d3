"""Each terrain's list of encounters, as it serves the hexes on the map."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import replace

from generator.documents.common.wilds import ListedEncounter, WildsList, wilds_list
from generator.hexes import Hex
from generator.land.stocking.wilds import numbers_in
from generator.record.journey import Journey
from generator.rules.book import LIGHTS, Season
from generator.rules.facts import fits


def seasons_of(journey: Journey) -> list[Season | None]:
    """Those that the day sheets reach."""
    days = journey.sheets or [day.number for day in journey.days]
    return list(dict.fromkeys(map(journey.plan.season_on, days)))


def ground_lists(journey: Journey, hexes: Sequence[Hex], near: Set[Hex]) -> Iterator[WildsList]:
    """For every season, the terrain that is commonest near the route first."""
    plan = journey.plan
    by_ground: dict[str, list[Hex]] = {}
    for hex in hexes:
        by_ground.setdefault(plan.rules.ground(plan.land.terrain[hex]), []).append(hex)
    for season in seasons_of(journey):
        for alike in sorted(by_ground.values(), key=lambda alike: -sum(hex in near for hex in alike)):
            yield _lists(journey, alike, season)


def _lists(journey: Journey, hexes: Sequence[Hex], season: Season | None) -> WildsList:
    plan = journey.plan
    kinds = sorted({plan.rules.country.terrain[plan.land.terrain[hex]].name for hex in hexes})
    dealt = journey.stocker.wilds(hexes[0], season)
    wilds = wilds_list(dealt, plan, kinds)
    grounds = {journey.stocker.tags(hex, season) for hex in hexes}
    encounters = []
    for number, (listed, row) in enumerate(zip(wilds.encounters, dealt.encounters, strict=True), 1):
        suits = [any(fits(row.needs, tags | {light}) for light in LIGHTS) for tags in grounds]
        encounters.append(replace(listed, only="") if all(suits) else _passing_on(listed, number, any(suits)))
    return replace(wilds, encounters=encounters)


def _passing_on(listed: ListedEncounter, number: int, can_come: bool) -> ListedEncounter:
    """A row names the one that takes its place where it does not suit the hex. One that suits none says only that."""
    by_day, after_dark = (numbers_in(light) for light in ("day", "dark"))
    following = [hours[(hours.index(number) + 1) % len(hours)] for hours in (by_day, after_dark) if number in hours]
    instead = f"No.\u00a0{following[0]}"
    if following[-1] != following[0]:
        instead += f", or {following[-1]} after dark"
    if not can_come:
        return ListedEncounter(listed.number, doing=f"Use {instead}.")
    return replace(listed, only=f"{listed.only.removesuffix('.')} (else {instead}).") if listed.only else listed
