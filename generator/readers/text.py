"""Small jobs on text that the readers share."""

import html
import re
from collections.abc import Iterable

MARKDOWN = (".md", ".markdown")
MOST_LISTED = 40


def a_few(items: Iterable[object]) -> str:
    """Items for a message, once each, and not so many that they drown it."""
    unique = list(dict.fromkeys(map(str, items)))
    listed = ", ".join(unique[:MOST_LISTED])
    if len(unique) > MOST_LISTED:
        return f"{listed} and {len(unique) - MOST_LISTED:,} more"
    return listed


def one_line(text: str) -> str:
    return re.sub(r"[\x00-\x1f\x85\u2028\u2029]+", " ", text).strip()


def whole(cell: str) -> str:
    """A number without the marks that spreadsheets add, as in `'+1`, `="0305"` and `13.0`."""
    match = re.fullmatch(r"""(?:'|=")?([^"]*?)(?:(?<=[0-9])[.,]0)?"?""", cell)
    return match[1] if match else cell


def unescape(text: str) -> str:
    """Only entities with their semicolon, so that `Salt&notes` survives."""
    return re.sub(r"&#?\w{1,10};", lambda entity: html.unescape(entity[0]), text)
