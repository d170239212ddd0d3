"""Outlines every page. A day is told as far as its choice, and what is left of it goes in the margin."""

from collections.abc import Iterator, Sequence

from generator.hexes import Hex
from generator.rules.facts import Tag
from generator.story.arcs.plot import ChapterPlan, Plot
from generator.story.desk import Desk
from generator.story.moments import kinds
from generator.story.moments.kinds import Incident, KnownDay, Moment
from generator.story.selection.candidates import Candidate
from generator.story.selection.choosing import choose_scene
from generator.story.selection.cues import Prompter, place_key
from generator.story.selection.hinges import hinge, still_in_town
from generator.story.selection.outline import ChapterOutline, Cue, PageOutline, Paragraph
from generator.story.selection.road import is_news, leading_to, quiet_day
from generator.story.tale import Upkeep


def outline_book(plot: Plot, desk: Desk) -> list[ChapterOutline]:
    outliner = _Outliner(plot, desk)
    return [outliner.chapter(chapter) for chapter in plot.chapters]


class _Outliner:
    def __init__(self, plot: Plot, desk: Desk) -> None:
        self.beats = plot.beats
        self.desk = desk
        self.left_over: Sequence[Moment] = ()
        self.yesterday: KnownDay | None = None
        self.goal_told = ""

    def chapter(self, plan: ChapterPlan) -> ChapterOutline:
        errand = plan.errand
        first = plan.days[0]
        prompter = Prompter(errand, self.goal_told, self.desk)
        opening = PageOutline(first.number, first.moments[0].facts, errand.title, staging=errand.reason)
        days = [self._day(day, plan, prompter) for day in plan.days]

        last = plan.days[-1]
        news = [moment for moment in self.left_over if is_news(moment)]
        self.left_over = last.moments[len(_up_to(last.moments, errand.goal)) :]
        self.goal_told = prompter.goal_told
        facts = last.moments[-1].facts
        reckoning = PageOutline(
            last.number,
            facts,
            places=self._new_places(news),
            road=prompter.paragraphs(news, last.number),
            sights=prompter.take_sights(),
            hinge=() if errand.goal else [Cue("reckoning", facts, names={"burden": errand.burden})],
            staging=errand.reckoning,
        )
        return ChapterOutline(opening, days, reckoning)

    def _day(self, day: KnownDay, plan: ChapterPlan, prompter: Prompter) -> PageOutline:
        news = [moment for moment in self.left_over if is_news(moment)]
        places = self._new_places(news)
        earlier = prompter.paragraphs(news, day.number - 1)

        moments = _up_to(day.moments, plan.errand.goal)
        chosen = choose_scene(moments, self.beats.get(day.number), day.number, self.desk)
        scene = chosen.incident if chosen else None
        cut = chosen.cut if chosen else len(moments)
        before = [moment for moment in moments[:cut] if moment is not scene]
        told = leading_to(before, scene, chosen.needs) if chosen else quiet_day(before)
        places += self._new_places(told)
        road, lead_in = road_and_hinge(before, told, chosen, day.number, prompter)
        upkeep = tuple(_upkeep(self.yesterday, day))
        self.yesterday = day

        later = [moment for moment in moments[cut:] if is_news(moment)]
        self.left_over = ()
        if day is plan.days[-1] and plan.errand.goal:  # the rest of the way leads to the reckoning
            self.left_over = later
            later = []
        places += self._new_places(later)
        afterward = prompter.paragraphs(later, day.number)

        incidents = (it for it in day.moments if isinstance(it, Incident) and it is not scene and it not in told)
        return PageOutline(
            day.number,
            moments[cut - 1].facts,
            title=next((moment.name for moment in told if isinstance(moment, kinds.Reached)), ""),
            earlier=earlier,
            upkeep=upkeep,
            places=places,
            sights=prompter.take_sights(),
            road=road,
            hinge=lead_in,
            staging=chosen.staging if chosen else None,
            block=moments[cut - 1].block,
            later=afterward,
            untold=[incident for incident in incidents if not incident.small],
        )

    def _new_places(self, told: Sequence[Moment]) -> tuple[Hex, ...]:
        reached = (moment for moment in told if isinstance(moment, kinds.Reached))
        return tuple(dict.fromkeys(it.hex for it in reached if self.desk.ledger.is_new(place_key(it))))


def _up_to(moments: Sequence[Moment], last: Moment | None) -> Sequence[Moment]:
    return next((moments[:count] for count, moment in enumerate(moments, 1) if moment is last), moments)


def road_and_hinge(
    before: Sequence[Moment], told: Sequence[Moment], chosen: Candidate | None, day: int, prompter: Prompter
) -> tuple[list[Paragraph], list[Cue]]:
    if chosen is None:
        return prompter.paragraphs(told, day, quiet=True), []
    lead_in = list(still_in_town(before, chosen.incident))
    if lead_in:
        told = [moment for moment in told if not isinstance(moment, kinds.Departed)]
    road = prompter.paragraphs(told, day, site=chosen.site)
    if told and isinstance(told[-1], kinds.Halted):  # camp is made in the scene's own paragraph
        *marching, camping = road.pop()
        road.append(marching)
        lead_in.append(camping)
    return road, [*lead_in, *hinge(before, told, chosen)]


def _upkeep(yesterday: KnownDay | None, today: KnownDay) -> Iterator[Upkeep]:
    if any(isinstance(moment, kinds.WokeHungry) for moment in today.moments):
        yield "hungry"
    elif yesterday is None:
        return
    elif any(isinstance(it, kinds.Reached) and Tag.SETTLEMENT in it.facts for it in yesterday.moments):
        yield "sheltered"
    elif all(block.activity == "rest" for block in yesterday.blocks):
        yield "rested"
