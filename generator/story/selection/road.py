"""Which of a day's moments are told: those that lead to its scene, and those that the story cannot do without."""

from collections.abc import Sequence
from itertools import takewhile

from generator.rules.facts import Tag, fits, read_need
from generator.story.moments import kinds
from generator.story.moments.kinds import Incident, Moment

_NOTICED = {Tag.FOUL, "murk", "wet"}  # kinds of weather that a scene cannot pass over


def is_news(moment: Moment) -> bool:
    """Whether the reader must hear of it, even if it comes after the day's choice."""
    match moment:
        case kinds.SkySeen():
            return moment.severe
        case kinds.Reached() | kinds.Reoriented() | kinds.Learned():
            return True
    return False


def news_in(moments: Sequence[Moment]) -> list[Moment]:
    """Of several corrections to the course the last will do, with any that a place brought about."""
    corrections = [it for it in moments if isinstance(it, kinds.Reoriented)]
    overtaken = [it for it in corrections[:-1] if not it.place]
    return [moment for moment in moments if is_news(moment) and not any(moment is it for it in overtaken)]


def besides_corrections(news: Sequence[Moment]) -> list[Moment]:
    """One in open country that leads to no scene is left to the margin's dice."""
    return [moment for moment in news if not isinstance(moment, kinds.Reoriented) or moment.place]


def leading_to(moments: Sequence[Moment], scene: Incident | None, needs: Sequence[str]) -> list[Moment]:
    """The day so far, in a few moments: how it began, what was news, and the ground and sky of the scene."""
    frame = [it for it in moments if isinstance(it, kinds.WokeHungry | kinds.Departed | kinds.Stayed | kinds.Halted)]
    marching = list(takewhile(lambda moment: not isinstance(moment, kinds.Halted), moments))
    news = [*news_in(marching), *besides_corrections(news_in(moments[len(marching) :]))]
    told = [*moments[:1], *news, *frame, *_searching(moments)]
    if len(marching) == len(moments):  # a camp names its own ground and sky
        told += _last_sky(moments, scene, needs)
        if scene or needs:
            told += _ground(moments)
    if scene and scene.kind == "weather" and scene.row:  # the scene itself tells how it breaks
        breaking = [moment for moment in moments if isinstance(moment, kinds.SkySeen)][-1]
        told = [moment for moment in besides_corrections(told) if moment is not breaking]
    elif not _follows_on_straying(moments, scene):
        told = besides_corrections(told)
    return _setting_out_first(in_order(told, moments))


def quiet_day(moments: Sequence[Moment]) -> list[Moment]:
    """With no scene to lead to, there is room for a find, or else for the going itself."""
    told = leading_to(moments, None, ())
    finds = [it for it in moments if isinstance(it, Incident) and it.kind == "find"]
    going = [it for it in moments if isinstance(it, kinds.Stepped) and not it.new_ground]
    if finds:
        told += finds
    elif not any(map(is_news, moments)):
        told += going[:1]
    return in_order(told, moments)


def rest_of_the_way(moments: Sequence[Moment], to_camp: bool = False) -> list[Moment]:
    """Its news, and its camp too if that is asked for or lies some way on."""
    told = besides_corrections(news_in(moments))
    if to_camp or any(isinstance(moment, kinds.Stepped) for moment in moments):
        told += (moment for moment in moments if isinstance(moment, kinds.Halted))
    return in_order(told, moments)


def in_order(told: Sequence[Moment], moments: Sequence[Moment]) -> list[Moment]:
    """Each once. They are known by identity, since two moments may be equal."""
    return [moment for moment in moments if any(moment is one for one in told)]


def _setting_out_first(told: list[Moment]) -> list[Moment]:
    """Severe weather that breaks in the first block finds the party on its way."""
    match told:
        case [kinds.SkySeen(severe=True, lasting=False) as sky, *rest]:
            start = list(takewhile(lambda moment: isinstance(moment, kinds.WokeHungry | kinds.Departed), rest))
            return [*start, sky, *rest[len(start) :]]
    return told


def _follows_on_straying(moments: Sequence[Moment], scene: Incident | None) -> bool:
    """Whether the scene, or the camp in which it is set, can be put down to a correction of the course."""
    whereabouts = [it for it in moments if isinstance(it, kinds.Reoriented | kinds.Reached | kinds.Halted)]
    match whereabouts:
        case [*_, kinds.Halted(place="")] | [*_, kinds.Halted(place=""), kinds.Reoriented()]:
            return True
        case [*_, kinds.Reoriented() as correction]:
            return scene is None or scene.block <= correction.block + 1
    return False


def _last_sky(moments: Sequence[Moment], scene: Incident | None, needs: Sequence[str]) -> list[Moment]:
    """The weather of the scene, if what was last told would give the wrong idea of it."""
    skies = [moment for moment in moments if isinstance(moment, kinds.SkySeen)]
    heard = [skies[0], *(sky for sky in skies if sky.severe)][-1]
    now = skies[-1]
    of_the_sky = [need for need in needs if not read_need(need)[1].isdisjoint(now.tags | heard.tags)]
    matters = heard.severe or not fits(of_the_sky, heard.facts) or bool((heard.tags ^ now.tags) & _NOTICED)
    return [now] if matters and now.weather != heard.weather else []


def _ground(moments: Sequence[Moment]) -> list[Moment]:
    """The last change of ground, unless it is back to that of the morning, or a place says where the party is."""
    changes = [moment for moment in moments if isinstance(moment, kinds.Stepped) and moment.new_ground]
    if not changes or changes[-1].terrain in moments[0].facts:
        return []
    steps = [moment for moment in moments if isinstance(moment, kinds.Stepped | kinds.Reached)]
    return [] if isinstance(steps[-1], kinds.Reached) else [changes[-1]]


def _searching(moments: Sequence[Moment]) -> list[Moment]:
    """Food that was found or, where nothing was, the last attempt."""
    attempts = [moment for moment in moments if isinstance(moment, kinds.Sought)]
    fed = [attempt for attempt in attempts if attempt.outcome == "foraged"]
    finds = any(isinstance(it, Incident) and it.kind == "find" for it in moments)
    sites = any(isinstance(it, kinds.Reached) and it.by_search for it in moments)
    if fed or finds or sites:
        return [*fed[:1]]
    return [*attempts[-1:]]
