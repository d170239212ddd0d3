"""Outlines a leg with the journal's own means. What it tells is true however the reader came to the leg's start."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from generator.hexes import Hex
from generator.rules.facts import Tag, asks_for
from generator.story.arcs.errands import ErrandPlan
from generator.story.desk import Desk
from generator.story.moments import kinds
from generator.story.moments.kinds import Incident, KnownDay, Moment
from generator.story.selection.candidates import candidates
from generator.story.selection.choosing import choose_scene
from generator.story.selection.cues import CueWriter
from generator.story.selection.hinges import road_and_hinge
from generator.story.selection.outline import Cue, PageOutline, Paragraph, cue
from generator.story.selection.road import in_order, leading_to, news_in
from generator.travel.memory import MONTH

_BY_DAY = ("scout", "guide", "quartermaster")


@dataclass(frozen=True)
class LegPart:
    """A day, or what is left of one after its choice."""

    outline: PageOutline
    begins_day: int = 0  # of the leg, from its second on


class Narrator:
    def __init__(self, errand: ErrandPlan, goal: Hex, desk: Desk) -> None:
        self._goal = goal
        self._errand = errand
        self._desk = desk
        self._days_told = 0

    def leg(self, days: Sequence[KnownDay], end: Hex, rations: int, scenes: int) -> list[LegPart]:
        """The reader may have as few as these `rations` on setting out."""
        lived = [list(self._for_any_reader(day, end, fed=count < rations)) for count, day in enumerate(days)]
        numbers = [self._next_number() for _ in days]
        by_promise = sorted(range(len(days)), key=lambda count: -self._promise(lived[count], numbers[count]))
        last = lived[-1][-1]
        goal = last if isinstance(last, kinds.Reached) and end == self._goal else None
        cue_writer = CueWriter(replace(self._errand, goal=goal), "", self._desk)
        parts = []
        for count, (moments, number) in enumerate(zip(lived, numbers, strict=True)):
            first, *rest = self._day(moments, number, count in by_promise[:scenes], cue_writer)
            parts += [LegPart(first, count + 1 if count else 0), *map(LegPart, rest)]
        if Tag.SEVERE in last.facts:  # what follows is shared with legs that end in calm weather
            parts.append(LegPart(PageOutline(numbers[-1], road=[[Cue("lull", last.facts)]])))
        return parts

    def _next_number(self) -> int:
        """To the ledger the whole book is one month, so that nothing in it is told twice."""
        self._days_told += 1
        return self._days_told % (MONTH - 1) + 1

    def _for_any_reader(self, day: KnownDay, end: Hex, fed: bool) -> Iterator[Moment]:
        """As far as the leg's end, with no word of an earlier visit, and no scene of food that may not be there."""
        for moment in day.moments:
            match moment:
                case kinds.Reached():
                    yield replace(moment, again=False, seen="", ours=False)
                    if moment.hex == end:
                        return
                case kinds.Learned():  # the next leg sets out without it
                    pass
                case kinds.Departed():
                    yield replace(moment, goal="")
                case Incident(row=row) if row and not fed and asks_for(row.needs, (Tag.FED,)):
                    if moment.costly:  # what it cost is still told, in general words
                        yield replace(moment, small=True, row=row.model_copy(update={"text": ""}))
                case _ if not self._is_met_elsewhere(moment):
                    yield moment

    def _is_met_elsewhere(self, moment: Moment) -> bool:
        """The reader may or may not have met them there, so neither a first meeting nor a second would be true."""
        return isinstance(moment, Incident) and not self._desk.ledger.is_new(f"met {moment.id}")

    def _promise(self, moments: Sequence[Moment], number: int) -> float:
        fresh = (it for it in candidates(moments, number, self._desk) if self._desk.ledger.is_new(it.staging.id))
        return max((candidate.worth for candidate in fresh), default=0)

    def _day(
        self, moments: list[Moment], number: int, with_scene: bool, cue_writer: CueWriter
    ) -> Iterator[PageOutline]:
        moments = [moment for moment in moments if not self._is_met_elsewhere(moment)]
        chosen = choose_scene(moments, None, number, self._desk) if with_scene else None
        if chosen is None:
            road = cue_writer.paragraphs(_without_a_scene(moments), number)
            yield PageOutline(number, road=self._with_setbacks(road, moments, small_talk=True))
            return
        before = [moment for moment in moments[: chosen.cut] if moment is not chosen.incident]
        told = leading_to(before, chosen.incident, chosen.needs)
        road, hinge = road_and_hinge(before, told, chosen, number, cue_writer)
        at = moments[chosen.cut - 1]
        road = self._with_setbacks(
            road, [moment for moment in before if not isinstance(moment, Incident) or _costs_food(moment)]
        )
        yield PageOutline(number, at.facts, road=road, hinge=hinge, staging=chosen.staging, block=at.block)

        after = moments[chosen.cut :]
        [cues] = self._with_setbacks(cue_writer.paragraphs(news_in(after), number), after)
        cues = [replace(it, block=0) if it.block == at.block else it for it in cues]  # the scene has named that hour
        yield PageOutline(number, road=[cues])

    def _with_setbacks(
        self, road: Sequence[Paragraph], moments: Sequence[Moment], small_talk: bool = False
    ) -> list[Paragraph]:
        """The reader pays for lost time and lost food, and so is told of them. A quiet day has room for less."""
        cues = list(chain.from_iterable(road))
        turns = [moment for moment in moments if isinstance(moment, kinds.WrongTurn)]
        costly = [moment for moment in moments if isinstance(moment, Incident) and moment.costly]
        slight = [it for it in moments if small_talk and isinstance(it, Incident) and it.small and it.role in _BY_DAY]
        for setback in [*turns[:1], *costly] or slight[:1]:
            cues.insert(_place_for(setback, cues), self._setback(setback))
        return [cues]

    def _setback(self, moment: Moment) -> Cue:
        if not isinstance(moment, Incident):
            goal = moment.goal if isinstance(moment, kinds.WrongTurn) else ""
            return cue("wrong-turn", moment, who=self._desk.holder("guide"), goal=goal)
        if moment.small and moment.row and moment.row.text:
            return Cue("", moment.facts, moment.block, moment.who, text=moment.row.text)
        return cue("food-lost" if _costs_food(moment) else "held-up", moment, who=moment.who)


def _costs_food(incident: Incident) -> bool:
    return incident.row is not None and incident.row.rations < 0


def _without_a_scene(moments: Sequence[Moment]) -> list[Moment]:
    """How the day began, its news, and a word on the going. The next day's heading stands for its camp."""
    marching = [moment for moment in moments if not isinstance(moment, kinds.Halted)]
    steps = [moment for moment in marching if isinstance(moment, kinds.Stepped) and not moment.new_ground]
    told = [*leading_to(marching, None, ()), *steps[:1]]
    return in_order(told, marching)


def _place_for(setback: Moment, cues: Sequence[Cue]) -> int:
    """After the setting out, and before anything of a later block or a place that is come to in its own."""
    for index, it in enumerate(cues):
        arrives = "place" in it.names and "way" not in it.names
        if it.block > setback.block or (arrives and it.block == setback.block):
            return index
    return len(cues)
