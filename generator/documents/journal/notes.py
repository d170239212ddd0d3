"""Numbers the notes. They are shuffled, so that a glance at one gives away nothing of its neighbours."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.dice import Dice
from generator.documents.common.sheet_wording import marks_in_words
from generator.record.journey import Journey
from generator.story.tale import Consequence


@dataclass(frozen=True)
class NumberedNote:
    number: int
    text: str
    marks: str


@dataclass(frozen=True)
class ChapterEndings:
    number: int
    title: str
    notes: Sequence[NumberedNote]


class NoteIndex:
    """The endings of errands come after all the rest, and each chapter's have a page to themselves."""

    def __init__(self, journey: Journey) -> None:
        story = journey.story
        leaves = list(story.leaves)
        reckonings = {id(chapter.reckoning) for chapter in story.chapters}
        notes = [note for page in leaves if id(page) not in reckonings for note in page.outcomes]
        notes += (recall.note for page in leaves for recall in page.recalls)
        dice = Dice(journey.seed)
        self._numbers: dict[Consequence, int] = {}
        self.notes = self._number(dice.shuffle(notes, "notes"))
        self.endings: list[ChapterEndings] = []
        for number, chapter in enumerate(story.chapters, 1):
            endings = self._number(dice.shuffle(list(chapter.reckoning.outcomes), f"endings {number}"))
            if endings:
                self.endings.append(ChapterEndings(number, chapter.opening.title, endings))

    def __getitem__(self, note: Consequence) -> int:
        return self._numbers[note]

    def _number(self, notes: list[Consequence]) -> list[NumberedNote]:
        """A long book may come to the very same note twice, and prints it once."""
        new = [note for note in dict.fromkeys(notes) if note not in self._numbers]
        self._numbers |= {note: number for number, note in enumerate(new, len(self._numbers) + 1)}
        return [NumberedNote(self._numbers[note], note.text, marks_in_words(note)) for note in new]
