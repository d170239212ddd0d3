"""All that the page asks of the rest of Waybook: to read a journey file, roll it, forecast it and set its pages."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from functools import cached_property, partial
from hashlib import blake2b
from itertools import islice
from pathlib import Path
from typing import Any

from generator import api
from generator.destination import JourneyDelivery
from generator.documents.registry import BLANK, GAMEBOOK, kinds_made_from
from generator.files import parse_toml
from generator.forecast.forecast import Forecast
from generator.plan.file import drop_key, parse_journey
from generator.plan.plan import Plan
from generator.press.options import Options
from generator.problems import Report, WaybookError
from generator.readers.maps.keys.folders import MOST_FILES
from generator.record.journey import Journey
from generator.record.rolling import outset_of
from generator.record.store import RECORD, blaming_edits
from generator.web.draft import record_named_in
from generator.web.keys import value_at
from generator.web.memo import Memo
from generator.web.reading import Reading
from generator.web.store import files_named_in
from generator.web.work import Work

FONTS = "/fonts/"
QUICK_TRIALS = range(40, 401)
QUICK_HEXES = 4000  # to be crossed in all the trials of a quick forecast
ROUNDS_OF_FAULTS = 4  # leaving out one faulty key can show another
Wanted = Callable[[], bool]


class Engine:
    def __init__(self, folder: Path, work: Work) -> None:
        self.folder = folder
        self.work = work
        self.last_good: Reading | None = None
        self._readings = Memo[Reading](3)
        self._records = Memo[Journey](1)
        self._journeys = Memo[Journey](2)
        self._with_gamebooks = Memo[Journey](1)
        self._forecasts = Memo[Forecast](2)
        self._quick_forecasts = Memo[Forecast](4)
        self._previews = Memo[str](16)

    @cached_property
    def bare_plan(self) -> Plan:
        """For blank sheets. Its seed is a new one, and serves a file that has none."""
        return replace(api.load_plan(party_needed=False), title="Waybook")

    def read(self, text: str) -> Reading:
        try:
            data = parse_toml(text, "")
        except WaybookError as error:
            return self.unreadable(error)
        after = record_named_in(text)
        if not after and value_at(data, ("seed",)) is None:
            data["seed"] = self.bare_plan.seed
        stamps = [_stamp(self.folder / name) for _, name in sorted(files_named_in(text))]
        key = blake2b(repr((data, stamps)).encode(), digest_size=8).hexdigest()
        reading = self._readings.get(key, lambda: self._read(key, data, after))
        if not reading.problems:
            self.last_good = reading
        return reading

    def unreadable(self, error: WaybookError) -> Reading:
        return Reading("", None, error.problems, self.bare_plan, is_whole=False)

    def _read(self, key: str, data: dict[str, Any], after: str) -> Reading:
        if not after:
            return self._read_after(None, key, data)
        report = Report().under("after")
        with report.gathering(), blaming_edits(self.folder / after):
            return self._read_after(self.record(after), key, data)
        return Reading(key, data, tuple(report.problems), self._sound_part(data, None), is_whole=False)

    def _read_after(self, earlier: Journey | None, key: str, data: dict[str, Any]) -> Reading:
        try:
            plan = api.make_plan(data, folder=self.folder, after=earlier)
        except WaybookError as error:
            return Reading(key, data, error.problems, self._sound_part(data, earlier), False, earlier)
        try:
            return Reading(key, data, (), plan, True, earlier, outset_of(plan, earlier, None)[0])
        except WaybookError as error:
            return Reading(key, data, error.problems, plan, True, earlier)

    def _sound_part(self, data: dict[str, Any], earlier: Journey | None) -> Plan:
        """So that the map and the choices still follow the file while some of it is at fault."""
        data = deepcopy(data)
        drop_key(data, ("party",))
        data["party"] = example_data()["party"]
        for _ in range(ROUNDS_OF_FAULTS):
            try:
                parse_journey(data, Report())
                return api.make_plan(data, folder=self.folder, after=earlier)
            except WaybookError as error:
                for problem in error.problems:
                    drop_key(data, problem.path)
        return self.bare_plan

    def record(self, name: str) -> Journey:
        return self._records.get(_stamp(self.folder / name), lambda: api.load_journey(self.folder / name))

    def journey(self, reading: Reading, is_wanted: Wanted) -> Journey:
        def roll() -> Journey:
            with self.work.doing("Rolling the journey", is_wanted) as (_, progress):
                return api.roll(reading.plan, after=reading.earlier, progress=progress)

        return self._journeys.get(reading.key, roll)

    def quick_forecast(self, reading: Reading) -> Forecast:
        trials = min(max(QUICK_HEXES // max(1, reading.plan.hexes_to_go), QUICK_TRIALS[0]), QUICK_TRIALS[-1])
        if reading.plan.never_arrives:
            trials = 1
        key = (replace(reading.plan, title=""), reading.earlier)
        is_wanted = self._while_shown(reading)
        return self._quick_forecasts.get(key, lambda: self._forecast(reading, is_wanted, trials=trials, helps=False))

    def _forecast(self, reading: Reading, is_wanted: Wanted, **effort: Any) -> Forecast:
        """With a plan of its own: one that another thread is rolling fills its caches while it is being pickled."""
        plan = api.make_plan(reading.data or {}, folder=self.folder, after=reading.earlier)
        with self.work.doing("Working out the odds", is_wanted) as (pool, progress):
            return api.odds(plan, after=reading.earlier, pool=pool, progress=progress, **effort)

    def _while_shown(self, reading: Reading) -> Wanted:
        return lambda: self.last_good is not None and self.last_good.key == reading.key

    def _source(self, reading: Reading, documents: Sequence[str], is_wanted: Wanted) -> Journey | Plan | Forecast:
        if documents[0].startswith(BLANK):
            return replace(self.bare_plan, tables=reading.plan.tables)
        if documents[0] in kinds_made_from("forecast"):
            return self._forecasts.get(reading.key, lambda: self._forecast(reading, is_wanted))
        return self._journey_for(reading, documents, is_wanted)

    def _journey_for(self, reading: Reading, documents: Sequence[str], is_wanted: Wanted) -> Journey:
        journey = self.journey(reading, is_wanted)
        if GAMEBOOK not in documents:
            return journey
        with self.work.doing("Rolling the gamebook", is_wanted) as (_, progress):
            progress(0, 1)
            journey = self._with_gamebooks.get(reading.key, partial(api.with_gamebook, journey))
            progress(1, 1)
        return journey

    def preview(self, reading: Reading, document: str, options: Options, opening_only: bool) -> str:
        source = self._source(reading, [document], self._while_shown(reading))
        options = _suited(options, document)

        def make() -> str:
            return api.preview(source, document, options=options, fonts_at=FONTS, opening_only=opening_only)

        return self._previews.get((reading.key, document, options, opening_only), make)

    def whole_html(self, reading: Reading, document: str, options: Options) -> bytes:
        source = self._source(reading, [document], _always)
        [html] = api.render(source, document, format="html", options=_suited(options, document)).files.values()
        return html

    def pdfs(self, reading: Reading, documents: Sequence[str], options: Options) -> api.Rendered:
        """The documents are all made from the same thing: the journey, its forecast, or nothing."""
        source = self._source(reading, documents, _always)
        options = _suited(options, documents[0])
        with self.work.doing("Making the PDFs", _always) as (pool, progress):
            return api.render(source, documents, options=options, pool=pool, progress=progress)

    def file_away(self, reading: Reading, documents: Sequence[str], files: Mapping[str, bytes]) -> Path:
        """Write the record and these files where `waybook roll` would. Gives the record's path within the folder."""
        journey = self._journey_for(reading, documents, _always)
        delivery = JourneyDelivery(journey, with_record=True, made_from=None, force=False)
        folder = delivery.usual_folder(self.folder)
        delivery.write(folder, files)
        return folder.relative_to(self.folder) / RECORD


def example_data() -> dict[str, Any]:
    return parse_toml(api.example_text(), "the example")


def _suited(options: Options, document: str) -> Options:
    """Copies and forms are for blank sheets alone, and a form is not folded."""
    if document.startswith(BLANK):
        return replace(options, fillable=options.fillable and not options.booklet)
    return replace(options, copies=1, fillable=False, hexes=Options.hexes)


def _stamp(path: Path) -> list[tuple[str, int, int]]:
    """It changes when the file does, or any file in the folder."""
    stamps = [(str(path), 0, 0)]
    with suppress(OSError, ValueError):
        for file in (path, *islice(path.rglob("*.md"), MOST_FILES)):
            status = file.stat()
            stamps.append((str(file), status.st_mtime_ns, status.st_size))
    return stamps


def _always() -> bool:
    return True
