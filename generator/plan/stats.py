"""From stats as people write them to modifiers."""

from collections.abc import Sequence

from generator.problems import Report, quoted
from generator.readers.parties.recruit import SCORES_OR_MODIFIERS, STAT_NAMES, Recruit, StatKind, read_stat
from generator.readers.text import a_few, one_line
from generator.rules.book import ROLES, Rules, Stat

HIGHEST_SCORE = 30
HIGHEST_ROLLED = 18  # on 3d6
MODIFIERS = range(-10, 11)


def modifiers_of(recruit: Recruit, rules: Rules, report: Report, place: str) -> dict[Stat, int]:
    needed = {stat for role in ROLES for stat in rules.role(role).stats}
    modifiers = {}
    for stat, full_name in STAT_NAMES.items():
        on_stat = recruit.report_on(stat, report)
        if cell := recruit.stats.get(stat, "").strip():
            modifiers[stat] = _modifier(cell, recruit.reading, rules, on_stat, f"{place}, {stat}")
        elif stat in needed:
            on_stat.add(place, f"{stat} is missing", f"Give the {full_name} score, such as 11.")

    signed = [written.number for written in recruit.written.values() if written.signed and not written.bracketed]
    small = [number for number in _bare_numbers(recruit) if number in SCORES_OR_MODIFIERS]
    if signed and small and recruit.reading != "modifiers":
        fault = f"{signed[0]} is a modifier, so {small[0]} could be a score or a modifier"
        recruit.report_on("stats", report).add(place, fault, 'Give all as scores, or set stats = "modifiers".')
    return modifiers


def note_assumed_table(recruits: Sequence[Recruit], report: Report) -> None:
    """A score does not show which game it is from, and 16 is +2 in one and +3 in another."""
    assumed = [recruit for recruit in recruits if recruit.reading is None and _bare_numbers(recruit)]
    highest = max((number for recruit in assumed for number in _bare_numbers(recruit)), default=0)
    if not assumed:
        return
    whose = "" if len(assumed) == len(recruits) else f" of {a_few(one_line(one.name) for one in assumed)}"
    sentences = [f"The scores{whose} were read with Wanderlust's table of modifiers."]
    if highest > HIGHEST_ROLLED:
        sentences.append(f"A score of {highest} suggests 5e.")
    sentences.append('To choose the table, set stats = "5e" or "scores" under [[party]], or give cards --stats.')
    report.notice(" ".join(sentences))


def _bare_numbers(recruit: Recruit) -> list[int]:
    return [int(written.number) for written in recruit.written.values() if written.bare]


def _modifier(cell: str, reading: StatKind | None, rules: Rules, report: Report, place: str) -> int:
    written = read_stat(cell)
    if written is None:
        report.add(place, f"{quoted(cell)} is not a stat", 'Write a score, as 13, or a modifier, as "+1".')
        return 0
    if not written.bare or reading == "modifiers":
        modifier = int(written.bracketed or written.number)
        if modifier not in MODIFIERS:
            report.add(place, f"{quoted(cell)} is too large for a modifier", "Modifiers go from -10 to +10.")
        return modifier

    score = int(written.number)
    if reading == "5e":
        lowest = 1
        modifier = (score - 10) // 2
    else:
        lowest = min(row.lowest for row in rules.roles.scores)
        modifier = rules.score_modifier(score)
    if not lowest <= score <= HIGHEST_SCORE:
        mend = f'Scores go from {lowest} to {HIGHEST_SCORE}. For modifiers, set stats = "modifiers".'
        report.add(place, f"{quoted(cell)} is not a score", mend)
    return modifier
