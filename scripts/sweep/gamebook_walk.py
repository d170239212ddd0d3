"""Walks every way through a printed gamebook, and says what is wrong with any."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from graphlib import CycleError, TopologicalSorter

from sweep.gamebook_text import Printed, PrintedBook
from sweep.truths import table

# What would be true of only some ways in: the date, and the journal's lines for a place that has been seen before.
OF_THE_CALENDAR = re.compile(r"\b[Dd]ay \d")
_RETURNS = (max(re.split(r"\{[^}]*\}", line["text"]), key=len) for line in table("story/country")["lines"]["return"])
OF_AN_EARLIER_VISIT = re.compile("|".join(re.escape(words) for words in _RETURNS if len(words) > 20))
OPEN_SLOT = re.compile(r"[{}]|\bthat place\b")


class Walk:
    """A reader's state is the place and the keywords. Rolls, things, headway and the deadline may go either way."""

    def __init__(self, book: PrintedBook) -> None:
        self.book = book
        self.faults: list[str] = []
        self.places: defaultdict[int, set[str]] = defaultdict(set)  # where a reader of each section may be
        self.keywords: defaultdict[int, list[frozenset[str]]] = defaultdict(list)
        self.taken: set[tuple[int, str]] = set()
        self._asked_from = cache(self._asked)
        self.routes_from = cache(self._routes)
        self.longest_from = cache(self._longest)
        self.faults += self._of_the_jumps()
        if not self.faults:
            self.routes = self.routes_from(1, "", frozenset())
            self.faults += self._of_the_sections()

    def _of_the_jumps(self) -> Iterator[str]:
        sections = self.book.sections
        if list(sections) != list(range(1, len(sections) + 1)):
            yield "the sections are not numbered in order"
        for section in sections.values():
            yield from (f"{section.number} jumps to a missing {to}" for to in section.onward if to not in sections)
            if bool(section.onward) == bool(section.ending):
                yield f"{section.number} must have an ending or a way on, and not both"
        try:
            TopologicalSorter({number: section.onward for number, section in sections.items()}).prepare()
        except CycleError as error:
            yield f"there is a loop: {error.args[1]}"

    def _routes(self, number: int, place: str, keywords: frozenset[str]) -> frozenset[tuple[int, ...]]:
        """Each is the legs that a reading may still take, by their first sections."""
        section = self.book.sections[number]
        if section.title.lower() in self.book.places:
            place = section.title.lower()
        self.places[number].add(place)
        self.keywords[number].append(keywords)
        keywords = keywords.union(section.ticks)
        leg = (number,) if section.title.startswith("Toward ") else ()
        onward = list(self._open(section, place, keywords))
        if not onward and not section.ending:
            self.faults.append(f"no line of {number} is true at {place} with {sorted(keywords)}")
        rest = [route for to in onward for route in self.routes_from(to, place, keywords & self._asked_from(to))]
        return frozenset((*leg, *route) for route in rest or [()])

    def _open(self, section: Printed, place: str, keywords: frozenset[str]) -> Iterator[int]:
        for line in (*section.options, *section.turns):
            if line.keyword in ("", *keywords) and line.unless not in keywords and line.place.lower() in ("", place):
                self.taken.add((section.number, line.text))
                yield from line.to
                if section.turns and "headway is under" not in line.text:
                    return

    def _asked(self, number: int) -> frozenset[str]:
        section = self.book.sections[number]
        here = {word for line in (*section.options, *section.turns) for word in (line.keyword, line.unless) if word}
        return frozenset(here.union(*map(self._asked_from, section.onward)))

    def _longest(self, number: int) -> int:
        """In words. It heeds no condition, so no reading is longer."""
        section = self.book.sections[number]
        return len(section.text.split()) + max(map(self.longest_from, section.onward), default=0)

    def _of_the_sections(self) -> Iterator[str]:
        sections = self.book.sections
        on_the_sheet = set(re.findall(r"^- \[ \] ([A-Z]+)$", self.book.text, re.MULTILINE))
        for number, section in sections.items():
            if number not in self.places:
                yield f"{number} cannot be reached"
                continue
            lines = (line for line in (*section.options, *section.turns) if (number, line.text) not in self.taken)
            yield from (f"{number} has a line that is never true: {line.text}" for line in lines)
            asked = frozenset().union(*map(self._asked_from, section.onward)) | self._asked_from(number)
            for keyword in section.ticks:
                if keyword not in asked or keyword not in on_the_sheet:
                    yield f"{number} ticks {keyword}, which no later section reads or the sheet lacks"
            yield from (f"{number} {fault}" for fault in self._untruths(section))
        paragraphs = Counter(line for it in sections.values() for line in it.text.split("\n") if _is_a_scene(line))
        yield from (f"a scene is told twice: {line[:60]}" for line, count in paragraphs.items() if count > 1)

    def _untruths(self, section: Printed) -> Iterator[str]:
        places = self.places[section.number]
        if section.title.startswith("Leaving ") and places != {section.title[8:].lower()}:
            yield f"is read at {sorted(places)}"
        if section.title.startswith("Toward ") and len(places) > 1:
            yield "is a leg with more than one start"
        story = "\n".join(line for line in section.text.split("\n") if "turn to" not in line)
        for pattern in (OF_THE_CALENDAR, OF_AN_EARLIER_VISIT, OPEN_SLOT):
            if found := pattern.search(story):
                yield f"says “{found[0]}”"
        if len(places) > 1 and (named := [place for place in places if place in story.lower()]):
            yield f"names {named[0]}, and may be read elsewhere"


def _is_a_scene(line: str) -> bool:
    return len(line) > 160 and "turn to" not in line and "among the ways" not in line
