"""A block's row: a verdict for whatever the party may do in it."""

from collections.abc import Iterator, Sequence

from generator.documents.common.grid import Cell, CellLine, Words, letter, loud, plain, quiet
from generator.documents.common.labelled import LabelledText
from generator.documents.common.wording import harms_of
from generator.documents.sheets.events import SheetEvents
from generator.documents.sheets.role_checks import Hour
from generator.documents.sheets.verdicts import RoleVerdict, Verdict
from generator.documents.sheets.workings import Workings
from generator.press.formatting import dice
from generator.rules.book import RoleId, Rules, Weather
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

    def cells(self, stores_read: bool) -> list[Cell]:
        return [
            self._block(),
            *self._course(),
            self._check_for_event("guide", "new-region", self.marching),
            self._meeting(),
            self._search(),
            [] if stores_read else self._check_for_event("quartermaster", "supplies", self.halted),
            self._rest(),
            verdict_lines(self._verdict("guide", "reorient", self.marching)),
            [],
        ]

    def _block(self) -> Cell:
        now = self.marching
        sky = loud(now.weather.name, is_rough(now.weather, self._rules))
        return [[loud(self._name)], [sky, *map(letter, self._events.of_weather(self._weather_began()))]]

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
        if course.is_sure or guide.usual.is_sure:
            return [[plain("holds")]], []
        lines = [[loud(course.in_words("holds"), not course.passes)], *_hidden_landmarks(course, now)]
        return lines, verdict_lines(guide, [plain(self._workings.wayfinding.veer(now))])

    def _check_for_event(self, role: RoleId, occasion: str, now: Hour) -> Cell:
        verdict = self._verdict(role, occasion, now)
        return verdict_lines(verdict, [] if verdict.usual.is_sure else list(map(letter, self._events.of_role(role))))

    def other_reorienting(self) -> Iterator[LabelledText]:
        """Its column is for the Guide on a march. These are the cases in which that verdict will not serve."""
        usual = self._verdict("guide", "reorient", self.marching)
        at_rest = self._verdict("guide", "reorient", self.halted)
        cases = [("Reorient", usual, self.marching)]
        if at_rest != usual and not self._workings.wayfinding.at_rest(self.halted).notices.is_hopeless:
            yield LabelledText("Reorient at rest", f"{self._name.lower()} {at_rest.in_words()}")
            cases.append(("Reorient at rest", at_rest, self.halted))
        for name, guide, now in cases:
            if not guide.usual.is_sure and not self._workings.roles.scout_keeps_step(now):
                scout = self._verdict("scout", "reorient", now).in_words()
                yield LabelledText(f"{name}, by the {self._rules.role('scout').name}", f"{self._name.lower()} {scout}")

    def _meeting(self) -> Cell:
        meetings = self._workings.meetings
        face = meetings.face(self.halted)
        rows = "; ".join(meetings.rows(self.halted))
        if face in self._rules.day.sign:
            return [
                [loud("Spoor of"), plain(rows)],
                [quiet(f"fresh to day {self.halted.day + self._rules.day.spoor_days}")],
            ]
        if face not in self._rules.day.encounter:
            return []
        distance = _either(meetings.distance(self.halted), meetings.distance(self.marching))
        return [[loud(f"{rows}:"), plain(meetings.manner(self.halted))], [quiet(distance)]]

    def day_watch(self) -> str:
        """Its verdict, in a block that has a meeting."""
        if self._workings.meetings.face(self.halted) not in self._rules.day.encounter:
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
            lines.append([plain("new ▵★")])
        if not rest.notices.is_hopeless:
            lines.append([plain(f"notice: {rest.notices.in_words('yes')}")])
            lines += _hidden_landmarks(rest.notices, self.halted)
        if rest.good_map:
            lines.append([plain("good map")])
        return lines


def is_rough(weather: Weather, rules: Rules) -> bool:
    return weather.event or bool(harms_of(weather, rules))


def verdict_lines(verdict: RoleVerdict, then: Sequence[Words] = ()) -> list[CellLine]:
    lines: list[CellLine] = [[loud(verdict.usual.in_words(), not verdict.usual.passes), *then]]
    if verdict.with_advantage != verdict.usual:
        lines.append([quiet(f"Adv. {verdict.with_advantage.in_words()}")])
    return lines


def _hidden_landmarks(verdict: Verdict, now: Hour) -> list[CellLine]:
    if verdict.needs is None or sees_far(now.weather, now.light):
        return []
    return [[quiet("▵ is unseen")]]


def _either(halted: str, marching: str) -> str:
    return halted if halted == marching else f"{halted} (on a march {marching})"
