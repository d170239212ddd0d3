"""One day's sheet: the checks that come once, a row for each block, and the events that a failure would bring."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from generator.documents.common.grid import CellLine, DayBoxes, DayGrid, GridRemark, Words, label, letter, plain, quiet
from generator.documents.common.happenings import Happening
from generator.documents.common.labelled import LabelledText, with_text
from generator.documents.common.roles import short_name
from generator.documents.common.wording import weather_effects
from generator.documents.sheets.blocks import BlockRow, verdict_lines
from generator.documents.sheets.boxes import day_boxes
from generator.documents.sheets.columns import aids_in_words, columns
from generator.documents.sheets.events import SheetEvents
from generator.documents.sheets.role_checks import Hour
from generator.documents.sheets.spoor import DAYS_END
from generator.documents.sheets.verdicts import RoleVerdict
from generator.documents.sheets.workings import Workings
from generator.press.formatting import counted, listed
from generator.rules.book import BLOCKS, RoleId, Rules
from generator.travel.log import SheetEvent
from generator.travel.sheet_events import WATCH_BLOCK

_LETTERS_A_LINE = 120
_MOST_LETTERS = 1750


@dataclass(frozen=True, slots=True)
class DaySheet:
    number: int
    season: str
    boxes: DayBoxes
    dawn: Sequence[CellLine]
    grid: DayGrid
    days_end: CellLine
    small_print: Sequence[LabelledText]  # what each weather does, and the verdicts that are seldom wanted
    happenings: Sequence[Happening]

    @property
    def is_crowded(self) -> bool:
        """Whether it must be set closer, to leave half the page for another day."""
        notes = [note for happening in self.happenings for note in happening.notes]
        texts = [one.text for one in self.happenings] + [one.text for one in (*notes, *self.small_print)]
        return sum(map(len, texts)) + _LETTERS_A_LINE * len(self.happenings) > _MOST_LETTERS


def day_sheet(workings: Workings, number: int, drawn: Sequence[SheetEvent]) -> DaySheet:
    known = workings.first if number == workings.first.day else None
    plan = workings.plan
    events = SheetEvents(drawn, plan)
    rows = [BlockRow(workings, events, number, block) for block in range(1, BLOCKS + 1)]
    halted = [row.halted for row in rows]
    once = _OnceADay(workings, events, halted)
    dawn = [once.check("Dawn", "scout", "dawn", block=1)]
    sets_out = known is not None and known.setting_out
    if sets_out:
        dawn.append(once.check("Setting out", "guide", "setting-out", block=1))
        dawn.append(once.check("Stores", "quartermaster", "supplies", block=1))
    cells = [row.cells(stores_read=sets_out) for row in rows]
    grid = DayGrid(columns(workings, stores_read=sets_out), cells, [once.camp_watch()])
    weather = list(_weather_effects([*halted, *(row.marching for row in rows)], plan.rules))
    small_print = [*weather, *with_text(_day_watch(workings, rows))]
    season = plan.season_on(number) if plan.rules.turning else None
    boxes = day_boxes(workings, known)
    return DaySheet(
        number, season or "", boxes, dawn, grid, _days_end(workings, number), small_print, events.happenings
    )


class _OnceADay:
    def __init__(self, workings: Workings, events: SheetEvents, hours: Sequence[Hour]) -> None:
        self._workings = workings
        self._events = events
        self._hours = hours
        self._rules = workings.plan.rules

    def check(self, name: str, role: RoleId, occasion: str, block: int) -> list[Words]:
        verdict = self._workings.roles.verdict(role, occasion, self._hours[block - 1])
        return [self._name(name, role), *self._aids(role, occasion, [verdict]), *self._verdict(role, verdict)]

    def camp_watch(self) -> GridRemark:
        """It is set at the first rest after dark. A party that marches then has it earlier or later."""
        verdicts = [self._workings.roles.verdict("look-out", "camp-watch", now) for now in self._hours]
        others: dict[RoleVerdict, list[str]] = {}
        for index in range(1, BLOCKS):
            if verdicts[index] != verdicts[WATCH_BLOCK - 1]:
                others.setdefault(verdicts[index], []).append(self._rules.day.blocks[index].name)
        words = [self._name("Camp watch", "look-out"), *self._aids("look-out", "camp-watch", verdicts[1:])]
        words += self._verdict("look-out", verdicts[WATCH_BLOCK - 1])
        words.append(quiet("· at their first rest below this line, or else the day’s last."))
        for verdict, blocks in others.items():
            words += [plain(f"\u2002If that rest is {listed(blocks, 'or')}:"), *self._verdict("look-out", verdict)]
        return GridRemark(WATCH_BLOCK, words)

    def _name(self, name: str, role: RoleId) -> Words:
        return label(f"{name}, {self._rules.role(role).name}")

    def _verdict(self, role: RoleId, verdict: RoleVerdict) -> list[Words]:
        letters = [] if verdict.usual.is_sure else list(map(letter, self._events.of_role(role)))
        return [word for line in verdict_lines(verdict, letters) for word in line]

    def _aids(self, role: RoleId, occasion: str, verdicts: Sequence[RoleVerdict]) -> list[Words]:
        if any(verdict.can_be_moved for verdict in verdicts):
            return [quiet(f"({aids_in_words(self._workings, role, occasion)})")]
        return []


def _days_end(workings: Workings, number: int) -> CellLine:
    plan = workings.plan
    words = [label("Day’s end"), plain(f"They eat {counted(plan.mouths, 'ration')}.")]
    if plan.held(["look-out"]):
        words.append(plain(f"Untick {short_name(plan.rules, 'look-out')}."))
    if spoor := workings.spoor[number, DAYS_END]:
        whose = workings.meetings.whose(spoor)
        words.append(quiet(f"For the last page’s form: spoor of {whose}, to day {spoor.fresh_until}."))
    return words


def _day_watch(workings: Workings, rows: Sequence[BlockRow]) -> LabelledText:
    verdicts = [row.day_watch() for row in rows] if workings.plan.held(["look-out"]) else []
    aids = aids_in_words(workings, "look-out", "day-watch")
    name = f"Day watch, if set ({aids})" if aids else "Day watch, if set"
    return LabelledText(name, "; ".join(filter(None, verdicts)))


def _weather_effects(hours: Sequence[Hour], rules: Rules) -> Iterator[LabelledText]:
    for weather in {now.weather.name: now.weather for now in hours}.values():
        if effects := weather_effects(weather, rules):
            yield LabelledText(weather.name, f"{effects} (counted in)" if weather.distance else effects)
