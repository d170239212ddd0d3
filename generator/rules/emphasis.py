"""Bold, italics and line breaks in a referee's rows.

They travel inside the text as control characters, which no name, title or prose of ours holds. So a row can be
joined to any other words, and nothing that a user types is ever taken for markup on its way to the page.
"""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

BOLD = "\x02"
END_BOLD = "\x03"
ITALIC = "\x0e"
END_ITALIC = "\x0f"
BREAK = "\u2028"
MARKS = BOLD + END_BOLD + ITALIC + END_ITALIC

_MARK = re.compile(f"([{MARKS}])")


class Stretch(NamedTuple):
    text: str
    bold: bool
    italic: bool


def is_styled(text: str) -> bool:
    return any(map(text.__contains__, MARKS + BREAK))


def unstyled(text: str) -> str:
    return _MARK.sub("", text).replace(BREAK, " ")


def stretches(text: str) -> Iterator[Stretch]:
    """A text in pieces, each as long as its style lasts."""
    for (bold, italic), pieces in groupby(_pieces(text), key=lambda piece: (piece.bold, piece.italic)):
        yield Stretch("".join(piece.text for piece in pieces), bold, italic)


def _pieces(text: str) -> Iterator[Stretch]:
    # Depths are counted, since a bold call may be answered by a row with bold words of its own.
    bold = 0
    italic = 0
    for piece in filter(None, _MARK.split(text)):
        if piece == BOLD:
            bold += 1
        elif piece == END_BOLD:
            bold -= 1
        elif piece == ITALIC:
            italic += 1
        elif piece == END_ITALIC:
            italic -= 1
        else:
            yield Stretch(piece, bold > 0, italic > 0)
