"""Finds days for the scenes of an errand or a thread."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from generator.rules.facts import Tag, fits
from generator.rules.lore import Episode, Errand, Thread
from generator.story.desk import Desk
from generator.story.moments.kinds import Halted, Incident, KnownDay, Moment, Reached, Reoriented, SkySeen

Arc = TypeVar("Arc", Errand, Thread)
SEVERE = 20  # how busy severe weather makes a day
UNSUITED = 25  # and a scene whose needs it does not meet
HARD_ON_THE_LAST = 14  # and following straight on a scene of the same arc
ARC_REST = 90  # days before an arc is told again, if any other will do


def shuffled_by_tone(arcs: Sequence[Arc], address: str, desk: Desk) -> list[Arc]:
    """Those that suit the journey's tone tend to come first."""
    rules = desk.plan.rules
    weights = rules.scenes.tones[rules.tone].registers
    return desk.dice.shuffle(arcs, address, [weights[arc.tone] for arc in arcs])


def best_suited(deck: Sequence[Arc], misfits: Callable[[Arc], int], day: int, desk: Desk) -> Arc:
    """The stalest that suits the days or, of those that are not lately told, the one that suits them best."""
    stalest = sorted(deck, key=lambda arc: desk.ledger.last(arc.id))
    rested = [arc for arc in stalest if day - desk.ledger.last(arc.id) > ARC_REST] or stalest[:1]
    return next((arc for arc in rested if not misfits(arc)), None) or min(rested, key=misfits)


def unsuited(scenes: Sequence[Episode], days: Sequence[KnownDay]) -> int:
    """How many of the scenes would have to do with a day that does not meet their needs."""
    return sum(not fits(scene.needs, day.evening) for scene, day in zip(scenes, days_for(scenes, days), strict=True))


def days_for(scenes: Sequence[Episode], days: Sequence[KnownDay]) -> list[KnownDay]:
    """In order, and evenly, on the days that suit them and have least of their own to tell."""
    busy = {day.number: busyness(day) for day in days}
    plans: list[tuple[float, tuple[int, ...]]] = [(0, ())]  # for each day, the cheapest that ends on it
    for index, scene in enumerate(scenes):
        ideal = days[0].number + len(days) * (index + 0.5) / len(scenes) - 0.5
        longer = []
        for day in days:
            cost = busy[day.number] + abs(day.number - ideal)
            if not fits(scene.needs, day.evening):
                cost += UNSUITED
            ways = [
                (so_far + cost + _crowding(day.number, taken), (*taken, day.number))
                for so_far, taken in plans
                if not taken or taken[-1] < day.number
            ]
            if ways:
                longer.append(min(ways))
        plans = longer
    return [day for day in days if day.number in min(plans)[1]]


def _crowding(day: int, taken: Sequence[int]) -> float:
    """A scene speaks of the last as some time ago, so the sooner that it follows, the worse."""
    return HARD_ON_THE_LAST / (day - taken[-1]) ** 2 if taken else 0


def busyness(day: KnownDay) -> int:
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
