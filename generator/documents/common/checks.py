"""A check in words: its number, the reasons for that number, its dice and its result. And the step that follows."""

from collections.abc import Iterable, Iterator

from generator.hexes import DIRECTIONS
from generator.plan.plan import Plan
from generator.press.formatting import dice, die, listed, number, signed
from generator.rules.book import ROLES, RoleId, Rules
from generator.rules.casing import mid_sentence
from generator.rules.odds import Term
from generator.rules.phrasing import capital
from generator.travel.log import Check, Found, Move

_GEOGRAPHY = {"lost": "are we lost?", "landmark": "landmark", "map": "good map"}
_REALISED = {
    "course": "The party realises where it is",
    "geography": "The party works out that it is lost",
    "missing-stop": "The stop is not where it should be",
    "place": "The party comes to a place that it knows",
    "ground": "The ground is not what the map shows",
    "luck": "By luck the party is where it thinks it is",
}


def check_in_words(check: Check, rules: Rules) -> str:
    verdict = "passed" if check.passed else "failed"
    if check.check in ROLES:
        return f"{_role_check(check, check.check, rules)} {verdict}."
    if check.check in rules.gear.gear:
        return f"{rules.gear.gear[check.check].name} {check.target}-in-6 {dice(check.faces)} {verdict}."
    name = f"Geography, {_GEOGRAPHY[check.occasion]}" if check.check == "geography" else capital(check.check)
    reasons = f" ({', '.join(_terms(check.modifiers, rules))})" if check.modifiers else ""
    if check.passed and check.faces[0] < check.target:
        verdict += " on a natural 6"
    return f"{name} {number(check.target)}+{reasons} {die(check.faces[0], check.die)} {verdict}."


def move_in_words(move: Move, plan: Plan) -> str:
    terrain = mid_sentence(plan.rules.country.terrain[plan.land.terrain[move.hex]].name)
    way = f" by {move.way}" if move.way else ""
    if move.veer:
        went = f"Heads {DIRECTIONS[move.heading]}, veers {dice(move.veer)} {DIRECTIONS[move.side]}"
    else:
        went = capital(DIRECTIONS[move.side])
    believed = f"; lost, believing {move.believed_hex}" if move.hex != move.believed_hex else ""
    return f"{went}{way} to {move.hex}, {terrain}{believed}."


def found_in_words(found: Found) -> str:
    return f"{_REALISED[found.how]}: {found.hex}."


def _role_check(check: Check, role_id: RoleId, rules: Rules) -> str:
    role = rules.role(role_id)
    reasons = [_base(check), *_terms(check.modifiers, rules)]
    if sources := listed(mid_sentence(rules.role_modifiers[id].name) for id in check.edges):
        reasons.append(f"{capital(check.edge)}: {sources}" if check.edge else f"{sources} cancel")
    occasion = "" if check.occasion == role.routine else f" {rules.modifiers.occasions.get(check.occasion, '')}"
    faces = dice(check.faces) or "no roll,"
    return f"{role.name}{occasion} {check.target}-in-6 ({', '.join(reasons)}) {faces}"


def _base(check: Check) -> str:
    if not check.who:
        return "nobody holds it"
    if check.prepared:
        return f"prepared {check.base}"
    return f"skill {number(check.base)}"


def _terms(terms: Iterable[Term], rules: Rules) -> Iterator[str]:
    for term in terms:
        row = rules.course.modifiers.get(term.id) or rules.role_modifiers[term.id]
        yield f"{mid_sentence(row.name)} {signed(term.amount)}"
