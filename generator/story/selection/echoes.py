"""Gives each delayed outcome a keyword, and the later day on which it is read."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain

from generator.rules.facts import Tag, fits
from generator.story.desk import Desk
from generator.story.moments.kinds import KnownDay, Reached
from generator.story.selection.outline import ChapterOutline, Echo, PageOutline
from generator.story.tale import Recall

SOONEST = 2  # days
SOONEST_RETURN = 4  # time for something to have come of a visit
SPREAD = 4
MOST_A_DAY = 2


class Calendar:
    """Shares the notes that are read later among the days of the book."""

    def __init__(self, days: Sequence[KnownDay]) -> None:
        self._days = days
        self._last = days[-1].number
        self._load: Counter[int] = Counter()

    def book(self, wanted: int, earliest: int, needs: Sequence[str]) -> int | None:
        """The first calm morning that suits and has room, from the one that is wanted; or else the last before it."""
        later = range(wanted, self._last + 1)
        sooner = range(min(wanted - 1, self._last), earliest - 1, -1)
        for day in chain(later, sooner):
            morning = self._days[day - self._days[0].number].morning
            if self._load[day] < MOST_A_DAY and Tag.SEVERE not in morning and fits(needs, morning):
                self._load[day] += 1
                return day
        return None

    def day_after_return(self, place: str, since: int) -> int | None:
        for day in self._days[since - self._days[0].number + SOONEST_RETURN : -1]:
            if any(isinstance(moment, Reached) and moment.name == place for moment in day.moments):
                return day.number + 1
        return None


def place_owed(owed: Sequence[Recall], first: int, calendar: Calendar) -> list[tuple[int | None, Recall]]:
    """What an earlier book left is asked about from the second day on, a little at a time."""
    wanted = (max(first + 1 + count, recall.since + SOONEST) for count, recall in enumerate(owed))
    return [(calendar.book(day, first, recall.needs), recall) for day, recall in zip(wanted, owed, strict=True)]


def plan_echoes(chapters: Sequence[ChapterOutline], calendar: Calendar, desk: Desk) -> list[Echo]:
    pages = (page for chapter in chapters for page in (chapter.opening, *chapter.days, chapter.reckoning))
    return [echo for page in pages for echo in _echoes_of(page, calendar, desk)]


def _echoes_of(page: PageOutline, calendar: Calendar, desk: Desk) -> Iterator[Echo]:
    staging = page.staging
    if staging is None:
        return
    day = page.day
    for number, upshot in enumerate(staging.episode.upshots):
        if upshot.later:
            wanted = day + SOONEST + desk.dice.face(SPREAD, f"echo {day} {number}") - 1
            keyword = desk.ledger.keyword(day, desk.spare_keywords)
            yield Echo(keyword, upshot.later, staging, day, calendar.book(wanted, day + SOONEST, upshot.later.needs))
        if upshot.on_return and (due := calendar.day_after_return(staging.names.get("place", ""), day)):
            yield Echo(desk.ledger.keyword(day, desk.spare_keywords), upshot.on_return, staging, day, due)
