"""Plays a printed gamebook with a pencil and a d6, by its page of rules."""

import re
from dataclasses import dataclass, field
from functools import cache
from math import inf
from random import Random

from sweep.gamebook_text import Line, Printed, PrintedBook

THINGS = ("rope", "horn", "lantern", "axe", "charm", "cloak", "salve", "brandy", "salt", "silver")
AMOUNTS = {"a": 1, "two": 2, "three": 3}


@dataclass
class Reader:
    """This one picks at random among the options that are open, never halts, and spends favours when it must."""

    book: PrintedBook
    die: Random
    days: int = 0
    hurts: int = 0
    favours: int = 1
    headway: int = 0
    hungry: bool = False
    place: str = ""
    keywords: set[str] = field(default_factory=set)
    read: list[int] = field(default_factory=list)

    def play(self) -> str:
        """Gives the ending: best, done, failed or late."""
        self.rations = self.book.rations
        self.things = self.die.sample(THINGS, 2)
        section = self.book.sections[1]
        while True:
            self.read.append(section.number)
            if section.title.lower() in self.book.places:
                self.place = section.title.lower()
            self.mark(section.marks)
            if section.ending:
                return next(word for word in ("best", "done", "failed", "late") if word in section.ending)
            section = self.book.sections[self.choose(section) if section.options else self.follow(section)]

    def pick(self, options: list[Line]) -> Line:
        return self.die.choice(options)

    def choose(self, section: Printed) -> int:
        option = self.pick([option for option in section.options if self.may(option)])
        if thing := option.find(r"^\*Give up (?:an? )?(\w+)"):
            self.things.remove(thing)
        if option.text.startswith("*Spend a favour"):
            self.favours -= 1
        needs = option.find(r"on (?:a )?(\d)(?: or under)?, turn to")
        enough = re.search(r"Take 1 from the die for each headway over (\d)", section.text)
        spare = self.headway - int(enough[1]) if enough else 0
        if not needs:
            return option.to[0]
        roll = self.die.randint(1, 6)
        return option.to[1] if roll == 6 or roll - spare > int(needs) else option.to[0]

    def may(self, option: Line) -> bool:
        thing = option.find(r"^\*(?:With|Give up) (?:an? )?(\w+)")
        in_debt = option.text.startswith("*Spend a favour") and not self.favours
        known = option.keyword in ("", *self.keywords) and option.unless not in self.keywords
        return known and thing in ("", *self.things) and not in_debt

    def follow(self, section: Printed) -> int:
        for turn in section.turns:
            if needed := int(turn.find(r"headway is under (\d)") or 0):
                while self.headway < needed and self.favours >= 2:
                    self.favours -= 2
                    self.headway += 1
                if self.headway < needed:
                    return turn.to[0]
            elif turn.keyword in ("", *self.keywords) and turn.place.lower() in ("", self.place):
                late = len(turn.to) == 2 and self.days > int(turn.find(r"with (\d+) days"))
                return turn.to[1] if late else turn.to[0]
        raise LookupError(f"no line of {section.number} is true")

    def mark(self, marks: str) -> None:
        for order in re.split(r"(?<=\.) ", marks):
            words = order.rstrip(".").split()
            match words:
                case ["Mark", days, "day" | "days"]:
                    self.days += int(days)
                case ["Cross", "off", used, *_]:
                    self.hungry = self.hungry or int(used) > self.rations
                    self.hurt(max(0, int(used) - self.rations))
                    self.rations = max(0, self.rations - int(used))
                case ["Gain", gained, "ration" | "rations"]:
                    self.rations = min(self.book.rations, self.rations + int(gained))
                case ["Refill", *_]:
                    self.rations = self.book.rations
                case ["Mark", "headway"]:
                    self.headway += 1
                case ["Mark", hurts, "hurt" | "hurts"]:
                    self.hurt(AMOUNTS[hurts])
                case ["Rub", "out", hurts, _]:
                    self.hurts = max(0, self.hurts - AMOUNTS[hurts])
                case ["Gain", favours, "favour" | "favours"]:
                    self.favours = min(6, self.favours + AMOUNTS[favours])
                case ["Lose", favours, "favour" | "favours"]:
                    self.favours = max(0, self.favours - AMOUNTS[favours])
                case ["Lose", "a", "thing"] if self.things:
                    self.things.pop()
                case ["Lose", "a", "thing"]:
                    self.hurt(1)
                case ["Gain", *_, thing] if thing in THINGS:
                    self.things = [*self.things, thing][-4:]
                case ["Tick", keyword]:
                    self.keywords.add(keyword)
                case _:
                    assert not words, f"the rules do not say what to do on “{order}”"

    def hurt(self, hurts: int) -> None:
        self.hurts += hurts
        if self.hurts >= 5:
            self.hurts = 2
            self.headway = max(0, self.headway - 1)
            self.things = self.things[1:]


class Wayfinder(Reader):
    """This one heeds the forks' hints, and goes by the detour that it is told of. In scenes it too picks at random."""

    def pick(self, options: list[Line]) -> Line:
        if self.book.sections[self.read[-1]].title.startswith("Leaving "):
            return min(options, key=lambda option: self.hoped(option))
        slow = [option for option in options if "takes a day" in option.text]
        if slow and self.days + 1 + _quickest(self.ways, self.place, self.book.goal.lower()) <= self.book.deadline:
            return slow[0]
        return self.die.choice([option for option in options if option not in slow])

    @property
    def ways(self) -> tuple[tuple[str, str, float], ...]:
        forks = [it for it in self.book.sections.values() if it.title.startswith("Leaving ")]
        options = [(fork, option) for fork in forks for option in fork.options if not option.keyword]
        return tuple((fork.title[8:].lower(), self.target(option), mean_days(option)) for fork, option in options)

    def target(self, option: Line) -> str:
        return self.book.sections[option.to[0]].title.removeprefix("Toward ").lower()

    def hoped(self, option: Line) -> tuple[bool, float]:
        """Whether the way gives up the detour, and the days that it should take to the end."""
        told = " ".join(self.book.sections[number].text for number in self.read)
        detour = re.search(r"Circle (.+) on the chart", told)[1].lower()
        ways = self.ways
        goal = self.book.goal.lower()
        by_it = _quickest(ways, self.target(option), detour) + _quickest(ways, detour, goal)
        return by_it == inf, mean_days(option) + (_quickest(ways, self.target(option), goal) if by_it == inf else by_it)


def mean_days(option: Line) -> float:
    days = option.find(r"([\d½]+) on average") or option.find(r"(?:Nearly always|Usually) (\d+)")
    return float(days.replace("½", ".5"))


@cache
def _quickest(ways: tuple[tuple[str, str, float], ...], start: str, end: str) -> float:
    onward = (days + _quickest(ways, target, end) for origin, target, days in ways if origin == start)
    return 0 if start == end else min(onward, default=inf)
