"""Joins a day to its scene. The way there ends on the scene's lead, and the scene opens on its hour and place."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from generator.rules.facts import Tag, Tags, asks_for
from generator.story.arcs.staging import Staging
from generator.story.moments import kinds
from generator.story.moments.kinds import Incident, Moment
from generator.story.selection.candidates import Candidate
from generator.story.selection.cues import CueWriter, in_paragraphs
from generator.story.selection.outline import Cue, Paragraph, colour, cue


def road_and_hinge(
    before: Sequence[Moment], told: Sequence[Moment], chosen: Candidate | None, day: int, cue_writer: CueWriter
) -> tuple[Sequence[Paragraph], list[Cue]]:
    """`before` is all that has passed today, and `told` what the reader is to hear of it."""
    if chosen is None:
        return cue_writer.paragraphs(told, day, quiet=True), []
    hinge = list(_still_in_town(before, chosen.incident))
    if hinge:
        told = [moment for moment in told if not isinstance(moment, kinds.Departed)]

    cues = cue_writer.cues(told, day)
    if told and chosen.incident:
        cues[-1] = _toward_open_country(cues[-1], told[-1], before, chosen.incident)
    way = _length_of_the_way(told, (chosen.incident or before[-1]).block)
    road = in_paragraphs(told[:way], cues[:way]) or [[]]
    if _has_room_for_a_lead(before):
        led = hinge if chosen.site else road[-1]  # what is met of a place is met near it
        led += lead_of(chosen.staging, before[-1].facts)
    hinge += (_before_camp(one, chosen.incident) for of_a_moment in cues[way:] for one in of_a_moment)
    hinge += _last_words(before, told, chosen)
    return road, hinge or list(_some_hours_on(chosen))


def lead_of(staging: Staging, facts: Tags) -> Iterator[Cue]:
    if staging.episode.lead:
        yield Cue("", facts, who=staging.who, names=staging.names, text=staging.episode.lead)


def lull(facts: Tags) -> Iterator[Cue]:
    """For a scene that has to come in severe weather, and is not about it."""
    if Tag.SEVERE in facts:
        yield Cue("lull", facts, needed=False)


def _has_room_for_a_lead(before: Sequence[Moment]) -> bool:
    """It tells of an ordinary march."""
    marched = any(isinstance(moment, kinds.Stepped) for moment in before)
    return marched and not any(isinstance(moment, kinds.SkySeen) and moment.severe for moment in before)


def _some_hours_on(chosen: Candidate) -> Iterator[Cue]:
    """Or the scene would seem to follow straight on the setting out."""
    scene = chosen.incident
    if scene and scene.block > 1 and "{when}" not in chosen.staging.episode.text.lower():
        yield colour("onward", scene)


def _length_of_the_way(told: Sequence[Moment], block: int) -> int:
    """How many moments belong to the way. The rest set the scene, and share its paragraph."""
    for way, halt in enumerate(told):
        if isinstance(halt, kinds.Halted):
            last = told[way - 1]
            return way - 1 if isinstance(last, kinds.Reached) and last.name == halt.place else way
    way = len(told)
    while way > 1 and told[way - 1].block == block and _sets_the_scene(told[way - 1]):
        way -= 1
    return way


def _sets_the_scene(moment: Moment) -> bool:
    if isinstance(moment, kinds.SkySeen):
        return not moment.severe
    return isinstance(moment, kinds.Stepped | kinds.Reached | kinds.Reoriented)


def _toward_open_country(cues: list[Cue], last: Moment, before: Sequence[Moment], scene: Incident) -> list[Cue]:
    """A row is written for open country, so a place that comes just before it is passed, or not quite entered."""
    if not isinstance(last, kinds.Reached) or last.by_search or _is_set_in_town(scene):
        return cues
    marched_on = any(isinstance(moment, kinds.Stepped) and moment.block > last.block for moment in before)
    return [replace(one, pool="passing" if marched_on else "skirting") for one in cues]


def _still_in_town(before: Sequence[Moment], scene: Incident | None) -> Iterator[Cue]:
    """A scene among the houses that comes before the first step means that the party has not left yet."""
    if scene and _is_set_in_town(scene) and not any(isinstance(moment, kinds.Stepped) for moment in before):
        departures = (moment for moment in before if isinstance(moment, kinds.Departed))
        yield from (cue("lingering", departure, place=departure.place) for departure in departures)


def _before_camp(setting: Cue, scene: Incident | None) -> Cue:
    """An encounter by daylight is written to be come upon, so at dusk the party is still on its feet."""
    if scene and scene.kind == "encounter" and "dusk" in scene.facts and setting.pool in ("camp", "camp-astray"):
        return replace(setting, pool="seeking-camp")
    return setting


def _last_words(before: Sequence[Moment], told: Sequence[Moment], chosen: Candidate) -> Iterator[Cue]:
    scene = chosen.incident
    if chosen.site:
        yield colour("thinning", chosen.site)
        yield Cue("", chosen.site.facts, text=chosen.site.seen, verbatim=True)
    elif scene is None and isinstance(before[-1], kinds.Departed | kinds.Stayed):
        yield from lull(before[-1].facts)
        if isinstance(before[-1], kinds.Departed):
            yield colour("halt", before[-1])
    elif scene:
        if told and isinstance(told[-1], kinds.Reoriented) and scene.kind != "weather":
            yield colour("off-course", scene)
        yield from _onset(scene)


def _onset(scene: Incident) -> Iterator[Cue]:
    if scene.kind == "weather" and scene.row:
        yield cue("breaking", scene)
    elif scene.kind == "encounter" and scene.surprised is not None and scene.watcher:
        yield cue("surprised" if scene.surprised else "warned", scene, who=scene.watcher)
    elif scene.row is None:
        yield colour("meeting" if scene.kind == "encounter" else "mishap", scene, who=scene.who)
    elif "dark" in scene.facts:
        yield colour("night", scene)


def _is_set_in_town(scene: Incident) -> bool:
    return scene.row is not None and asks_for(scene.row.needs, (Tag.SETTLEMENT,))
