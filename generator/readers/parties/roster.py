"""Characters from the rows of a sheet."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from generator.files import refuse
from generator.problems import Report, nearest, plain, quoted
from generator.readers.parties.layout import PARTY
from generator.readers.parties.recruit import READINGS, SCORES_OR_MODIFIERS, Recruit, StatKind
from generator.readers.text import a_few, whole
from generator.rules.book import STATS, Stat

Cells = Mapping[str, str]  # by the keys of PARTY

_MARKS_FOR_EMPTY = ("-", "–", "—", "n/a", "none")
_SUMS = ("total", "totals", "average")
_BETWEEN_ROLES = re.compile(r"[,;/&+|\n]|\band\b", re.IGNORECASE)


def read_roster(rows: Sequence[tuple[str, Cells]], reading: StatKind | None, report: Report) -> list[Recruit]:
    recruits = []
    skipped = []
    for place, row in rows:
        if "name" not in row:
            raise refuse(report.file, "has no column of names", PARTY.wanted)
        cells = {key: cell for key, cell in row.items() if cell and not _stands_for_empty(key, cell)}
        if len(cells) < 2 or plain(row["name"]) in _SUMS:
            skipped.append(f"{place} {quoted(row['name'])}")
        else:
            recruits.append(_recruit(place, cells, reading, report))
    if skipped:
        report.notice(f"These hold no character's stats, and were left out: {a_few(skipped)}.")
    shown = _reading_shown([recruit for recruit in recruits if not recruit.reading], report)
    return [replace(recruit, reading=recruit.reading or shown) for recruit in recruits]


def _stands_for_empty(key: str, cell: str) -> bool:
    return key != "name" and cell.lower() in _MARKS_FOR_EMPTY


def _recruit(place: str, cells: Cells, reading: StatKind | None, report: Report) -> Recruit:
    system = cells.get("system", "")
    if plain(system) in READINGS:
        reading = READINGS[plain(system)]
    elif system:
        report.add(place, f"unknown system {quoted(system)}", nearest(system, READINGS, READINGS.values()))
    roles = [role.strip() for role in _BETWEEN_ROLES.split(cells.get("roles", ""))]
    return Recruit(
        report.file,
        place,
        name=cells.get("name", ""),
        stats={stat: cell for stat in STATS if (cell := _stat(cells, stat))},
        reading=reading,
        roles=tuple(role for role in dict.fromkeys(roles) if role),
        pronouns=cells.get("pronouns", ""),
        geography=whole(cells.get("geography", "")),
    )


def _stat(cells: Cells, stat: Stat) -> str:
    """One cell from a stat's column and, if the sheet has one, its modifier's."""
    score = whole(cells.get(stat, ""))
    modifier = whole(cells.get(f"{stat} modifier", ""))
    if modifier.isdigit():
        modifier = f"+{modifier}"
    if score.isdigit() and modifier:
        return f"{score} ({modifier})"
    return score or modifier


def _reading_shown(recruits: Sequence[Recruit], report: Report) -> StatKind | None:
    """Whether a sheet's bare numbers are modifiers, going by all its cells. Excel strips the plus from +1."""
    has_modifiers = False
    has_scores = False
    low = []
    for recruit in recruits:
        for stat, written in recruit.written.items():
            if written.signed:
                has_modifiers = True
            elif int(written.number) > max(SCORES_OR_MODIFIERS):
                has_scores = True
            elif written.bare:
                low.append((int(written.number), f"{recruit.place}, {stat}"))
    if not low:
        return None
    if has_scores:
        if has_modifiers:
            for number, place in low:
                _report_doubt(number, place, report)
        return None
    if has_modifiers or any(number < min(SCORES_OR_MODIFIERS) for number, _ in low):
        report.notice("The stats are too low for scores, so they were read as modifiers.")
    else:
        _report_doubt(*low[0], report)
    return "modifiers"


def _report_doubt(number: int, place: str, report: Report) -> None:
    mend = (
        f"Write modifiers with their sign, as +{number}, or say which these are with "
        '--stats scores, 5e or modifiers (in a journey file, stats = "modifiers" beside file).'
    )
    report.add(place, f'"{number}" could be a score or a modifier', mend)
