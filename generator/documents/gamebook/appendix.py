"""Every leg's dice, a line to a day. Each check has its number, the reasons for it, its dice and its result."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from generator.documents.common.checks import check_in_words, found_in_words, move_in_words
from generator.documents.common.labelled import LabelledText, with_text
from generator.gamebook.book import Gamebook, RolledLeg
from generator.gamebook.signposts import leg_key
from generator.plan.plan import Plan
from generator.press.formatting import dice
from generator.rules.phrasing import capital
from generator.travel.log import Block, Check, Day, Encounter, Entry, Event, Found, Move


@dataclass(frozen=True)
class LegDice:
    section: int
    heading: str
    days: Sequence[Sequence[LabelledText]]


def dice_of_the_legs(book: Gamebook, plan: Plan) -> list[LegDice]:
    """In the order of their sections."""
    legs = (
        LegDice(book.numbers[leg_key(count)], _heading(leg, book), [_day(day, plan) for day in leg.days])
        for count, leg in enumerate(book.legs, 1)
    )
    return sorted(legs, key=lambda leg: leg.section)


def _heading(leg: RolledLeg, book: Gamebook) -> str:
    origin = book.waypoint(leg.origin)
    target = book.waypoint(leg.target)
    return f"{capital(origin.name)}, {origin.hex}, toward {target.name}, {target.hex}"


def _day(day: Day, plan: Plan) -> list[LabelledText]:
    blocks = (LabelledText(plan.rules.day.blocks[it.number - 1].hour, _block(it, plan)) for it in day.blocks)
    meetings = [entry.face for entry in day.entries if isinstance(entry, Encounter)]
    return with_text(*blocks, LabelledText("Encounters", dice(meetings)))


def _block(block: Block, plan: Plan) -> str:
    return " ".join(filter(None, (*_opening(block, plan), *(_entry(entry, plan) for entry in block.entries))))


def _opening(block: Block, plan: Plan) -> Iterator[str]:
    if block.weather.faces:
        yield f"{dice(block.weather.faces)} {plan.rules.weather.weather[block.weather.id].name}."
    if block.activity == "delay":
        yield "The block is lost."


def _entry(entry: Entry, plan: Plan) -> str:
    match entry:
        case Check():
            return check_in_words(entry, plan.rules)
        case Move():
            return move_in_words(entry, plan)
        case Found():
            return found_in_words(entry)
        case Event(role=role, price_face=face) if role and face:
            price = {"delay": "time", "food": "food", "none": "nothing"}[plan.rules.scenes.costs[role][face - 1]]
            return f"It costs {dice(face)} {price}."
    return ""
