"""Odds before dice. Cards, sheets, engine and forecast all ask here, so they cannot disagree."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from generator.rules.book import Edge, RoleId, Rules


@dataclass(frozen=True, slots=True)
class Term:
    """One labelled number in a sum."""

    id: str
    amount: int


@dataclass(frozen=True, slots=True)
class Odds:
    base: int
    modifiers: tuple[Term, ...]
    target: int
    edge: Edge | None = None
    edges: tuple[str, ...] = ()  # what gave Advantage or Disadvantage, cancelled or not
    prepared: bool = False


def role_odds(
    rules: Rules,
    role: RoleId,
    skill: int | None,
    prepared: bool = False,
    in_force: Collection[str] = (),
    occasions: Collection[str] = (),
) -> Odds:
    """A role's X-in-6 with these modifiers in force. A skill of None is a role that nobody holds."""
    lowest = rules.switches.lowest_check
    if skill is None:
        return Odds(0, (), lowest)
    bearing = {
        id: modifier
        for id, modifier in rules.role_modifiers.items()
        if id in in_force
        and modifier.bears_on(role)
        and (not modifier.when or any(occasion in occasions for occasion in modifier.when))
    }
    for id in [id for modifier in bearing.values() for id in modifier.cancels]:
        bearing.pop(id, None)

    # Preparation stands in for skill together with what adds to skill, so no item counts twice.
    own = skill + sum(modifier.amount_for(role) for modifier in bearing.values() if modifier.skill_only)
    prepared = prepared and rules.roles.prepared > own
    base = rules.roles.prepared if prepared else skill
    terms = tuple(
        Term(id, modifier.amount_for(role))
        for id, modifier in bearing.items()
        if modifier.amount_for(role) and not (prepared and modifier.skill_only)
    )
    target = max(lowest, min(rules.roles.cap, base + sum(term.amount for term in terms)))
    edges = {id: edge for id, modifier in bearing.items() if (edge := modifier.edge_for(role))}
    kinds = set(edges.values())
    return Odds(base, terms, target, kinds.pop() if len(kinds) == 1 else None, tuple(edges), prepared)


def course_odds(rules: Rules, needs: int, conditions: Iterable[str]) -> Odds:
    """The face needed on a course or Geography check. A condition that a house table dropped counts nothing."""
    table = rules.course.modifiers
    terms = tuple(Term(id, table[id].amount) for id in conditions if id in table)
    return Odds(needs, terms, needs - sum(term.amount for term in terms))
