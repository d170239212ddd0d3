"""What one server holds, and what each request to change or print something does to it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO

from generator.api import example_text
from generator.documents.registry import kinds_made_from
from generator.press.options import Options
from generator.problems import Report, WaybookError
from generator.web.draft import Draft
from generator.web.edits import country, fields, files, going_on, party
from generator.web.edits.edit import Edit, Entered
from generator.web.engine import Engine
from generator.web.folder import keep, plain_name
from generator.web.reading import Reading
from generator.web.settings import options_of, read_settings
from generator.web.store import Store
from generator.web.uploads import keep_upload, text_of_journey
from generator.web.viewpoint import Reader
from generator.web.work import Work

EDITS: dict[str, Callable[[Edit], None]] = {
    "set": fields.set_field,
    "add": fields.add_entry,
    "remove": fields.remove_entry,
    "order": fields.set_order,
    "roll-again": fields.roll_again,
    "add-character": party.add_character,
    "start-afresh": party.start_afresh,
    "reading": party.set_reading,
    "roll-character": party.roll_character,
    "roll-party": party.roll_party,
    "best-roles": party.give_best_roles,
    "type-in-party": party.type_in_party,
    "stop": country.click_stop,
    "remove-stop": country.remove_stop,
    "clear-route": country.clear_route,
    "place": country.set_place,
    "remove-place": country.remove_place,
    "roll-land": country.roll_land,
    "go-on": going_on.go_on_from_this,
    "go-on-from": going_on.go_on_from_chosen,
    "stop-going-on": going_on.stop_going_on,
    "walk": going_on.click_walked,
}
_TYPED = ("text", "number", "numbers", "words")


@dataclass(frozen=True)
class Printed:
    key: tuple[str, Options]  # of the reading, with the options
    files: dict[str, bytes] = field(repr=False)
    folder: str  # where copies were written, if any were
    warnings: Sequence[str]


class Workshop:
    def __init__(self, file: Path, work: Work) -> None:
        self.folder = file.parent
        self.store = Store(file, example_text())
        self.engine = Engine(self.folder, work)
        self.printed: dict[Reader, Printed] = {}

    @property
    def options(self) -> Options:
        return options_of(read_settings(self.folder))

    def read(self) -> tuple[str, Reading]:
        with self.store.lock:
            try:
                text = self.store.read()
            except WaybookError as error:
                return "", self.engine.unreadable(error)
            return text, self.engine.read(text)

    def last_good(self) -> Reading | None:
        self.read()
        return self.engine.last_good

    def edit(self, change: Callable[[Edit], None], entered: Entered, reader: Reader) -> None:
        typing_in = (entered.hex, *entered.path) if entered.kind in _TYPED else ()
        with self.store.editing(typing_in) as draft:
            change(Edit(entered, draft, self.read()[1], self.engine, reader == "solo"))
            self._settle_seed(draft)

    def _settle_seed(self, draft: Draft) -> None:
        """Without one, the commands would roll some other journey than the page shows."""
        if not draft.after and draft.get("seed") is None:
            draft.set(("seed",), self.engine.bare_plan.seed)

    def upload(self, use: str, sent_as: str, stream: IO[bytes], reader: Reader) -> None:
        if plain_name(sent_as) == self.store.file.name:  # which may not be there yet, to show that its name is taken
            sent_as = f"own-{plain_name(sent_as)}"

        def change(edit: Edit) -> None:
            files.use_upload(use, keep_upload(use, sent_as, stream, self.folder), plain_name(sent_as), edit)

        self.edit(change, Entered((), "", []), reader)

    def open_journey(self, sent_as: str, stream: IO[bytes]) -> None:
        """The journey that it takes the place of is kept beside it."""
        text = text_of_journey(sent_as, stream)
        with self.store.lock:
            before = self.store.read()
            self.store.check(text)
            if self.store.file.exists() and before != text:
                keep(self.folder, going_on.SET_ASIDE, before.encode())
            self.store.save(text)

    def ready_to_print(self) -> Reading:
        """The file is saved first, so that it always rolls what was printed."""
        with self.store.lock:
            self.read()[1].stop_if_faulty()
            with self.store.editing() as draft:
                self._settle_seed(draft)
            return self.read()[1]

    def print(self, documents: Sequence[str], reader: Reader) -> None:
        reading = self.ready_to_print()
        options = self.options
        rendered = self.engine.pdfs(reading, documents, options)
        report = Report()
        folder = ""
        if documents[0] in kinds_made_from("journey"):
            with report.gathering():  # the PDFs can still be downloaded
                folder = self.engine.file_away(reading, documents, rendered.files).parent.as_posix()
        warnings = [*rendered.warnings, *map(str, report.problems)]
        self.printed[reader] = Printed((reading.key, options), rendered.files, folder, warnings)
