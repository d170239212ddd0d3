"""Each terrain's list of encounters, as it serves the hexes on the map."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import replace
from typing import NamedTuple

from generator.documents.common.sheet_rules import seasons_of
from generator.documents.common.wilds import ListedEncounter, WildsList, needs_of_the_hex, wilds_list
from generator.documents.common.wording import conditions
from generator.hexes import Hex
from generator.land.stocking.wilds import numbers_in, with_agents
from generator.record.journey import Journey
from generator.rules.book import Season
from generator.rules.facts import Tags, fits
from generator.rules.phrasing import capital
from generator.rules.rows import Row


class _Haunt(NamedTuple):
    """A hex, with its terrain's list as it stands there."""

    tags: Tags
    rows: Sequence[Row]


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
    haunts = [
        _Haunt(journey.stocker.tags(hex, season), with_agents(dealt.encounters, journey.stocker.power_near(hex)))
        for hex in hexes
    ]
    rows = enumerate(zip(wilds.encounters, dealt.encounters, strict=True), 1)
    return replace(wilds, encounters=[_passing_on(listed, row, number, haunts) for number, (listed, row) in rows])


def _passing_on(listed: ListedEncounter, row: Row, number: int, haunts: Sequence[_Haunt]) -> ListedEncounter:
    """A row names the one that takes its place where it does not suit the hex. One that suits none says only that."""
    unsuited: dict[str, list[_Haunt]] = {}
    for haunt in haunts:
        for need in needs_of_the_hex(row):
            if not fits([need], haunt.tags):
                unsuited.setdefault(need, []).append(haunt)
                break
    if sum(map(len, unsuited.values())) == len(haunts):
        return ListedEncounter(listed.number, doing=f"Use {_instead(number, haunts)}.")
    wheres: dict[str, list[str]] = {}
    for need, alike in sorted(unsuited.items()):
        where = conditions([need[1:] if need.startswith("!") else f"!{need}"])
        wheres.setdefault(_instead(number, alike), []).append(where)
    sentences = (capital(f"{' or '.join(where)}, use {instead}.") for instead, where in wheres.items())
    return replace(listed, only=" ".join(sentences))


def _instead(number: int, haunts: Sequence[_Haunt]) -> str:
    """Numbers that suit none of these hexes are passed over, so that the referee seldom has to look twice."""
    following = []
    for light in ("day", "dark"):
        hours = numbers_in(light)
        if number in hours:
            others = [*range(number + 1, hours.stop), *range(hours.start, number)]
            suited = (n for n in others if any(fits(it.rows[n - 1].needs, it.tags | {light}) for it in haunts))
            following.append(next(suited, others[0]))
    after_dark = f", or {following[-1]} after dark" if following[-1] != following[0] else ""
    return f"No.\u00a0{following[0]}{after_dark}"
