"""A block's row: a verdict for whatever the party may do in it."""

from collections.abc import Sequence

from generator.documents.common.grid import Cell, CellLine, Words, letter, loud, plain, quiet
from generator.documents.common.wording import harms_of
from generator.documents.sheets.events import SheetEvents
from generator.documents.sheets.role_checks import Hour
from generator.documents.sheets.verdicts import RoleVerdict, Verdict
from generator.documents.sheets.workings import Workings
from generator.press.formatting import dice, signed
from generator.rules.book import RoleId, Rules
from generator.travel.weather import sees_far


class BlockRow:
    def __init__(self, workings: Workings, events: SheetEvents, day: int, block: int) -> None:
        self._workings = workings
        self._events = events
        self._rules = workings.plan.rules
        self._name = self._rules.day.blocks[block - 1].name
        self._verdict = workings.roles.verdict
        self.marching = workings.hour(day, block, marched=True)
        self.halted = workings.hour(day, block, marched=False)
        self._is_late = self.halted.light != "day"  # and so a march has weather of its own

    def cells(self, stores_read: bool) -> list[Cell]:
        """In the order of the procedure, so that a row is read from left to right."""
        return [
            [[loud(self._name)], [_sky(self.halted, self._rules)] if self._is_late else self._weather()],
            *self._course(),
            self._check_for_event("guide", "new-region", self.marching),
            self._search(),
            self._rest(),
            verdict_lines(self._verdict(self._workings.roles.reorienter, "reorient", self.halted)),
            self._meeting(),
            [] if stores_read else self._check_for_event("quartermaster", "supplies", self.halted),
            [],
        ]

    def _weather(self) -> CellLine:
        """That of a march, with the letter of its event."""
        return [_sky(self.marching, self._rules), *map(letter, self._events.of_weather(self._weather_began()))]

    def _weather_began(self) -> int:
        """The block in which today's spell of it did. A party may first be out in it later, and then has its event."""
        now = self.marching
        block = now.block
        while block > 1 and self._workings.hour(now.day, block - 1, marched=True).weather == now.weather:
            block -= 1
        return block

    def _course(self) -> tuple[Cell, Cell]:
        """Where either check is sure to hold the course, the other has nothing to add."""
        now = self.marching
        course = self._workings.wayfinding.course(now)
        guide = self._verdict("guide", "course", now)
        weather = self._weather() if self._is_late else []
        if course.is_sure or guide.usual.is_sure:
            return _cell([plain("holds")], weather), []
        verdict = [loud(course.in_words("holds"), not course.passes)]
        second_chance = verdict_lines(guide, [plain(self._workings.wayfinding.veer(now))])
        return _cell(verdict, [*weather, *_hidden_landmarks(course, now)]), second_chance

    def _check_for_event(self, role: RoleId, occasion: str, now: Hour) -> Cell:
        verdict = self._verdict(role, occasion, now)
        return verdict_lines(verdict, [] if verdict.usual.is_sure else list(map(letter, self._events.of_role(role))))

    def _meeting(self) -> Cell:
        meetings = self._workings.meetings
        result = meetings.result(self.halted)
        if result == "nothing":
            return []
        who = meetings.who(self.halted)
        if result == "sign":
            return [[loud(f"{who}:"), plain("only its Sign")]]
        distance = _either(meetings.distance(self.halted), meetings.distance(self.marching))
        return [[loud(f"{who}:"), plain(meetings.manner(self.halted))], [quiet(distance)]]

    def day_watch(self) -> str:
        """Its verdict, in a block that has a meeting."""
        if self._workings.meetings.result(self.halted) != "encounter":
            return ""
        halted, marching = (self._verdict("look-out", "day-watch", now) for now in (self.halted, self.marching))
        words = [self._name.lower(), _either(halted.in_words(), marching.in_words())]
        if not (halted.usual.is_sure and marching.usual.is_sure):
            words += self._events.of_role("look-out")
        return " ".join(words)

    def _search(self) -> Cell:
        face = self._workings.throws.die("search", self.halted.day, self.halted.block)
        return [[loud(f"{dice(face)} finds") if face >= self._rules.day.search_needs else plain(f"{dice(face)} none")]]

    def _rest(self) -> Cell:
        rest = self._workings.wayfinding.at_rest(self.halted)
        lines: list[CellLine] = []
        if rest.landmark:
            lines.append([plain("pencil ▵★")])
        if not rest.notices.is_hopeless:
            lines.append([plain("notice" if rest.notices.is_sure else f"notice at {signed(rest.notices.needs or 0)}")])
            lines += _cell(_hidden_landmarks(rest.notices, self.halted))
        if rest.good_map:
            lines.append([plain("good map")])
        return lines


def _sky(now: Hour, rules: Rules) -> Words:
    is_rough = now.weather.event or bool(harms_of(now.weather, rules))
    return loud(now.weather.name, is_rough)


def verdict_lines(verdict: RoleVerdict, then: Sequence[Words] = ()) -> list[CellLine]:
    lines: list[CellLine] = [[loud(verdict.usual.in_words(), not verdict.usual.passes), *then]]
    if verdict.with_advantage != verdict.usual:
        lines.append([quiet(f"Adv. {verdict.with_advantage.in_words()}")])
    return lines


def _hidden_landmarks(verdict: Verdict, now: Hour) -> CellLine:
    return [] if verdict.needs is None or sees_far(now.weather, now.light) else [quiet("no\u00a0▵")]


def _cell(*lines: CellLine) -> Cell:
    return [line for line in lines if line]


def _either(halted: str, marching: str) -> str:
    return halted if halted == marching else f"{halted} (on a march {marching})"
