"""The ways on from a section, in words. Every one reads “turn to 41”."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from generator.documents.common.sheet_wording import condition_in_words, roll_in_words
from generator.documents.gamebook.hints import Hints
from generator.gamebook.book import Gamebook, Jump
from generator.rules.book import Rules


@dataclass(frozen=True, slots=True)
class TurnTo:
    """`before` ends with “turn to”."""

    before: str
    number: int
    after: str = "."


@dataclass(frozen=True, slots=True)
class SectionOption:
    condition: str
    text: str
    hint: str
    turns: Sequence[TurnTo]


class JumpSetter:
    def __init__(self, book: Gamebook, hints: Hints, rules: Rules) -> None:
        self._book = book
        self._hints = hints
        self._rules = rules
        self._numbers = book.numbers

    def option(self, jump: Jump) -> SectionOption:
        turns = [TurnTo("turn to", self._numbers[jump.to])]
        offer = jump.offer
        if offer is None:
            condition = f"If {jump.given}" if jump.given else ""
            if not jump.leg:
                return SectionOption(condition, f"{jump.words}:", "", turns)
            return SectionOption(condition, f"{jump.words}:", self._hints.of(self._book.legs[jump.leg - 1]), turns)
        text = f"{offer.do}, which takes a day" if jump.takes_a_day else offer.do
        if offer.roll is None:
            return SectionOption(condition_in_words(offer), f"{text}:", "", turns)
        roll = roll_in_words(offer.roll, self._rules)
        passed = "on a 1" if offer.roll.needs == 1 else f"on {offer.roll.needs} or under"
        turns = [
            TurnTo(f"{roll}: {passed}, turn to", self._numbers[jump.to], ";"),
            TurnTo("otherwise turn to", self._numbers[jump.failing]),
        ]
        return SectionOption(condition_in_words(offer), _stopped(text), "", turns)

    def turns(self, jumps: Sequence[Jump]) -> Iterator[TurnTo]:
        for index, jump in enumerate(jumps):
            number = self._numbers[jump.to]
            if jump.in_time:
                yield TurnTo(f"If {jump.given}: with {self._book.deadline} days or fewer marked, turn to", number, ";")
                yield TurnTo("with more, turn to", self._numbers[jump.failing])
            elif jump.short_of:
                lead = "You may spend favours now, two for each headway."
                yield TurnTo(f"{lead} If your headway is under {jump.short_of}, turn to", number)
            elif jump.given:
                yield TurnTo(f"If {jump.given}, turn to", number)
            elif jump.at:
                yield TurnTo(f"If you are at {self._book.waypoint(jump.at).name}, turn to", number)
            else:
                yield TurnTo("Otherwise turn to" if index else "Now turn to", number)


def _stopped(text: str) -> str:
    return text if text.endswith((".", "?", "!", ".”", "?”", "!”")) else f"{text}."
