"""A file that is dropped on the page. It is kept only if it is of the kind that was asked for."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, TypeVar

from generator.files import MOST_BYTES, read_text, read_within, refuse
from generator.plan.file import JourneyFile
from generator.plan.load import read_file
from generator.problems import Report, WaybookError
from generator.readers.kinds import open_as
from generator.readers.parties.read import read_party
from generator.readers.rolltables.read import find_tables
from generator.record.store import MOST_RECORD_BYTES, read_record
from generator.rules.house import read_house_tables
from generator.web.folder import keep, plain_name
from generator.web.keys import as_spelt

_TRIALS: dict[str, Callable[[Path, Report], object]] = {
    "party": lambda path, report: list(read_party(open_as("party", path, report), None)),
    "map": lambda path, report: open_as("map", path, report),
    "key": lambda path, report: open_as("map", path, report),
    "tables": lambda path, report: find_tables(open_as("tables", path, report)),
    "house": lambda path, report: read_house_tables([path], report),
    "record": lambda path, report: read_record(path),
}
UPLOADS = tuple(_TRIALS)
LIMITS = dict.fromkeys((*UPLOADS, "journey"), MOST_BYTES) | {"record": MOST_RECORD_BYTES}
T = TypeVar("T")


def keep_upload(use: str, sent_as: str, stream: IO[bytes], folder: Path) -> str:
    """Gives the name that it has in the folder."""
    data = read_within(LIMITS[use], stream, sent_as)
    _tried(sent_as, data, _TRIALS[use])
    return keep(folder, plain_name(sent_as), data)


def text_of_journey(sent_as: str, stream: IO[bytes]) -> str:
    def read(path: Path, report: Report) -> str:
        data = read_file(path, report)
        if data and not any(as_spelt(data, key) in data for key in JourneyFile.model_fields):
            raise refuse(path, "is not a journey file", "If it is a house table, drop it in under Rules.")
        return read_text(path, report)

    return _tried(sent_as, read_within(LIMITS["journey"], stream, sent_as), read)


def _tried(sent_as: str, data: bytes, read: Callable[[Path, Report], T]) -> T:
    """It is tried under its own ending, by which a file of some other program is known for what it is."""
    ending = Path(sent_as).suffix[:12]
    report = Report()
    with TemporaryDirectory(prefix="waybook-") as folder, report.gathering():
        path = Path(folder, plain_name(sent_as))
        if ending[1:].isalnum():
            path = path.with_suffix(ending)
        path.write_bytes(data)
        result = read(path, report)
    if report.problems:
        raise WaybookError(*(replace(problem, file=sent_as[:80]) for problem in report.problems))
    return result
