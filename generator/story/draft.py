"""A day's page in the making: what must be told goes in first, and colour fills what room is left."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum

from generator.rules.lists import Scene
from generator.rules.phrasing import Cast


class Room(IntEnum):
    """A beat is told only while the day has fewer words than this."""

    ALWAYS = 10**6
    PLOT = 165
    WEATHER = 160
    SETTING = 135
    COLOUR = 112
    FILLER = 92


@dataclass(frozen=True, slots=True)
class Lead:
    """A scene told for the first time, which can give the page its title, choice or prompt."""

    name: str
    scene: Scene
    cast: Cast
    rank: int


@dataclass(slots=True)
class Draft:
    leads: list[Lead] = field(default_factory=list)
    _beats: list[tuple[Room, Callable[[], str], bool]] = field(default_factory=list)
    _breaks: set[int] = field(default_factory=set)

    def add(self, room: Room, words: Callable[[], str], scene: bool = False) -> None:
        """`words` is called only if there is room, so that no line is spent unread."""
        self._beats.append((room, words, scene))

    def new_paragraph(self) -> None:
        self._breaks.add(len(self._beats))

    def paragraphs(self) -> tuple[str, ...]:
        beats, texts, count = self._beats, {}, 0
        for index in sorted(range(len(beats)), key=lambda index: -beats[index][0]):
            room, words, _ = beats[index]
            if count < room and (text := words()):
                texts[index] = text
                count += text.count(" ") + 1

        # A scene closes its paragraph, so that the next one does not read as part of it.
        paragraphs, closed = list[list[str]](), True
        for index, (_, _, scene) in enumerate(beats):
            closed = closed or (index in self._breaks and len(paragraphs[-1]) > 1)
            if index in texts:
                if closed:
                    paragraphs.append([])
                paragraphs[-1].append(texts[index])
                closed = scene
        return tuple(" ".join(sentences) for sentences in paragraphs)
