"""journey.json, written and read back. docs/reference/record.md describes the format."""

from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json, to_json

from generator.delivery.seal import is_intact, sealed
from generator.files import MEGABYTE, read_bytes, refuse
from generator.problems import Report, WaybookError, place_of, quoted
from generator.record.audit import loose_ends
from generator.record.journey import FORMAT, Journey
from generator.record.model import Record, journey_of, record_of

RECORD = "journey.json"
MOST_RECORD_BYTES = 200 * MEGABYTE  # ten years of days come to about 30 MB
_MEND = "Restore a copy, or roll the same file and seed again. To correct a journey, use [now] with --after."


def to_bytes(journey: Journey) -> bytes:
    return sealed(RECORD, to_json(record_of(journey)))


def apart_from_gamebook(record: bytes) -> tuple[bytes, bool]:
    """A record's bytes as far as its gamebook, and whether it has one."""
    journey, key, rest = record.rpartition(b',"gamebook":')
    return (journey, not rest.startswith(b"null")) if key else (record, False)


def read_record(path: Path) -> Journey:
    """Open a record, or the one in a folder."""
    path = record_file(path)
    data = _data(path)
    report = Report(str(path))
    with blaming_edits(path):
        if data["format"] < FORMAT:
            from generator.record.migrate import migrate

            data = migrate(data)
        journey = journey_of(_validated(data, report))
        for place, fault in loose_ends(journey):
            report.add(place, f"the record is damaged ({fault})", _MEND)
    report.stop_if_any()
    return journey


def _data(path: Path) -> dict[str, Any]:
    try:
        data = from_json(read_bytes(path, MOST_RECORD_BYTES).removeprefix(BOM_UTF8))
    except ValueError as error:
        if path.suffix.lower() != ".json":
            raise _no_record(path) from None
        raise refuse(path, f"is damaged (it is not whole JSON: {error})", _MEND) from None
    if not isinstance(data, dict) or type(data.get("format")) is not int or data["format"] < 1:
        raise _no_record(path)
    if data["format"] > FORMAT:
        fault = f"is in format {data['format']}, from a newer Waybook; this one reads up to format {FORMAT}"
        raise refuse(path, fault, "Upgrade Waybook.")
    data.pop("checksum", None)
    return data


def _validated(data: dict[str, Any], report: Report) -> Record:
    try:
        return _shape().validate_python(data, extra="forbid")
    except ValidationError as error:
        for detail in error.errors():
            value = "" if isinstance(detail["input"], dict | list) else f"{quoted(detail['input'])}: "
            report.add(place_of(detail["loc"]), f"the record is damaged ({value}{detail['msg']})", _MEND)
        raise WaybookError(*report.problems) from None


@contextmanager
def blaming_edits(path: Path) -> Iterator[None]:
    """No audit foresees every edit. The checksum tells an edited record's failure from a fault of our own."""
    try:
        yield
    except (LookupError, ValueError, TypeError, ArithmeticError, AttributeError, StopIteration) as error:
        if is_intact(RECORD, read_bytes(record_file(path), MOST_RECORD_BYTES)):
            raise
        raise refuse(
            record_file(path), f"is damaged (it was edited, and its parts disagree: {error!r:.100})", _MEND
        ) from None


def _no_record(path: Path) -> WaybookError:
    return refuse(path, "is not a Waybook record", f"Name the {RECORD} that `waybook roll` wrote.")


def record_file(path: Path) -> Path:
    return path / RECORD if path.is_dir() else path


@cache
def _shape() -> TypeAdapter[Record]:
    return TypeAdapter(Record)
