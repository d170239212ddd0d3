"""The numbered sections in words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from generator.documents.common.labelled import LabelledText
from generator.documents.common.sheet_wording import hurts_in_words, marks_in_words
from generator.documents.common.sights import told_notes, view_of
from generator.documents.gamebook.hints import Hints
from generator.documents.gamebook.jumps import JumpSetter, SectionOption, TurnTo
from generator.drawing.artwork import Artwork
from generator.gamebook.book import BookSection, Gamebook, Toll, Verdict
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
class SectionView:
    number: int
    title: str
    picture: Artwork | None
    paragraphs: Sequence[LabelledText]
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
        self._jumps = JumpSetter(book, self._hints, journey.plan)

    def view(self, section: BookSection) -> SectionView:
        paragraphs = [LabelledText("Next day." if it.day else "", it.text) for it in section.paragraphs]
        if section.note and section.note.text:
            paragraphs.append(LabelledText("", section.note.text))
        chosen = [jump for jump in section.jumps if jump.offer or jump.words]
        return SectionView(
            number=self._book.numbers[section.key],
            title=section.title,
            picture=self._picture(section),
            paragraphs=paragraphs,
            key_notes=told_notes(self._journey, [section.arrives_at] if section.arrives_at else [], self._options),
            marks=" ".join(filter(None, self._marks(section))),
            advice=self._advice(section),
            choice=section.choice,
            options=list(map(self._jumps.option, chosen)),
            turns=[] if chosen else list(self._jumps.turns(section.jumps)),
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
        if section.headway_needed:
            return f"Take 1 from the die for each headway over {section.headway_needed}."
        if section.shortfall:
            return f"{section.shortfall} Each that is lacking is a hungry night: mark a hurt."
        return section.favours


def _toll_in_words(toll: Toll) -> Iterator[str]:
    yield f"Mark {counted(toll.days, 'day')}."
    if toll.spoiled:
        yield f"Cross off {counted(toll.rations, 'ration')} ({toll.spoiled} lost or spoiled)."
    else:
        yield _rations(toll.rations)
    if toll.after_refill is not None:
        yield "Refill your rations."
        if toll.after_refill:
            yield f"{_rations(toll.after_refill).removesuffix('.')} for the way since."


def _rations(used: int) -> str:
    if used < 0:
        return f"Gain {counted(-used, 'ration')}."
    return f"Cross off {counted(used, 'ration')}." if used else ""
