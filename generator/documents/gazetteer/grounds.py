"""Each terrain's lists, with the hexes that each find lies in and the landmark that each hex could yield."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, replace

from generator.documents.common.wilds import ListedEncounter, ListedFind, WildsList, wilds_list
from generator.hexes import Hex
from generator.land.paths import landmark_in
from generator.land.stocking.wilds import numbers_in
from generator.record.journey import Journey
from generator.rules.book import LIGHTS, Season
from generator.rules.facts import fits
from generator.travel.atlas import Atlas
from generator.travel.searching import own_find


@dataclass(frozen=True)
class GroundLists:
    wilds: WildsList
    finds: Sequence[ListedFind]  # those that lie in some hex
    index: Sequence[str]  # each hex with its find and its landmark, as `0810: 4, Red Knuckle`


def ground_lists(journey: Journey, hexes: Sequence[Hex], near: Set[Hex]) -> Iterator[GroundLists]:
    """For every season that the day sheets reach, the terrain that is commonest near the route first."""
    plan = journey.plan
    atlas = journey.atlas
    by_ground: dict[str, list[Hex]] = {}
    for hex in hexes:
        if plan.rules.country.terrain[plan.land.terrain[hex]].passable:
            by_ground.setdefault(plan.rules.ground(plan.land.terrain[hex]), []).append(hex)
    days = journey.sheets or [day.number for day in journey.days]
    for season in dict.fromkeys(map(plan.season_on, days)):
        for alike in sorted(by_ground.values(), key=lambda alike: -sum(hex in near for hex in alike)):
            yield _lists(journey, atlas, alike, season)


def _lists(journey: Journey, atlas: Atlas, hexes: Sequence[Hex], season: Season | None) -> GroundLists:
    plan = journey.plan
    kinds = sorted({plan.rules.country.terrain[plan.land.terrain[hex]].name for hex in hexes})
    dealt = journey.stocker.wilds(hexes[0], season)
    wilds = wilds_list(dealt, plan, kinds)
    grounds = {journey.stocker.tags(hex, season) for hex in hexes}
    encounters = []
    for number, (listed, row) in enumerate(zip(wilds.encounters, dealt.encounters, strict=True), 1):
        suits = [any(fits(row.needs, tags | {light}) for light in LIGHTS) for tags in grounds]
        encounters.append(replace(listed, only="") if all(suits) else _passing_on(listed, number, any(suits)))
    finds = {hex: _find_in(hex, journey, atlas, season) for hex in hexes}
    return GroundLists(
        wilds=replace(wilds, encounters=encounters),
        finds=[find for find in wilds.finds if str(find.number) in finds.values()],
        index=[_indexed(hex, finds[hex], journey, atlas) for hex in hexes],
    )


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


def _indexed(hex: Hex, find: str, journey: Journey, atlas: Atlas) -> str:
    if journey.stocker.hidden_site(hex) and hex not in journey.memory.discovered:
        find = f"site, {find}"
    return f"{hex}: {', '.join([find, *_landmark(hex, journey, atlas)])}"


def _find_in(hex: Hex, journey: Journey, atlas: Atlas, season: Season | None) -> str:
    found_before = journey.memory.finds.get(hex, 0)
    tables = journey.plan.tables.own.serving("finds", atlas.spot(hex).whereabouts, "day")
    if own := own_find(journey.plan, tables, hex, found_before):
        table, _, rolled = own
        return f"{table.name} ({rolled})"
    return "taken" if found_before else str(journey.stocker.find_number(hex, season) or "nothing")


def _landmark(hex: Hex, journey: Journey, atlas: Atlas) -> list[str]:
    """None where one is in sight already."""
    if atlas.spot(hex).landmark or hex in journey.memory.landmarks:
        return []
    return [landmark_in(hex, journey.plan.land, journey.plan.tables.names).removeprefix("the ")]
