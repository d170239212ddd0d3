"""Characters: their skills, and who takes which role."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import get_args

from generator.plan.stats import modifiers_of, note_assumed_table
from generator.problems import Report, plain, quoted
from generator.readers.parties.recruit import MOST_CHARACTERS, Recruit
from generator.rules.book import ROLES, RoleId, Rules, Stat
from generator.rules.phrasing import PRONOUNS
from generator.rules.rows import Trait

LONGEST_NAME = 120


@dataclass(frozen=True)
class Character:
    name: str
    modifiers: dict[Stat, int]
    roles: tuple[RoleId, ...] = ()
    pronouns: str = "they"
    geography: int = 6  # the die
    want: str = ""  # these four are dealt by the story where they are left out
    flaw: str = ""
    bond: str = ""
    traits: tuple[Trait, ...] = ()

    def skill(self, rules: Rules, role: RoleId) -> int:
        return sum(self.modifiers.get(stat, 0) for stat in rules.role(role).stats)


def holders(party: Sequence[Character], rules: Rules, role: RoleId) -> list[Character]:
    """Those who hold a role, the best first."""
    return sorted((one for one in party if role in one.roles), key=lambda one: -one.skill(rules, role))


def muster(recruits: Sequence[Recruit], rules: Rules, report: Report) -> tuple[Character, ...]:
    """Check the recruits, and give out the roles if nobody has one."""
    if len(recruits) > MOST_CHARACTERS:
        report.add(("party",), f"{len(recruits)} characters is over the limit of {MOST_CHARACTERS}", "Split it.")
        return ()
    by_name: dict[str, Character] = {}
    for recruit in recruits:
        character = enlist(recruit, rules, report)
        if character.name and character.name in by_name:
            fault = f"{quoted(character.name)} is in the party twice"
            recruit.report_on("name", report).add(recruit.place, fault, "Remove one, or tell them apart by name.")
        by_name[character.name] = character
    note_assumed_table(recruits, report.on(""))

    party = tuple(by_name.values())
    if not party or any(recruit.roles for recruit in recruits):
        return party
    party = with_roles(party, best_roles(party, rules))
    given = "; ".join(f"{one.name}: {', '.join(one.roles)}" for one in party if one.roles)
    report.on("").notice(f"No roles were named, so Waybook gave out the best ones ({given}).")
    return party


def best_roles(party: Sequence[Character], rules: Rules) -> tuple[int, ...]:
    """Who should take each role: as many different people as there are to hand, then the highest skills."""
    skills_by_role = [[one.skill(rules, role) for one in party] for role in ROLES]

    def shortlist(skills: list[int]) -> list[int]:
        """Nobody outside a role's best four can be needed for it."""
        return sorted(range(len(party)), key=lambda index: -skills[index])[: len(ROLES)]

    def merit(chosen: tuple[int, ...]) -> tuple[int, int, int]:
        held = [skills[index] for skills, index in zip(skills_by_role, chosen, strict=True)]
        that_count = [max(0, min(rules.roles.cap, skill)) for skill in held]
        return len(set(chosen)), sum(that_count), sum(held)

    return max(product(*map(shortlist, skills_by_role)), key=merit)


def with_roles(party: Sequence[Character], chosen: Sequence[int]) -> tuple[Character, ...]:
    """The party with each of the four roles given to the character at that index."""
    holder = dict(zip(ROLES, chosen, strict=True))
    return tuple(
        replace(one, roles=tuple(role for role in ROLES if holder[role] == index)) for index, one in enumerate(party)
    )


def enlist(recruit: Recruit, rules: Rules, report: Report) -> Character:
    printable = "".join(letter for letter in recruit.name if letter >= " " or letter.isspace())
    name = " ".join(printable.split())
    place = f"{recruit.place} ({name[:40]})" if name else recruit.place
    if not name:
        recruit.report_on("name", report).add(place, "the name is missing", "Give the character a name.")
    if len(name) > LONGEST_NAME:
        fault = f"the name is over the limit of {LONGEST_NAME} letters"
        recruit.report_on("name", report).add(place, fault, "Shorten it.")
    return Character(
        name,
        modifiers_of(recruit, rules, report, place),
        _roles(recruit.roles, rules, recruit.report_on("roles", report), f"{place}, roles"),
        _pronouns(recruit.pronouns, recruit.report_on("pronouns", report), f"{place}, pronouns"),
        _geography_die(recruit.geography, rules, recruit.report_on("geography", report), f"{place}, geography"),
        want=recruit.want,
        flaw=recruit.flaw,
        bond=recruit.bond,
        traits=_traits(recruit.traits, report.under(*recruit.key, "traits"), f"{place}, traits"),
    )


def _roles(words: Sequence[str], rules: Rules, report: Report, place: str) -> tuple[RoleId, ...]:
    spellings: dict[str, RoleId] = {spelling: id for id in ROLES for spelling in (id, rules.role(id).name)}
    spellings["qm"] = "quartermaster"
    roles = [report.spell(place, "role", word, spellings) for word in words]
    return tuple(role for role in dict.fromkeys(roles) if role)


def _traits(words: Sequence[str], report: Report, place: str) -> tuple[Trait, ...]:
    known: tuple[Trait, ...] = get_args(Trait)
    traits = [report.spell(place, "trait", word, known) for word in words]
    return tuple(trait for trait in dict.fromkeys(traits) if trait)


def _pronouns(written: str, report: Report, place: str) -> str:
    spellings = {form: subject for subject, forms in PRONOUNS.items() for form in forms[:2]}
    first = written.split("/")[0] or "they"
    return report.spell(place, "pronouns", first, spellings) or "they"


def _geography_die(written: str, rules: Rules, report: Report, place: str) -> int:
    training = rules.course.training
    spellings = {spelling: level for level, die in training.items() for spelling in (level, f"d{die}", str(die))}
    if plain(written) and (level := report.spell(place, "training", written, spellings)):
        return training[level]
    return min(training.values())
