"""The ways on from a section, in words. Every one reads “turn to 41”."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from generator.documents.common.sheet_wording import condition_in_words, roll_in_words
from generator.documents.gamebook.hints import Hints
from generator.gamebook.book import Gamebook, Jump
from generator.plan.plan import Plan
from generator.story.prose.choices import skill_needs
from generator.story.tale import SkillRoll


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
    def __init__(self, book: Gamebook, hints: Hints, plan: Plan) -> None:
        self._book = book
        self._hints = hints
        self._plan = plan
        self._numbers = book.numbers

    def option(self, jump: Jump) -> SectionOption:
        turns = [TurnTo("turn to", self._numbers[jump.to])]
        offer = jump.offer
        if jump.odds:
            return SectionOption("", _stopped(jump.words), "", self._rolled("Roll a d6", jump.odds, jump))
        if offer is None:
            condition = f"If {jump.given}" if jump.given else ""
            if not jump.leg:
                return SectionOption(condition, f"{jump.words}:", "", turns)
            return SectionOption(condition, f"{jump.words}:", self._hints.of(self._book.legs[jump.leg - 1]), turns)
        text = f"{offer.do}, which takes a day" if jump.takes_a_day else offer.do
        if offer.roll is None:
            return SectionOption(condition_in_words(offer), f"{text}:", "", turns)
        roll = roll_in_words(offer.roll, self._plan.rules) + self._edge(offer.roll)
        return SectionOption(condition_in_words(offer), _stopped(text), "", self._rolled(roll, offer.roll.needs, jump))

    def _edge(self, roll: SkillRoll) -> str:
        """Why the number is not the traveller's skill."""
        name = next(persona.name for persona in self._book.personas if persona.called == roll.who)
        one = next(one for one in self._plan.party if one.name == name)
        usual = skill_needs(one, roll.role, self._plan.rules)
        if roll.needs == usual:
            return ""
        return ", with warning" if roll.needs > usual else ", taken by surprise"

    def _rolled(self, roll: str, needs: int, jump: Jump) -> list[TurnTo]:
        passed = f"on {needs} or under"
        return [
            TurnTo(f"{roll}: {passed}, turn to", self._numbers[jump.to], ";"),
            TurnTo("otherwise turn to", self._numbers[jump.failing]),
        ]

    def turns(self, jumps: Sequence[Jump]) -> Iterator[TurnTo]:
        for index, jump in enumerate(jumps):
            number = self._numbers[jump.to]
            if jump.in_time:
                yield TurnTo(f"If {jump.given}: with {self._book.deadline} days or fewer marked, turn to", number, ";")
                yield TurnTo("with more, turn to", self._numbers[jump.failing])
            elif jump.short_of:
                lead = "You may call in favours for that now, two for each headway."
                yield TurnTo(f"{lead} If your headway is under {jump.short_of}, turn to", number)
            elif jump.given:
                yield TurnTo(f"If {jump.given}, turn to", number)
            elif jump.at:
                yield TurnTo(f"If you are at {self._book.waypoint(jump.at).name}, turn to", number)
            else:
                yield TurnTo("Otherwise turn to" if index else "Now turn to", number)


def _stopped(text: str) -> str:
    return text if text.endswith((".", "?", "!", ".”", "?”", "!”")) else f"{text}."
