"""Each character by themselves, so that skills can be shown while others in the party are still at fault."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from generator.plan.party import Character, enlist
from generator.plan.recruits import recruits_of
from generator.plan.stats import modifiers_of
from generator.problems import Report
from generator.readers.parties.recruit import MOST_CHARACTERS, Recruit
from generator.rules.book import Rules
from generator.web.keys import understood


@dataclass(frozen=True)
class Mustered:
    entry: int  # of [[party]]
    recruit: Recruit
    character: Character
    has_skills: bool  # not while a score is at fault


def mustered(data: Mapping[str, Any], folder: Path, rules: Rules) -> list[Mustered]:
    found = []
    for recruit in list(recruits_of(understood(data).party, folder, Report()))[:MOST_CHARACTERS]:
        report = Report()
        modifiers_of(recruit, rules, report, "")
        found.append(Mustered(int(recruit.key[1]), recruit, enlist(recruit, rules, Report()), not report.problems))
    return found
