"""Shuffles the sections, so that a glance at one gives away nothing of where it leads."""

from collections import defaultdict
from collections.abc import Sequence

from generator.dice import Dice
from generator.gamebook.book import BookSection

APART = 12  # sections, which is more than a small spread holds


def shuffled(sections: Sequence[BookSection], dice: Dice) -> tuple[BookSection, ...]:
    """The first stays first. Endings are spread evenly, so that no two share a page."""
    first, *rest = sections
    endings = dice.shuffle([section for section in rest if section.tells_the_end], "endings")
    others = dice.shuffle([section for section in rest if not section.tells_the_end], "sections")
    slots = {(len(sections) - 2) * count // len(endings) for count in range(1, len(endings) + 1)}
    kin = _kin(sections)
    order = [first]
    while endings or others:
        waiting = endings if len(order) in slots or not others else others
        near = {section.key for section in order[-APART:]}
        index = next((index for index, section in enumerate(waiting) if near.isdisjoint(kin[section.key])), 0)
        order.append(waiting.pop(index))
    return tuple(order)


def _kin(sections: Sequence[BookSection]) -> dict[str, set[str]]:
    """A section and those that it leads to are kept from one another."""
    kin: defaultdict[str, set[str]] = defaultdict(set)
    for section in sections:
        family = {section.key, *(key for jump in section.jumps for key in (jump.to, jump.failing) if key)}
        for key in family:
            kin[key] |= family
    return kin
