"""The words of a journey file as ids, however they were typed."""

from collections.abc import Mapping, Sequence

from generator.problems import Id, KeyPath, Report, plain
from generator.rules.book import CHARTS, ROLES, Chart, Modifier, RoleId

_AS_ON_THE_SHEETS: dict[str, RoleId] = {"Q’master": "quartermaster"}


def chart_of(word: str | None, place: KeyPath, report: Report) -> Chart | None:
    return report.spell(place, "chart", word, CHARTS) if word else None


def roles_of(words: Sequence[str] | None, place: KeyPath, report: Report) -> tuple[RoleId, ...] | None:
    if words is None:
        return None
    if list(map(plain, words)) in (["all"], ["allfour"]):
        return ROLES
    return _ids(words, place, "role", {role: role for role in ROLES} | _AS_ON_THE_SHEETS, report)


def modifier_ids(
    words: Sequence[str] | None, place: KeyPath, what: str, rows: Mapping[str, Modifier], report: Report
) -> tuple[str, ...]:
    spellings = {spelling: id for id, row in rows.items() for spelling in (row.name, *row.aliases, id)}
    return _ids(words or (), place, what, spellings, report)


def _ids(words: Sequence[str], place: KeyPath, what: str, known: Mapping[str, Id], report: Report) -> tuple[Id, ...]:
    found = dict.fromkeys(report.spell(place, what, word, known) for word in words)
    return tuple(id for id in found if id)
