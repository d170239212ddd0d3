"""The folder that a command writes in, and what it may not do there."""

import os
import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from pathlib import Path

from generator.delivery.guard import differs, of_other_journeys
from generator.delivery.seal import NO_JOURNEY
from generator.delivery.write import write_all
from generator.files import read_bytes, refuse
from generator.problems import WaybookError
from generator.record.campaign import Campaign
from generator.record.journey import Journey
from generator.record.store import MOST_RECORD_BYTES, RECORD, apart_from_gamebook, read_record, record_file, to_bytes

OUTPUT = Path("output")


def folders_named(*words: str, within: Path = Path()) -> Iterator[Path]:
    """Folders under output/, named for these words and then numbered."""
    name = "-".join(filter(None, map(_slug, words))) or "journey"
    yield within / OUTPUT / name
    yield from (within / OUTPUT / f"{name}-{number}" for number in count(2))


def deliver(folder: Path, files: Mapping[str, bytes], force: bool) -> None:
    """Write files that belong to no journey. They may stand beside a journey's, but not in their place."""

    def check() -> None:
        for path in of_other_journeys(folder, NO_JOURNEY):
            if path.name in files:
                raise refuse(path, "belongs to a journey", "Write somewhere else, or use --force to replace it.")

    write_all(folder, files, force, None if force else check)


@dataclass(frozen=True)
class JourneyDelivery:
    """One journey's files. A folder holds only one journey, unless it is forced to."""

    journey: Journey
    with_record: bool
    made_from: Path | None  # the record that it goes on from, or is printed from
    force: bool

    @cached_property
    def _record(self) -> bytes:
        """Made as late as it can be: a long journey's takes much memory, and so does printing."""
        return to_bytes(self.journey)

    def usual_folder(self, within: Path = Path()) -> Path:
        first = self.journey.days[0].number
        when = f"from day {first}" if first > 1 else ""
        folders = folders_named(self.journey.title, self.journey.seed, when, within=within)
        return next(folder for folder in folders if not self._strangers(folder))

    def check(self, folder: Path) -> None:
        if self.with_record and self._is_source(folder / RECORD) and self._is_another_record(folder / RECORD):
            fault = "holds the days that this journey is made from, so it is never replaced"
            raise refuse(folder / RECORD, fault, "Name another folder with --out, or leave --out out.")
        if not self.force and (strangers := self._strangers(folder)):
            fault = f"holds another journey ({_names(strangers)})"
            raise refuse(folder, fault, "Write somewhere else, or use --force to replace it.")

    def write(self, folder: Path, documents: Mapping[str, bytes]) -> list[str]:
        """Gives the names of the files."""
        files = dict(documents)
        if self.with_record and not self._would_lose_gamebook(folder / RECORD):
            files[RECORD] = self._record
        write_all(folder, files, self.force, lambda: self.check(folder))
        return list(files)

    def notices(self, folder: Path) -> Iterator[str]:
        if self.force and (strangers := self._strangers(folder)):
            yield f"These files in {folder} are still another journey’s: {_names(strangers)}."

    def _strangers(self, folder: Path) -> list[Path]:
        strangers = of_other_journeys(folder, self.journey.fingerprint)
        if self._is_another_record(folder / RECORD):
            strangers.insert(0, folder / RECORD)
        return strangers

    def _is_another_record(self, path: Path) -> bool:
        if not os.path.exists(path):  # noqa: PTH110 (Path.exists can raise)
            return False
        if self.with_record:
            return differs(path, self._record) and not self._differs_by_a_gamebook(path)
        if not path.is_file() or self._is_source(path):
            return False
        try:
            return read_record(path).fingerprint != self.journey.fingerprint
        except WaybookError:
            return True

    def _differs_by_a_gamebook(self, path: Path) -> bool:
        """A gamebook joins a record, and the journey is still the same journey."""
        ours, we_have_one = apart_from_gamebook(self._record)
        try:
            theirs, it_has_one = apart_from_gamebook(read_bytes(path, MOST_RECORD_BYTES))
        except WaybookError:
            return False
        return ours == theirs and we_have_one != it_has_one

    def _would_lose_gamebook(self, path: Path) -> bool:
        return not self.journey.gamebook and path.is_file() and self._differs_by_a_gamebook(path)

    def _is_source(self, path: Path) -> bool:
        return self.made_from is not None and path.is_file() and path.samefile(record_file(self.made_from))


@dataclass(frozen=True)
class CampaignDelivery:
    """A campaign's book. Its files have the names of a journey's, so it needs a folder of its own."""

    campaign: Campaign
    force: bool

    def usual_folder(self) -> Path:
        first = self.campaign.legs[0]
        folders = folders_named(first.title, first.seed, "campaign")
        return next(folder for folder in folders if not of_other_journeys(folder, self.campaign.fingerprint))

    def check(self, folder: Path) -> None:
        if not self.force and (strangers := of_other_journeys(folder, self.campaign.fingerprint)):
            fault = f"holds other pages than this campaign’s book ({_names(strangers)})"
            raise refuse(folder, fault, "Write somewhere else, or use --force to replace them.")

    def write(self, folder: Path, files: Mapping[str, bytes]) -> None:
        write_all(folder, files, self.force, lambda: self.check(folder))


def _names(paths: list[Path]) -> str:
    return ", ".join(path.name for path in paths)


def _slug(text: str) -> str:
    """Only letters, digits and hyphens, so that no title can lead out of the folder."""
    slug = "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", text.lower())))
    return slug.encode()[:80].decode(errors="ignore").strip("-")
