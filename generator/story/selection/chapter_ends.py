"""Outlines the two pages of a chapter that are not days: its opening and its reckoning."""

from collections.abc import Sequence

from generator.story.arcs.errands import place_at_dawn
from generator.story.arcs.plot import ChapterPlan
from generator.story.moments.kinds import Halted, Moment, SkySeen
from generator.story.selection.cues import CueWriter
from generator.story.selection.hinges import lead_of, lull
from generator.story.selection.outline import Cue, PageOutline


def opening_outline(plan: ChapterPlan, at_dawn: bool) -> PageOutline:
    """It is `at_dawn` unless it opens the book, or follows straight on a reckoning at a goal."""
    first = plan.days[0]
    dawn = first.moments[0]
    hinge: list[Cue] = []
    if at_dawn and isinstance(dawn, SkySeen) and dawn.lasting:
        hinge += lull(dawn.facts)
    if at_dawn and not place_at_dawn(first):
        hinge.append(Cue("other-fires", dawn.facts))
    return PageOutline(first.number, dawn.facts, plan.errand.title, hinge=hinge, staging=plan.errand.reason)


def reckoning_outline(
    plan: ChapterPlan, way_there: Sequence[Moment], scene_there: bool, cue_writer: CueWriter
) -> PageOutline:
    """`scene_there` is whether the last day had a scene of the very place where the reckoning is."""
    errand = plan.errand
    last = plan.days[-1]
    facts = errand.goal.facts if errand.goal else last.evening
    hinge = [*lead_of(errand.reckoning, facts)]
    if not hinge and not errand.goal:
        hinge.append(Cue("reckoning", facts, names={"burden": errand.burden}))
    if errand.goal and scene_there:
        hinge.insert(0, Cue("after-that", facts, names={"place": errand.goal.name}))
    if not any(isinstance(moment, Halted) for moment in way_there):
        hinge = [*lull(facts), *hinge]
    return PageOutline(
        last.number,
        facts,
        places=cue_writer.new_places(way_there),
        road=cue_writer.paragraphs(way_there, last.number),
        sights=cue_writer.take_sights(),
        hinge=hinge,
        staging=errand.reckoning,
    )
