"""The four roles, and the figures of a role check, as the references print them."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.rules.book import RoleId, Rules


@dataclass(frozen=True)
class TableJob:
    name: str
    does: str


@dataclass(frozen=True)
class RoleSummary:
    name: str
    stats: str
    duty: str
    rolls: str
    preparation: str
    preparation_ends: str
    option: str
    jobs: Sequence[TableJob]
    other_jobs: Sequence[str]  # less any that only repeats the role's name


@dataclass(frozen=True)
class CheckFigures:
    """What templates/screen/text/role-checks.md quotes."""

    prepared: int
    cap: int
    lowest: int
    failure_ends_all: bool


def role_summary(rules: Rules, role_id: RoleId) -> RoleSummary:
    role = rules.role(role_id)
    return RoleSummary(
        name=role.name,
        stats=" + ".join(role.stats).upper(),
        duty=role.duty,
        rolls=role.rolls,
        preparation=role.preparation,
        preparation_ends=role.preparation_ends,
        option=role.option,
        jobs=[TableJob(name, does) for name, does in role.jobs.items()],
        other_jobs=[name for name in role.jobs if name != role.name],
    )


def role_summaries(rules: Rules) -> list[RoleSummary]:
    return [role_summary(rules, role) for role in rules.roles.roles]


def short_name(rules: Rules, role: RoleId) -> str:
    return rules.role(role).short_name or rules.role(role).name


def check_figures(rules: Rules) -> CheckFigures:
    switches = rules.switches
    return CheckFigures(rules.roles.prepared, rules.roles.cap, switches.lowest_check, switches.failure_ends == "all")
