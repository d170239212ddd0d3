"""What happens: words to read aloud, and then the referee's note. The log and the day sheets letter them."""

from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_uppercase

from generator.documents.common.labelled import LabelledText


@dataclass(frozen=True, slots=True)
class Happening:
    letter: str
    when: str  # its block, or whose failure it is
    name: str
    text: str
    price: str = ""  # what changes on the march, which the referee must not miss
    notes: Sequence[LabelledText] = ()
    secret: str = ""
    own_notes: Sequence[str] = ()  # the referee's words on a hex, which come before all else
    danger: str = ""  # of a meeting that has some


def nth_letter(index: int) -> str:
    return ascii_uppercase[index % 26] * (1 + index // 26)
