"""Outlines the book, day by day. Each is told as far as its choice, and then only its news."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from generator.rules.facts import Tag
from generator.story.arcs.plot import ChapterPlan, Plot
from generator.story.desk import Desk
from generator.story.moments import kinds
from generator.story.moments.kinds import Incident, KnownDay, Moment
from generator.story.selection.chapter_ends import opening_outline, reckoning_outline
from generator.story.selection.choosing import choose_scene
from generator.story.selection.cues import CueWriter
from generator.story.selection.hinges import road_and_hinge
from generator.story.selection.outline import ChapterOutline, PageOutline
from generator.story.selection.road import besides_corrections, leading_to, news_in, quiet_day, rest_of_the_way
from generator.story.tale import Upkeep


def outline_book(plot: Plot, desk: Desk) -> list[ChapterOutline]:
    outliner = _Outliner(plot, desk)
    return [outliner.chapter(chapter) for chapter in plot.chapters]


class _Outliner:
    def __init__(self, plot: Plot, desk: Desk) -> None:
        self.beats = plot.beats
        self.desk = desk
        self.left_over: Sequence[Moment] = ()  # news that waits for the next page
        self.after_a_goal = False  # the last reckoning was at one, where the next chapter opens at once
        self.yesterday: KnownDay | None = None
        self.goal_told = ""

    def chapter(self, plan: ChapterPlan) -> ChapterOutline:
        cue_writer = CueWriter(plan.errand, self.goal_told, self.desk)
        opening = opening_outline(plan, at_dawn=self.yesterday is not None and not self.after_a_goal)
        days = [self._day(day, plan, cue_writer) for day in plan.days]
        self.goal_told = cue_writer.goal_cues.goal_told
        scene = days[-1].staging
        scene_there = bool(scene and plan.errand.goal and scene.names.get("place") == plan.errand.goal.name)
        reckoning = reckoning_outline(plan, self.left_over, scene_there, cue_writer)

        last = plan.days[-1].moments
        self.left_over = rest_of_the_way(last[len(_up_to(last, plan.errand.goal)) :])
        self.after_a_goal = plan.errand.goal is not None
        return ChapterOutline(opening, days, reckoning)

    def _day(self, day: KnownDay, plan: ChapterPlan, cue_writer: CueWriter) -> PageOutline:
        places = cue_writer.new_places(self.left_over)
        earlier = cue_writer.paragraphs(self.left_over, day.number - 1)

        is_last = day is plan.days[-1]
        moments = _up_to(day.moments, plan.errand.goal)
        beat = self.beats.get(day.number)
        in_time = _before_camp(moments) if is_last and not beat else moments  # the evening is the reckoning's
        chosen = choose_scene(in_time, beat, day.number, self.desk)
        scene = chosen.incident if chosen else None
        cut = chosen.cut if chosen else len(in_time)
        before = [moment for moment in moments[:cut] if moment is not scene]
        told = leading_to(before, scene, chosen.needs) if chosen else quiet_day(before)
        places += cue_writer.new_places(told)
        road, hinge = road_and_hinge(before, told, chosen, day.number, cue_writer)
        upkeep = tuple(_upkeep(self.yesterday, day))
        self.yesterday = day

        later = besides_corrections(news_in(moments[cut:]))
        self.left_over = ()
        if is_last:  # the rest of the way leads to the reckoning
            self.left_over = rest_of_the_way(moments[cut:], to_camp=True)
            later = []
        places += cue_writer.new_places(later)
        afterward = cue_writer.paragraphs(later, day.number)

        incidents = (it for it in day.moments if isinstance(it, Incident) and it is not scene and it not in told)
        return PageOutline(
            day.number,
            moments[cut - 1].facts,
            title=_last_place(told),
            earlier=earlier,
            upkeep=upkeep,
            places=places,
            sights=cue_writer.take_sights(),
            road=road,
            hinge=hinge,
            staging=chosen.staging if chosen else None,
            block=moments[cut - 1].block,
            later=afterward,
            untold=[incident for incident in incidents if not incident.small],
        )


def _up_to(moments: Sequence[Moment], last: Moment | None) -> Sequence[Moment]:
    return next((moments[:count] for count, moment in enumerate(moments, 1) if moment is last), moments)


def _before_camp(moments: Sequence[Moment]) -> Sequence[Moment]:
    return list(takewhile(lambda moment: not isinstance(moment, kinds.Halted), moments))


def _last_place(moments: Sequence[Moment]) -> str:
    return next((moment.name for moment in reversed(moments) if isinstance(moment, kinds.Reached)), "")


def _upkeep(yesterday: KnownDay | None, today: KnownDay) -> Iterator[Upkeep]:
    if any(isinstance(moment, kinds.WokeHungry) for moment in today.moments):
        yield "hungry"
    elif yesterday is None:
        return
    elif any(isinstance(it, kinds.Reached) and Tag.SETTLEMENT in it.facts for it in yesterday.moments):
        yield "sheltered"
    elif all(block.activity == "rest" for block in yesterday.blocks):
        yield "rested"
