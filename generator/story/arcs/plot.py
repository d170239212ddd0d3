"""The plan of the whole book: which days belong to an errand or a thread. The rest are the journey's own."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle
from typing import TypeVar

from generator.land.stocking.stocker import Stocker
from generator.rules.facts import fits
from generator.story.arcs.chapters import chapters_of
from generator.story.arcs.errands import ErrandPlan, middle_days, place_at_dawn, plan_errand
from generator.story.arcs.spacing import SEVERE, best_suited, busyness, days_for, shuffled_by_tone, unsuited
from generator.story.arcs.staging import Staging, staged_arc
from generator.story.desk import Desk
from generator.story.moments.kinds import Halted, KnownDay

T = TypeVar("T")
DAYS_A_THREAD = 18


@dataclass(frozen=True)
class ChapterPlan:
    days: Sequence[KnownDay]
    errand: ErrandPlan


@dataclass(frozen=True)
class Plot:
    chapters: Sequence[ChapterPlan]
    beats: dict[int, Staging]  # by day


def plan_book(days: Sequence[KnownDay], stocker: Stocker, desk: Desk) -> Plot:
    bearers = desk.dice.shuffle([one.name for one in desk.plan.party], f"bearers {days[0].number}")
    chapters: list[ChapterPlan] = []
    beats: dict[int, Staging] = {}
    for number, span in enumerate(chapters_of(days)):
        last_goal = chapters[-1].errand.goal if chapters else None
        home = last_goal.name if last_goal else place_at_dawn(span[0])
        errand = plan_errand(span, home, bearers[number % len(bearers)], stocker, desk)
        chapters.append(ChapterPlan(span, errand))
        beats |= _spread(errand.middle, middle_days(span, len(errand.middle)))

    ends = {day.number for chapter in chapters for day in (chapter.days[0], chapter.days[-1])}
    others = cycle(reversed(bearers))  # the last to be given an errand
    for span in _shares(days, round(len(days) / DAYS_A_THREAD)):
        free = [day for day in span if day.number not in beats and day.number not in ends and _has_evening(day)]
        beats |= _thread(free, next(others), desk)
    return Plot(chapters, beats)


def _thread(free: Sequence[KnownDay], who: str, desk: Desk) -> dict[int, Staging]:
    fitting = [thread for thread in desk.lore.threads if fits(thread.needs, desk.company.facts.of_party)]
    threads = [thread for thread in fitting if 2 * len(thread.scenes) - 1 <= len(free)]
    if not threads:
        return {}
    day = free[0].number
    deck = shuffled_by_tone(threads, f"threads {day}", desk)
    thread = best_suited(deck, lambda thread: unsuited(thread.scenes, free), day, desk)
    return _spread(staged_arc(thread.id, thread.scenes, who, {}, day, desk), free)


def _spread(scenes: Sequence[Staging], days: Sequence[KnownDay]) -> dict[int, Staging]:
    chosen = days_for([scene.episode for scene in scenes], days)
    return {day.number: scene for day, scene in zip(chosen, scenes, strict=True)}


def _shares(items: Sequence[T], count: int) -> Iterator[Sequence[T]]:
    return (items[len(items) * n // count : len(items) * (n + 1) // count] for n in range(count))


def _has_evening(day: KnownDay) -> bool:
    return busyness(day) < SEVERE and any(isinstance(moment, Halted) for moment in day.moments)
