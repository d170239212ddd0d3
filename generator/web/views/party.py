"""The party, with each character's skills and the roles that they would be best in."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from generator.plan.party import Character, best_roles, with_roles
from generator.press.formatting import number
from generator.rules.book import ROLES, RoleId, Rules
from generator.web.keys import listed, value_at
from generator.web.muster import mustered
from generator.web.reading import Reading


@dataclass(frozen=True)
class Skill:
    role: RoleId
    name: str
    stats: str
    figure: str
    held: bool
    best: bool


@dataclass(frozen=True)
class Traveller:
    name: str
    skills: Sequence[Skill]


@dataclass(frozen=True)
class PartyEntry:
    """An entry of [[party]]: one character who is typed in, or all those of a file."""

    index: int
    file: str
    travellers: Sequence[Traveller]


@dataclass(frozen=True)
class PartyView:
    entries: Sequence[PartyEntry]
    inherited: Sequence[Traveller]
    roles_are_named: bool
    roles_are_best: bool
    vacant: Sequence[str]
    readings: Sequence[str]  # what the numbers are, of those who are typed in


def party_view(reading: Reading, folder: Path) -> PartyView:
    rules = reading.plan.rules
    written = listed(value_at(reading.data, ("party",)))
    found = mustered(reading.data or {}, folder, rules)
    party = [one.character for one in found]
    if reading.earlier and not written:
        party = list(reading.earlier.plan.party)
    best = with_roles(party, best_roles(party, rules)) if party else ()
    entries = []
    for index, entry in enumerate(written):
        own = (
            _traveller(one.character, ideal, one.has_skills, rules)
            for one, ideal in zip(found, best, strict=False)
            if one.entry == index
        )
        entries.append(PartyEntry(index, str(value_at(entry, ("file",)) or ""), list(own)))
    inherited = []
    if not written:
        inherited = [_traveller(one, ideal, True, rules) for one, ideal in zip(party, best, strict=True)]
    held = {role for one in party for role in one.roles}
    return PartyView(
        entries,
        inherited=inherited,
        roles_are_named=bool(held),
        roles_are_best=all(set(one.roles) == set(ideal.roles) for one, ideal in zip(party, best, strict=True)),
        readings=sorted({one.recruit.reading or "scores" for one in found if not one.recruit.from_file}),
        vacant=[rules.role(role).name for role in ROLES if held and role not in held],
    )


def _traveller(one: Character, ideal: Character, has_skills: bool, rules: Rules) -> Traveller:
    skills = []
    for id in ROLES:
        role = rules.role(id)
        figure = number(one.skill(rules, id)) if has_skills else "?"
        stats = " + ".join(role.stats).upper()
        skills.append(Skill(id, role.name, stats, figure, id in one.roles, has_skills and id in ideal.roles))
    return Traveller(one.name, skills)
