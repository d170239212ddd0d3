"""What a block's encounter die comes to. The calendar alone decides it, so the day sheets can count spoor in."""

from typing import Literal

from generator.land.stocking.wilds import numbers_in
from generator.rules.book import Rules
from generator.travel.log import Spoor
from generator.travel.throws import Throws


def result_of(face: int, spoor: Spoor | None, rules: Rules) -> Literal["nothing", "sign", "encounter"]:
    """While one spoor is fresh, another sign adds nothing."""
    if face in rules.day.encounter:
        return "encounter"
    return "sign" if face in rules.day.sign and spoor is None else "nothing"


def number_rolled(throws: Throws, rules: Rules, day: int, block: int) -> int:
    """In the list of whatever terrain the party is in."""
    return numbers_in(rules.day.blocks[block - 1].light)[throws.meeting_face(day, block) - 1]


def leads_to_meeting(spoor: Spoor, throws: Throws, rules: Rules, block: int) -> bool:
    """Whether a meeting in this block takes the spoor's number, and ends it. A beast of the day waits for the day."""
    if spoor.left_in is None:
        return True
    return number_rolled(throws, rules, *spoor.left_in) in numbers_in(rules.day.blocks[block - 1].light)


def still_fresh(spoor: Spoor | None, day: int) -> Spoor | None:
    return spoor if spoor and day <= spoor.fresh_until else None
