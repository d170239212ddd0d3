"""The day's one quiet line: the number that each roll needed and why, and the dice that the grid has no room for."""

from collections.abc import Iterator

from generator.documents.common.checks import course_number, edge_in_words, is_saved_by_a_six, role_number
from generator.documents.common.labelled import LabelledText
from generator.plan.plan import Plan
from generator.press.formatting import dice, die
from generator.rules.book import ROLES
from generator.rules.casing import mid_sentence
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
        case Check(check="course", modifiers=()) if not is_saved_by_a_six(entry):
            pass  # the grid has all that there is to say
        case Check(check="course" | "geography"):
            name = "course" if entry.check == "course" else "Geography"
            natural = ", held on a natural 6" if is_saved_by_a_six(entry) else ""
            yield f"{name} {course_number(entry, rules)}{natural}"
        case Check() if entry.check in ROLES:
            by_preparation = entry.edges == ("all-prepared",)  # the day's heading says so
            yield role_number(entry, entry.check, rules, "Advantage" if by_preparation else edge_in_words(entry, rules))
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
