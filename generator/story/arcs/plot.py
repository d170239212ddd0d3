"""The plan of the whole book: which days belong to an errand or a thread. The rest are the journey's own."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from generator.land.stocking.stocker import Stocker
from generator.rules.facts import Tag, fits
from generator.story.arcs.chapters import chapters_of
from generator.story.arcs.errands import ErrandPlan, place_at_dawn, plan_errand
from generator.story.arcs.staging import Staging, staged_arc
from generator.story.desk import Desk
from generator.story.moments.kinds import Halted, Incident, KnownDay, Moment, Reached, Reoriented, SkySeen

T = TypeVar("T")
DAYS_A_THREAD = 18
SEVERE = 20  # how busy severe weather makes a day
UNSUITED = 15  # and a scene whose needs it does not meet
HARD_ON_THE_LAST = 8  # and following straight on a scene of the same arc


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
        beats |= _spread(errand.middle, _inner(span, len(errand.middle)))

    ends = {day.number for chapter in chapters for day in (chapter.days[0], chapter.days[-1])}
    for span in _shares(days, round(len(days) / DAYS_A_THREAD)):
        free = [day for day in span if day.number not in beats and day.number not in ends and _has_evening(day)]
        beats |= _thread(free, desk)
    return Plot(chapters, beats)


def _inner(days: Sequence[KnownDay], wanted: int) -> Sequence[KnownDay]:
    """The first day follows the opening and the last leads to the reckoning, so both are spared if they can be."""
    if len(days) >= wanted + 2:
        return days[1:-1]
    return days[-wanted:]


def _thread(free: Sequence[KnownDay], desk: Desk) -> dict[int, Staging]:
    rules = desk.plan.rules
    weights = rules.scenes.tones[rules.tone].registers
    fitting = [thread for thread in desk.lore.threads if fits(thread.needs, desk.company.facts.of_party)]
    threads = [thread for thread in fitting if 2 * len(thread.scenes) - 1 <= len(free)]
    if not threads:
        return {}
    day = free[0].number
    deck = desk.dice.shuffle(threads, f"threads {day}", [weights[thread.tone] for thread in threads])
    thread = min(deck, key=lambda thread: desk.ledger.last(thread.id))
    return _spread(staged_arc(thread.id, thread.scenes, desk.anyone(f"thread {day}"), {}, day, desk), free)


def _spread(scenes: Sequence[Staging], days: Sequence[KnownDay]) -> dict[int, Staging]:
    """In order, and evenly, on the days that suit them and have least of their own to tell."""
    plans: list[tuple[float, tuple[int, ...]]] = [(0, ())]  # for each day, the cheapest that ends on it
    for index, scene in enumerate(scenes):
        ideal = days[0].number + len(days) * (index + 0.5) / len(scenes) - 0.5
        longer = []
        for day in days:
            cost = _busyness(day) + abs(day.number - ideal)
            if not fits(scene.episode.needs, day.evening):
                cost += UNSUITED
            ways = [
                (so_far + cost + HARD_ON_THE_LAST * (day.number - 1 in taken), (*taken, day.number))
                for so_far, taken in plans
                if not taken or taken[-1] < day.number
            ]
            if ways:
                longer.append(min(ways))
        plans = longer
    return dict(zip(min(plans)[1], scenes, strict=True))


def _shares(items: Sequence[T], count: int) -> Iterator[Sequence[T]]:
    return (items[len(items) * n // count : len(items) * (n + 1) // count] for n in range(count))


def _has_evening(day: KnownDay) -> bool:
    return _busyness(day) < SEVERE and any(isinstance(moment, Halted) for moment in day.moments)


def _busyness(day: KnownDay) -> int:
    return sum(map(_weight, day.moments))


def _weight(moment: Moment) -> int:
    match moment:
        case SkySeen(severe=True):
            return SEVERE
        case Reached(again=False):
            return 10
        case Reached() | Incident(row=None):
            return 3
        case Halted() if Tag.SETTLEMENT in moment.facts:  # those who come by night belong in the wild
            return 3
        case Reoriented():
            return 3
        case Incident(small=False):
            return 1
    return 0
