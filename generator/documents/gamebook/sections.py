"""The numbered sections in words. Every jump reads “turn to 41”."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from generator.documents.common.sheet_wording import condition_in_words, hurts_in_words, marks_in_words, roll_in_words
from generator.documents.common.sights import told_notes, view_of
from generator.documents.gamebook.hints import Hints
from generator.drawing.artwork import Artwork
from generator.gamebook.book import BookSection, Gamebook, Jump, Toll, Verdict
from generator.press.formatting import counted
from generator.press.options import Options
from generator.record.journey import Journey
from generator.story.tale import UPKEEP_HURTS

SCORES: dict[Verdict, int] = {"late": 0, "failed": 0, "done": 10, "best": 20}
_VERDICTS: dict[Verdict, str] = {
    "late": "You came too late.",
    "failed": "The errand has failed.",
    "done": "The errand is done, though there is a better ending.",
    "best": "This is the errand’s best ending.",
}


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


@dataclass(frozen=True, slots=True)
class SectionParagraph:
    label: str
    text: str


@dataclass(frozen=True, slots=True)
class SectionView:
    number: int
    title: str
    picture: Artwork | None
    paragraphs: Sequence[SectionParagraph]
    key_notes: Sequence[str]
    marks: str
    advice: str
    choice: str
    options: Sequence[SectionOption]
    turns: Sequence[TurnTo]  # the reader takes the first that holds
    ending: str


class SectionSetter:
    def __init__(self, journey: Journey, book: Gamebook, options: Options, picture_width: float) -> None:
        self._journey = journey
        self._book = book
        self._options = options
        self._picture_width = picture_width
        self._hints = Hints(book, journey.outset)
        self._numbers = {section.key: number for number, section in enumerate(book.sections, 1)}

    def view(self, section: BookSection) -> SectionView:
        paragraphs = [SectionParagraph(_day_label(it.day), it.text) for it in section.paragraphs]
        if section.note and section.note.text:
            paragraphs.append(SectionParagraph("", section.note.text))
        chosen = [jump for jump in section.jumps if jump.offer or jump.words]
        return SectionView(
            number=self._numbers[section.key],
            title=section.title,
            picture=self._picture(section),
            paragraphs=paragraphs,
            key_notes=told_notes(self._journey, [section.arrives_at] if section.arrives_at else [], self._options),
            marks=" ".join(filter(None, self._marks(section))),
            advice=self._advice(section),
            choice=section.choice,
            options=list(map(self._option, chosen)),
            turns=[] if chosen else list(self._turns(section.jumps)),
            ending=f"{_VERDICTS[section.verdict]} It scores {SCORES[section.verdict]}." if section.verdict else "",
        )

    def _picture(self, section: BookSection) -> Artwork | None:
        """For the start and the goal alone, since drawing is slow."""
        if section.arrives_at not in (self._book.waypoints[0].hex, self._book.waypoints[-1].hex):
            return None
        place = self._journey.plan.land.places.get(section.arrives_at)
        size = self._picture_width, 26
        return view_of(self._journey, [section.arrives_at], place.kind if place else "", size, self._options)

    def _marks(self, section: BookSection) -> Iterator[str]:
        if section.toll:
            yield from _toll_in_words(section.toll)
        if section.note:
            yield marks_in_words(section.note)
        if any(place.hex == section.leaves and place.settlement for place in self._book.waypoints[1:]):
            yield f"Refill your rations. {hurts_in_words(UPKEEP_HURTS['sheltered'])}"

    def _advice(self, section: BookSection) -> str:
        if section.leaves:
            return self._hints.respite(section.leaves)
        if section.points_to:
            return f"The errand needs {section.headway_needed} headway. {self._hints.detour(section.points_to)}"
        return f"{section.shortfall} Mark a hurt for each that is lacking." if section.shortfall else ""

    def _option(self, jump: Jump) -> SectionOption:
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
        roll = roll_in_words(offer.roll, self._journey.plan.rules)
        passed = "on a 1" if offer.roll.needs == 1 else f"on {offer.roll.needs} or under"
        turns = [
            TurnTo(f"{roll}: {passed}, turn to", self._numbers[jump.to], ";"),
            TurnTo("otherwise turn to", self._numbers[jump.failing]),
        ]
        return SectionOption(condition_in_words(offer), _stopped(text), "", turns)

    def _turns(self, jumps: Sequence[Jump]) -> Iterator[TurnTo]:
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


def _toll_in_words(toll: Toll) -> Iterator[str]:
    yield f"Mark {counted(toll.days, 'day')}."
    if toll.spoiled:
        yield f"Cross off {counted(toll.rations, 'ration')} ({toll.spoiled} lost or spoiled)."
    else:
        yield _rations(toll.rations)
    if toll.after_refill is not None:
        yield "Refill your rations, for the settlement on the way."
        yield _rations(toll.after_refill)


def _rations(used: int) -> str:
    if used < 0:
        return f"Gain {counted(-used, 'ration')}."
    return f"Cross off {counted(used, 'ration')}." if used else ""


def _day_label(day: int) -> str:
    return "Next day." if day else ""


def _stopped(text: str) -> str:
    return text if text.endswith((".", "?", "!", ".”", "?”", "!”")) else f"{text}."
