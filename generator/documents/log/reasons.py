"""The day's one quiet line: the number that each roll needed and why, and the dice that the grid has no room for."""

from collections.abc import Iterator

from generator.documents.common.labelled import LabelledText
from generator.plan.plan import Plan
from generator.press.formatting import dice, die, listed, number, signed
from generator.rules.book import ROLES, RoleId, Rules
from generator.rules.casing import mid_sentence
from generator.rules.phrasing import capital
from generator.travel.log import Check, Day, Encounter, Entry, Event, Find, Paths
from generator.travel.throws import Throws


def reasons(day: Day, plan: Plan) -> list[LabelledText]:
    """By block."""
    throws = Throws(plan.seed)
    labelled = []
    for block in day.blocks:
        clauses = [
            clause for entry in block.entries for clause in _clauses(entry, plan, throws, day.number, block.number)
        ]
        if clauses:
            labelled.append(LabelledText(plan.rules.day.blocks[block.number - 1].name, "; ".join(clauses)))
    return labelled


def _clauses(entry: Entry, plan: Plan, throws: Throws, day: int, block: int) -> Iterator[str]:
    rules = plan.rules
    match entry:
        case Check(check="course", modifiers=()) if entry.faces[0] >= entry.target or not entry.passed:
            pass  # the grid has all that there is to say
        case Check(check="course" | "geography"):
            name = "course" if entry.check == "course" else "Geography"
            terms = f" ({', '.join(_terms(entry, rules))})" if entry.modifiers else ""
            natural = ", held on a natural 6" if entry.passed and entry.faces[0] < entry.target else ""
            yield f"{name} {number(entry.target)}+{terms}{natural}"
        case Check() if entry.check in ROLES:
            yield _role_check(entry, entry.check, rules)
        case Check() if entry.check in rules.gear.gear:
            yield f"{mid_sentence(rules.gear.gear[entry.check].name)} {entry.target}-in-6 {dice(entry.faces)}"
        case Paths():
            pointing = f" {dice(entry.pointing)}" if entry.face > 1 else ""
            yield f"paths of {entry.hex} {die(entry.face, rules.course.path_die)}{pointing}"
        case Event(price_face=int(face)):
            yield f"its price {dice(face)}"
        case Encounter(result="encounter" | "sign"):
            yield f"meeting {entry.roll or 'by its spoor'}"
            if entry.met:
                thrown = throws.meeting(day, block)
                yield f"number {die(thrown.size, 3)}"
                yield f"reaction {dice(thrown.reaction)}, distance {dice(thrown.distance)}"
        case Find():
            yield f"find {entry.roll}"


def _role_check(check: Check, role_id: RoleId, rules: Rules) -> str:
    role = rules.role(role_id)
    why = [_base(check), *_terms(check, rules)]
    if check.edges == ("all-prepared",):  # the day's heading says why
        why.append("Advantage")
    elif sources := listed(mid_sentence(rules.role_modifiers[id].name) for id in check.edges):
        why.append(f"{capital(check.edge)}: {sources}" if check.edge else f"{sources} cancel")
    occasion = "" if check.occasion == role.routine else f" {rules.modifiers.occasions.get(check.occasion, '')}"
    return f"{role.name}{occasion} {check.target}-in-6 ({', '.join(why)})"


def _base(check: Check) -> str:
    if not check.who:
        return "nobody holds it"
    return f"{'prepared' if check.prepared else 'skill'} {number(check.base)}"


def _terms(check: Check, rules: Rules) -> Iterator[str]:
    for term in check.modifiers:
        row = rules.course.modifiers.get(term.id) or rules.role_modifiers[term.id]
        yield f"{mid_sentence(row.name)} {signed(term.amount)}"
