"""From `[[party]]` to recruits: those typed in, and those in the files that it names."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from generator.plan.file import Member
from generator.problems import KeyPath, Report, place_of
from generator.readers.maps.names import without_comments
from generator.readers.parties.recruit import READINGS, Recruit, StatKind
from generator.rules.book import STATS


def recruits_of(members: Iterable[Member], folder: Path, report: Report) -> Iterator[Recruit]:
    for index, member in enumerate(members):
        key = ("party", index)
        reading = report.spell((*key, "stats"), "kind of stats", member.stats, READINGS) if member.stats else None
        if not member.file:
            typed = _as_typed(Recruit(report.file, place_of(key), "", {}, reading, key=key), member)
            yield _publicly_named(typed, report)
            continue
        with report.under(*key, "file").gathering():
            for recruit in _from_file(member, key, reading, folder, report):
                yield _publicly_named(recruit, report)


def _publicly_named(recruit: Recruit, report: Report) -> Recruit:
    """A name is on every player's page, so a comment in it cannot be."""
    name, comments = without_comments(recruit.name)
    name = " ".join(name.split())
    if comments:
        report.notice(f"The comment in the name of {name} was left out.")
    return replace(recruit, name=name)


def _from_file(member: Member, key: KeyPath, reading: StatKind | None, folder: Path, report: Report) -> list[Recruit]:
    from generator.readers.kinds import open_as
    from generator.readers.parties.read import read_party

    source = open_as("party", folder / member.file, report.under(*key, "file"))
    recruits = [replace(recruit, key=(*key, "file")) for recruit in read_party(source, reading)]
    if len(recruits) == 1:
        return [_as_typed(recruits[0], member)]
    if typed := sorted(member.model_fields_set - {"file", "stats"}):
        fault = f"{member.file} holds {len(recruits)} characters, so {typed[0]} could be anyone's"
        report.add(key, fault, "Give it in that file instead.")
    return recruits


def _as_typed(recruit: Recruit, member: Member) -> Recruit:
    """What is typed in the journey file overrules the character's own file."""
    return replace(
        recruit,
        name=member.name or recruit.name,
        stats=recruit.stats | {stat: cell for stat in STATS if (cell := getattr(member, stat))},
        roles=member.roles or recruit.roles,
        pronouns=member.pronouns or recruit.pronouns,
        geography=member.geography or recruit.geography,
        want=member.want,
        flaw=member.flaw,
        bond=member.bond,
        traits=member.traits,
    )
