"""One day's sheet: the checks that come once, a row for each block, and the events that a failure would bring."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from generator.documents.common.grid import CellLine, DayBoxes, DayGrid, GridRemark, Words, label, letter, loud, quiet
from generator.documents.common.happenings import Happening
from generator.documents.common.labelled import LabelledText, with_text
from generator.documents.common.wording import weather_effects
from generator.documents.sheets.blocks import BlockRow, is_rough, verdict_lines
from generator.documents.sheets.boxes import day_boxes
from generator.documents.sheets.columns import aids_in_words, columns
from generator.documents.sheets.events import SheetEvents
from generator.documents.sheets.role_checks import Hour
from generator.documents.sheets.verdicts import RoleVerdict
from generator.documents.sheets.workings import Workings
from generator.press.formatting import listed
from generator.rules.book import BLOCKS, RoleId, Rules
from generator.rules.casing import mid_sentence
from generator.travel.log import SheetEvent, State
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
    small_print: Sequence[LabelledText]  # what each weather does, and the verdicts that are seldom wanted
    happenings: Sequence[Happening]

    @property
    def is_crowded(self) -> bool:
        """Whether it must be set closer, to leave half the page for another day."""
        notes = [note for happening in self.happenings for note in happening.notes]
        texts = [one.text for one in self.happenings] + [one.text for one in (*notes, *self.small_print)]
        return sum(map(len, texts)) + _LETTERS_A_LINE * len(self.happenings) > _MOST_LETTERS


def day_sheet(workings: Workings, number: int, drawn: Sequence[SheetEvent], first: State) -> DaySheet:
    """`first` is how things stand at the dawn of the first sheet."""
    known = first if number == first.day else None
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
    grid = DayGrid(columns(workings, stores_read=sets_out), cells, list(once.bands()))
    weather = list(_weather_effects([*halted, *(row.marching for row in rows)], plan.rules))
    watches = with_text(_day_watch(workings, rows), once.early_watch())
    season = plan.season_on(number) if plan.rules.turning else None
    small_print = [*weather, *watches, *_other_reorienting(rows)]
    return DaySheet(number, season or "", day_boxes(workings, known), dawn, grid, small_print, events.happenings)


class _OnceADay:
    def __init__(self, workings: Workings, events: SheetEvents, hours: Sequence[Hour]) -> None:
        self._workings = workings
        self._events = events
        self._hours = hours
        self._rules = workings.plan.rules

    def check(self, name: str, role: RoleId, occasion: str, block: int) -> list[Words]:
        verdict = self._workings.roles.verdict(role, occasion, self._hours[block - 1])
        letters = [] if verdict.usual.is_sure else list(map(letter, self._events.of_role(role)))
        words = [label(f"{name}, {self._rules.role(role).name}")]
        words += [word for line in verdict_lines(verdict, letters) for word in line]
        if verdict.can_be_moved:
            words.append(quiet(f"({aids_in_words(self._workings, role, occasion)})"))
        return words

    def bands(self) -> Iterator[GridRemark]:
        """One stands where the daylight ends, and one where the watch is set."""
        if late := next((now for now in self._hours if now.light != "day"), None):
            weather = loud(mid_sentence(late.weather.name), is_rough(late.weather, self._rules))
            only = quiet("in each block below that is not a march. A row’s own weather and letter are for a march")
            yield GridRemark(late.block, [label("Weather"), weather, only])
        when = quiet("· at their first rest below or, with none, their last above. They eat as the day ends")
        yield GridRemark(WATCH_BLOCK, [*self.check("Camp watch", "look-out", "camp-watch", WATCH_BLOCK), when])

    def early_watch(self) -> LabelledText:
        """The camp watch of a party that marches all night, wherever its verdict differs."""
        verdicts = [self._workings.roles.verdict("look-out", "camp-watch", now) for now in self._hours]
        earlier: dict[RoleVerdict, list[str]] = {}
        for index in range(1, WATCH_BLOCK - 1):
            if verdicts[index] != verdicts[WATCH_BLOCK - 1]:
                earlier.setdefault(verdicts[index], []).append(self._rules.day.blocks[index].name.lower())
        told = []
        for verdict, blocks in earlier.items():
            letters = [] if verdict.usual.is_sure else self._events.of_role("look-out")
            told.append(" ".join([listed(blocks, "or"), verdict.in_words(), *letters]))
        name = "Camp watch, if their last rest is this early"
        if any(verdict.can_be_moved for verdict in earlier):
            name += f" ({aids_in_words(self._workings, 'look-out', 'camp-watch')})"
        return LabelledText(name, "; ".join(told))


def _day_watch(workings: Workings, rows: Sequence[BlockRow]) -> LabelledText:
    verdicts = [row.day_watch() for row in rows] if workings.plan.held(["look-out"]) else []
    return LabelledText("Day watch, if set", "; ".join(filter(None, verdicts)))


def _other_reorienting(rows: Sequence[BlockRow]) -> list[LabelledText]:
    verdicts: dict[str, list[str]] = {}
    for case in (case for row in rows for case in row.other_reorienting()):
        verdicts.setdefault(case.label, []).append(case.text)
    return [LabelledText(name, "; ".join(blocks)) for name, blocks in verdicts.items()]


def _weather_effects(hours: Sequence[Hour], rules: Rules) -> Iterator[LabelledText]:
    for weather in {now.weather.name: now.weather for now in hours}.values():
        if effects := weather_effects(weather, rules):
            yield LabelledText(weather.name, f"{effects} (rolled above)" if weather.distance else effects)
