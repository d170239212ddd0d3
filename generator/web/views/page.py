"""The whole page. Only the step that is being looked at is worked out."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from generator.problems import KeyPath, Problem
from generator.web.draft import record_named_in
from generator.web.folder import records_in
from generator.web.own_tables import titles_in
from generator.web.places import entry_for
from generator.web.settings import read_settings
from generator.web.store import revision_of
from generator.web.uploads import LIMITS
from generator.web.viewpoint import Viewpoint
from generator.web.views.choices import Choices, choices_in
from generator.web.views.country import CountryView, country_view
from generator.web.views.faults import fault_of
from generator.web.views.form import Form
from generator.web.views.map import shown_map
from generator.web.views.party import PartyView, party_view
from generator.web.views.printing import printing_view
from generator.web.views.setting import set_page
from generator.web.workshop import Workshop


@dataclass(frozen=True)
class Answer:
    """What came of the request, if it asked for a change."""

    field: KeyPath = ()
    refusals: Sequence[Problem] = ()
    stopped: bool = False
    printed: bool = False


class PageView:
    def __init__(self, shop: Workshop, viewpoint: Viewpoint, answer: Answer) -> None:
        text, reading = shop.read()
        file = shop.store.file
        solo = viewpoint.is_solo
        settings = read_settings(shop.folder)
        self._shop = shop
        self._reading = reading
        self._last_good = shop.engine.last_good
        self.at = viewpoint
        self.upload_limits = LIMITS
        self.stopped = answer.stopped

        self.file = file
        self.is_saved = file.exists()
        self.is_broken = reading.data is None
        self.text = "" if solo else text
        self.revision = revision_of(text)
        self.can_undo = shop.store.can_undo(text)
        self.can_redo = shop.store.can_redo(text)
        self.after = record_named_in(text)
        self.earlier_days = reading.earlier.dawns[:-1] if reading.earlier else None
        self.plan = reading.plan
        self.notices = reading.outset.plan.notices if reading.outset and not solo else ()

        self.faults = [fault_of(problem, file, solo) for problem in reading.problems]
        self.refusals = [fault_of(problem, file, solo, answer.field) for problem in answer.refusals]
        self.form = Form({**(reading.data or {}), "options": settings}, [*self.refusals, *self.faults], solo)
        if (entry := entry_for(viewpoint.hex, reading.data, reading.plan.land)) is not None and viewpoint.hex:
            self.form.place = ("places", entry)
        self.journey_version = self._last_good.key if self._last_good else ""
        self.options_version = revision_of(repr(settings))
        self.printing = printing_view(shop, reading, viewpoint, answer.printed)

    @cached_property
    def choices(self) -> Choices:
        return choices_in(self.plan)

    @cached_property
    def party(self) -> PartyView:
        return party_view(self._reading, self._shop.folder)

    @cached_property
    def country(self) -> CountryView | None:
        shown = shown_map(self._reading, self._last_good, self.at)
        return country_view(self._reading, shown, self.at) if shown else None

    @cached_property
    def records(self) -> list[str]:
        return records_in(self._shop.folder)

    @cached_property
    def own_tables(self) -> dict[str, list[str]]:
        """The tables of each file that [[tables]] names."""
        files = {self.form.text(f"tables.{index}.file") for index in self.form.entries("tables")}
        return {file: titles_in(self._shop.folder / file) if file else [] for file in files}


def page_html(shop: Workshop, viewpoint: Viewpoint, answer: Answer) -> str:
    return set_page("web/page.html", PageView(shop, viewpoint, answer))
