"""Outlines every page. A day is told as far as its choice, and what is left of it goes in the margin."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from generator.hexes import Hex
from generator.rules.facts import Tag
from generator.story.arcs.errands import place_at_dawn
from generator.story.arcs.plot import ChapterPlan, Plot
from generator.story.desk import Desk
from generator.story.moments import kinds
from generator.story.moments.kinds import Incident, KnownDay, Moment
from generator.story.selection.choosing import choose_scene
from generator.story.selection.cues import Prompter, place_key
from generator.story.selection.hinges import lead_of, lull, road_and_hinge
from generator.story.selection.outline import ChapterOutline, Cue, PageOutline
from generator.story.selection.road import besides_corrections, leading_to, news_in, quiet_day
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
        prompter = Prompter(plan.errand, self.goal_told, self.desk)
        opening = self._opening(plan)
        days = [self._day(day, plan, prompter) for day in plan.days]
        self.goal_told = prompter.bearings.goal_told
        return ChapterOutline(opening, days, self._reckoning(plan, prompter))

    def _opening(self, plan: ChapterPlan) -> PageOutline:
        first = plan.days[0]
        dawn = first.moments[0]
        at_dawn = self.yesterday is not None and not self.after_a_goal
        hinge: list[Cue] = []
        if at_dawn and isinstance(dawn, kinds.SkySeen) and dawn.lasting:
            hinge += lull(dawn.facts)
        if at_dawn and not place_at_dawn(first):
            hinge.append(Cue("other-fires", dawn.facts))
        return PageOutline(first.number, dawn.facts, plan.errand.title, hinge=hinge, staging=plan.errand.reason)

    def _reckoning(self, plan: ChapterPlan, prompter: Prompter) -> PageOutline:
        errand = plan.errand
        last = plan.days[-1]
        news = self.left_over
        self.left_over = _rest_of_the_way(last.moments[len(_up_to(last.moments, errand.goal)) :])
        self.after_a_goal = errand.goal is not None
        facts = errand.goal.facts if errand.goal else last.evening
        hinge = [*lead_of(errand.reckoning, facts)]
        if not hinge and not errand.goal:
            hinge.append(Cue("reckoning", facts, names={"burden": errand.burden}))
        return PageOutline(
            last.number,
            facts,
            places=self._new_places(news),
            road=prompter.paragraphs(news, last.number),
            sights=prompter.take_sights(),
            hinge=hinge if any(isinstance(it, kinds.Halted) for it in news) else [*lull(facts), *hinge],
            staging=errand.reckoning,
        )

    def _day(self, day: KnownDay, plan: ChapterPlan, prompter: Prompter) -> PageOutline:
        places = self._new_places(self.left_over)
        earlier = prompter.paragraphs(self.left_over, day.number - 1)

        is_last = day is plan.days[-1]
        moments = _up_to(day.moments, plan.errand.goal)
        beat = self.beats.get(day.number)
        in_time = _before_camp(moments) if is_last and not beat else moments  # the evening is the reckoning's
        chosen = choose_scene(in_time, beat, day.number, self.desk)
        scene = chosen.incident if chosen else None
        cut = chosen.cut if chosen else len(in_time)
        before = [moment for moment in moments[:cut] if moment is not scene]
        told = leading_to(before, scene, chosen.needs) if chosen else quiet_day(before)
        places += self._new_places(told)
        road, hinge = road_and_hinge(before, told, chosen, day.number, prompter)
        upkeep = tuple(_upkeep(self.yesterday, day))
        self.yesterday = day

        later = besides_corrections(news_in(moments[cut:]))
        self.left_over = ()
        if is_last:  # the rest of the way leads to the reckoning
            self.left_over = _rest_of_the_way(moments[cut:], to_camp=True)
            later = []
        places += self._new_places(later)
        afterward = prompter.paragraphs(later, day.number)

        incidents = (it for it in day.moments if isinstance(it, Incident) and it is not scene and it not in told)
        return PageOutline(
            day.number,
            moments[cut - 1].facts,
            title=_last_place(told),
            earlier=earlier,
            upkeep=upkeep,
            places=places,
            sights=prompter.take_sights(),
            road=road,
            hinge=hinge,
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


def _before_camp(moments: Sequence[Moment]) -> Sequence[Moment]:
    return list(takewhile(lambda moment: not isinstance(moment, kinds.Halted), moments))


def _rest_of_the_way(moments: Sequence[Moment], to_camp: bool = False) -> list[Moment]:
    """Its news, and its camp too if that is asked for or lies some way on."""
    news = besides_corrections(news_in(moments))
    to_camp = to_camp or any(isinstance(moment, kinds.Stepped) for moment in moments)
    return [it for it in moments if any(it is one for one in news) or (to_camp and isinstance(it, kinds.Halted))]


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
