"""A day of the log as a grid: where the party is and what happens, and then the dice. One that bit is loud."""

from collections.abc import Iterable, Iterator, Sequence

from generator.documents.common.grid import Cell, CellLine, DayGrid, GridColumn, Words, letter, loud, plain, quiet
from generator.documents.common.roles import short_name
from generator.documents.common.wording import terrain_in
from generator.documents.log.happenings import LetteredHappenings
from generator.plan.plan import Plan
from generator.press.formatting import dice, die, number
from generator.rules.book import ROLES
from generator.travel import course
from generator.travel.log import Block, Check, Day, Encounter, Event, Found, Move, Paths

COLUMNS = tuple(map(GridColumn, ("Block", "Truly in", "Happens", "Weather", "Doing", "Paths", "Role checks", "Meet")))
_HOLDING_THE_COURSE = ("course", "recover")
_GEOGRAPHY = {"lost": "lost?", "landmark": "landmark", "map": "map"}
_LONGEST_NAME = 20  # letters; its happening has the whole of it
_STAYING = {"search": "Searching", "forage": "Foraging", "rest": "Resting", "delay": "DELAYED"}


def day_grid(day: Day, plan: Plan, lettered: LetteredHappenings) -> DayGrid:
    """The rests that end a day share one row."""
    awake = len(day.blocks)
    while awake and day.blocks[awake - 1].activity == "rest":
        awake -= 1
    awake = max(awake, sum(bool(block.weather.faces) for block in day.blocks[:3]))
    rows = [
        _Row([block], plan, lettered).cells(plan.rules.day.blocks[block.number - 1].name)
        for block in day.blocks[:awake]
    ]
    if camp := day.blocks[awake:]:
        rows.append(_Row(camp, plan, lettered).cells("Camp"))
    return DayGrid(COLUMNS, rows)


class _Row:
    def __init__(self, blocks: Sequence[Block], plan: Plan, lettered: LetteredHappenings) -> None:
        self.blocks = blocks
        self.block = blocks[0]
        self.entries = [entry for block in blocks for entry in block.entries]
        self.checks = [entry for entry in self.entries if isinstance(entry, Check)]
        self.plan = plan
        self.rules = plan.rules
        self.lettered = lettered

    def cells(self, name: str) -> list[Cell]:
        letters = [one for block in self.blocks for one in self.lettered.of(block)]
        meetings = [entry for entry in self.entries if isinstance(entry, Encounter)]
        noted = [entry for entry in self.entries if isinstance(entry, Paths)]
        paths = [[plain(self._sides(entry, alone=len(noted) == 1))] for entry in noted]
        return [
            [[loud(name)]],
            self._where(),
            _in_a_line(map(letter, letters)),
            self._weather(),
            list(self._doing()),
            paths,
            _in_a_line(map(self._role, filter(_is_off_the_course, self.checks))),
            _in_a_line(loud(dice(one.face), one.result != "nothing") for one in meetings),
        ]

    def _sides(self, paths: Paths, alone: bool) -> str:
        """They are given with their hex's number, unless it can only be the row's own."""
        sides = " ".join(paths.sides).upper() or "none"
        return sides if alone and paths.hex == self.block.hex else f"{paths.hex}: {sides}"

    def _weather(self) -> Cell:
        sky = self.block.weather
        weather = self.rules.weather.weather[sky.id]
        words = f"{dice(sky.faces)} {weather.name}".strip()
        return [[loud(words, weather.bad) if sky.faces else quiet(words)]]

    def _doing(self) -> Iterator[CellLine]:
        line = [self._activity()]
        more: list[CellLine] = []
        for entry in self.entries:
            match entry:
                case Check(check="course"):
                    line.append(loud(f"{dice(entry.faces)}\u00a0{number(entry.target)}+", not entry.passed))
                case Check(check="guide") if entry.occasion in _HOLDING_THE_COURSE:
                    line.append(self._role(entry))
                case Check(check="search" | "forage"):
                    rolled = f"{dice(entry.faces)}\u00a0{entry.target}+ {'finds' if entry.passed else 'none'}"
                    line.append(loud(rolled, entry.passed))
                case Move(veer=int(face)):
                    more.append([loud(f"{dice(face)} veers to {entry.side.upper()}")])
                case Event(id=course.WRONG_TURN):
                    more.append([loud("wrong turn: arrives late")])
                case Check(check="geography"):
                    rolled = die(entry.faces[0], entry.die)
                    line.append(loud(f"· {_GEOGRAPHY[entry.occasion]} {rolled}".replace(" ", "\u00a0"), entry.passed))
        yield line
        yield from more

    def _activity(self) -> Words:
        move = next((entry for entry in self.entries if isinstance(entry, Move)), None)
        if move is None:
            return plain(_STAYING[self.block.activity])
        if move.veer:
            return plain(f"Meant {move.heading.upper()}")
        return plain(f"{move.side.upper()} by {move.way}" if move.way else move.side.upper())

    def _where(self) -> Cell:
        hex = self.block.hex
        believed = self.block.believed_hex
        found = False
        for entry in self.entries:
            if isinstance(entry, Move):
                believed = entry.believed_hex
            elif isinstance(entry, Found):
                believed = entry.hex
                found = True
        here = [loud(f"{hex} {self._name(hex)}")]
        if hex != believed:
            return [here, [loud(f"LOST, and think {believed}")]]
        if not found:
            return [here]
        veered = any(isinstance(entry, Move) and entry.veer for entry in self.entries)
        return [here, [loud("veered, and noticed" if veered else "found again")]]

    def _name(self, hex: str) -> str:
        name = " ".join(self.plan.place_name(hex, terrain_in(self.plan, hex)).split())
        return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"

    def _role(self, check: Check) -> Words:
        assert check.check in ROLES
        name = "Reorient" if check.occasion == "reorient" else short_name(self.rules, check.check)
        return loud(f"{name}\u00a0{dice(check.faces) or 'fails'}", not check.passed)


def _is_off_the_course(check: Check) -> bool:
    return check.check in ROLES and check.occasion not in _HOLDING_THE_COURSE


def _in_a_line(words: Iterable[Words]) -> Cell:
    line = list(words)
    return [line] if line else []
