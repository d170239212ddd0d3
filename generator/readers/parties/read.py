"""Characters from spreadsheets and Foundry actors. plan.party checks what is read here."""

from generator.files import refuse
from generator.problems import WaybookError
from generator.readers.parties.actors import is_actor, read_actor
from generator.readers.parties.layout import PARTY, upright
from generator.readers.parties.recruit import MOST_CHARACTERS, Recruit, StatKind
from generator.readers.parties.roster import read_roster
from generator.readers.sheets.rows import SHEETS
from generator.readers.source import Source


def is_party(source: Source) -> bool:
    if source.suffix == ".json":
        return any(map(is_actor, source.documents[:1]))
    try:
        return any(PARTY.header(upright(sheet)) for sheet in source.sheets)
    except WaybookError:
        if source.suffix in SHEETS:
            raise
        return False  # prose need not split into cells


def read_party(source: Source, reading: StatKind | None = None) -> list[Recruit]:
    """`reading` says what bare numbers are. With none, the file has to show it."""
    report = source.report
    recruits = []
    if source.suffix == ".json":
        _check_count(len(source.documents), source)
        for number, actor in enumerate(source.documents, 1):
            recruits.append(read_actor(actor, f"actor {number}", reading, report))
    else:
        for rows in PARTY.records([upright(sheet) for sheet in source.sheets], report):
            recruits += read_roster(rows, reading, report)
        _check_count(len(recruits), source)
    if not recruits:
        raise refuse(source.path, "has no characters", "Give each a row below the header, or export an actor.")
    return recruits


def _check_count(characters: int, source: Source) -> None:
    if characters > MOST_CHARACTERS:
        fault = f"{characters:,} characters is over the limit of {MOST_CHARACTERS}"
        raise refuse(source.path, fault, "Keep only those who travel.")
