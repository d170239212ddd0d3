"""What each leg and each place is to tell, and where each delayed outcome is read."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from generator.gamebook.narration import LegPart, Narrator
from generator.gamebook.network import Network
from generator.gamebook.quests import QuestPlan
from generator.gamebook.stakes import Stakes
from generator.hexes import Hex
from generator.rules.facts import Tag, fits
from generator.story.desk import Desk
from generator.story.moments.kinds import Moment, Reached
from generator.story.selection.choosing import choose_scene
from generator.story.selection.outline import Cue, Echo, PageOutline

SCENES = 27  # on legs and at places: with the errands, about as many as 56 small pages hold
ECHOES_A_STAGE = 3


@dataclass(frozen=True)
class BookEcho:
    echo: Echo  # it is `due` at a stage
    routes: frozenset[int]  # those on which it can be ticked, by their index


@dataclass(frozen=True)
class BookOutline:
    legs: Sequence[Sequence[LegPart]]
    places: dict[Hex, PageOutline]  # those that have a scene
    echoes: Sequence[BookEcho]


def outline_gamebook(network: Network, stakes: Stakes, quests: Sequence[QuestPlan], desk: Desk) -> BookOutline:
    places = dict(_place_scenes(network, quests, desk))
    spare = max(0, SCENES - len(places) - len(network.legs))
    longest = sorted(network.legs, key=lambda leg: -len(leg.days))[:spare]
    narrator = Narrator(quests[0].errand, network.goal.hex, desk)
    legs = [
        narrator.leg(lived, leg.end, stakes.leanest[leg.origin], scenes=1 + any(leg is long for long in longest))
        for leg, lived in zip(network.legs, network.lived, strict=True)
    ]
    detours = {quest.detour.hex for quest in quests}  # whose scenes belong to one errand's readers
    scenes = [(hex, network.routes_by(hex), outline) for hex, outline in places.items() if hex not in detours]
    for leg, parts in zip(network.legs, legs, strict=True):
        scenes += ((leg.end, network.routes_along(leg), part.outline) for part in parts)
    barred: frozenset[int] = frozenset()
    if secret := stakes.secret:
        barred = network.routes_along(secret.leg) - network.routes_by(secret.told_at.hex)
    scenes = [(hex, routes - barred, outline) for hex, routes, outline in desk.dice.shuffle(scenes, "echoes")]
    return BookOutline(legs, places, list(_echoes(scenes, network, desk)))


def _place_scenes(network: Network, quests: Sequence[QuestPlan], desk: Desk) -> Iterator[tuple[Hex, PageOutline]]:
    """For a reader whose errand has no business there. It must suit the hour and weather of every way in."""
    for number, place in enumerate(network.waypoints[1:-1], 1):
        if all(quest.detour == place for quest in quests):
            continue
        moments: Sequence[Moment] = network.arrivals(place.hex)
        hinge = []
        if place.feature:  # it has no scene of its own, so it has a camp's, unless the errand wants the evening
            if place.stage in quests[0].acts:
                continue
            moments = network.halts(place.hex)
            hinge = [Cue("night-here", frozenset())]
        facts = frozenset.intersection(*(moment.facts for moment in moments))
        shared = replace(moments[0], facts=facts - {Tag.SEVERE})
        if isinstance(shared, Reached):
            shared = replace(shared, stop=False, again=False)
        chosen = choose_scene([shared], None, number, desk)
        if chosen and all(fits(chosen.needs, moment.facts) for moment in moments):
            yield place.hex, PageOutline(number, facts, hinge=hinge, staging=chosen.staging)


def _echoes(
    scenes: Sequence[tuple[Hex, frozenset[int], PageOutline]], network: Network, desk: Desk
) -> Iterator[BookEcho]:
    """Each is read at a later stage that no route misses. An outcome that finds no room there promises nothing."""
    stages = [{network.at[leg.end].stage for leg in route} for route in network.routes]
    room = dict.fromkeys(sorted(set.intersection(*stages)), ECHOES_A_STAGE)
    for source, routes, outline in scenes:
        staging = outline.staging
        due = next((stage for stage in room if room[stage] and stage > network.at[source].stage), None)
        if staging is None or due is None:
            continue
        anywhere = [it.later for it in staging.episode.upshots if it.later and not it.later.needs]
        if anywhere:
            room[due] -= 1
            keyword = desk.ledger.keyword(outline.day, desk.spare_keywords)
            later = desk.dice.pick(anywhere, f"echo {staging.id}")
            yield BookEcho(Echo(keyword, later, staging, outline.day, due), routes)
