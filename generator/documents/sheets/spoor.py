"""The spoor that is fresh as each block begins. It is the same on every route."""

from collections.abc import Iterable

from generator.rules.book import BLOCKS, Rules
from generator.travel.log import Spoor
from generator.travel.spoor import leads_to_meeting, result_of, still_fresh
from generator.travel.throws import Throws

DAYS_END = BLOCKS + 1


def fresh_spoor(
    spoor: Spoor | None, days: Iterable[int], throws: Throws, rules: Rules
) -> dict[tuple[int, int], Spoor | None]:
    """By day and block, from that of the first dawn. At `DAYS_END` is what the next day starts with."""
    fresh = {}
    for day in days:
        for block in range(1, BLOCKS + 1):
            fresh[day, block] = spoor
            result = result_of(throws.die("encounter", day, block), spoor, rules)
            if result == "sign":
                spoor = Spoor("", day + rules.day.spoor_days, left_in=(day, block))
            elif result == "encounter" and spoor and leads_to_meeting(spoor, throws, rules, block):
                spoor = None
        spoor = still_fresh(spoor, day + 1)
        fresh[day, DAYS_END] = spoor
    return fresh
