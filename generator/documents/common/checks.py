"""A check in words: its number, the reasons for that number, its dice and its result. And the step that follows."""

from collections.abc import Iterator

from generator.documents.common.wording import terrain_in
from generator.hexes import DIRECTIONS
from generator.plan.plan import Plan
from generator.press.formatting import dice, die, listed, number, signed
from generator.rules.book import ROLES, RoleId, Rules
from generator.rules.casing import mid_sentence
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
        needed = role_number(check, check.check, rules, edge_in_words(check, rules))
        return f"{needed} {dice(check.faces) or 'no roll,'} {verdict}."
    if check.check in rules.gear.gear:
        return f"{rules.gear.gear[check.check].name} {check.target}-in-6 {dice(check.faces)} {verdict}."
    name = f"Geography, {_GEOGRAPHY[check.occasion]}" if check.check == "geography" else capital(check.check)
    if is_saved_by_a_six(check):
        verdict += " on a natural 6"
    return f"{name} {course_number(check, rules)} {die(check.faces[0], check.die)} {verdict}."


def move_in_words(move: Move, plan: Plan) -> str:
    terrain = terrain_in(plan, move.hex)
    way = f" by {move.way}" if move.way else ""
    if move.veer:
        went = f"Heads {DIRECTIONS[move.heading]}, veers {dice(move.veer)} {DIRECTIONS[move.side]}"
    else:
        went = capital(DIRECTIONS[move.side])
    believed = f"; lost, believing {move.believed_hex}" if move.hex != move.believed_hex else ""
    return f"{went}{way} to {move.hex}, {terrain}{believed}."


def found_in_words(found: Found) -> str:
    return f"{_REALISED[found.how]}: {found.hex}."


def role_number(check: Check, role_id: RoleId, rules: Rules, edge: str) -> str:
    """As `Guide 3-in-6 (skill 4, fog −1)`. `edge` is what is said of Advantage or Disadvantage, if anything."""
    role = rules.role(role_id)
    reasons = filter(None, (_base(check), *_terms(check, rules), edge))
    occasion = "" if check.occasion == role.routine else f" {rules.modifiers.occasions.get(check.occasion, '')}"
    return f"{role.name}{occasion} {check.target}-in-6 ({', '.join(reasons)})"


def course_number(check: Check, rules: Rules) -> str:
    """As `4+ (bad weather −1)`, for the course or for Geography."""
    reasons = f" ({', '.join(_terms(check, rules))})" if check.modifiers else ""
    return f"{number(check.target)}+{reasons}"


def edge_in_words(check: Check, rules: Rules) -> str:
    sources = listed(mid_sentence(rules.role_modifiers[id].name) for id in check.edges)
    if not sources:
        return ""
    return f"{capital(check.edge)}: {sources}" if check.edge else f"{sources} cancel"


def is_saved_by_a_six(check: Check) -> bool:
    return check.passed and check.faces[0] < check.target


def _base(check: Check) -> str:
    if not check.who:
        return "nobody holds it"
    return f"{'prepared' if check.prepared else 'skill'} {number(check.base)}"


def _terms(check: Check, rules: Rules) -> Iterator[str]:
    for term in check.modifiers:
        row = rules.course.modifiers.get(term.id) or rules.role_modifiers[term.id]
        yield f"{mid_sentence(row.name)} {signed(term.amount)}"
