"""Shuffles the sections, so that a glance at one gives away nothing of where it leads."""

from collections import defaultdict
from collections.abc import Sequence

from generator.dice import Dice
from generator.gamebook.book import BookSection

APART = 12  # sections, which is more than a small spread holds
A_LINE = 55  # letters


def shuffled(sections: Sequence[BookSection], dice: Dice) -> tuple[BookSection, ...]:
    """The first stays first. Endings are spread evenly, so that no two share a page."""
    first, *rest = sections
    endings = dice.shuffle([section for section in rest if section.tells_the_end], "endings")
    others = dice.shuffle([section for section in rest if not section.tells_the_end], "sections")
    gap = sum(map(_length, sections)) / (len(endings) + 1.5)
    kin = _kin(sections)
    order = [first]
    since_an_ending = 0
    while endings or others:
        waiting = others
        if endings and (since_an_ending >= gap or not others):
            waiting = endings
            since_an_ending = 0
        near = {section.key for section in order[-APART:]}
        index = next((index for index, section in enumerate(waiting) if near.isdisjoint(kin[section.key])), 0)
        order.append(waiting.pop(index))
        since_an_ending += _length(order[-1])
    return tuple(order)


def _length(section: BookSection) -> int:
    """In letters, roughly, with its number and its jumps counted for the room that they take."""
    texts = [paragraph.text for paragraph in section.paragraphs]
    if section.note:
        texts.append(section.note.text)
    return sum(map(len, texts)) + A_LINE * (3 + len(section.jumps))


def _kin(sections: Sequence[BookSection]) -> dict[str, set[str]]:
    """A section and those that it leads to are kept from one another."""
    kin: defaultdict[str, set[str]] = defaultdict(set)
    for section in sections:
        family = {section.key, *(key for jump in section.jumps for key in (jump.to, jump.failing) if key)}
        for key in family:
            kin[key] |= family
    return kin
