"""A referee's notes: Obsidian's and HTML's comments, and Foundry's secret sections."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from generator.rules.lists import Wording

_OPENING = re.compile(
    r"""
      (?P<mention>`(?:%%|<!--)`)
    | (?P<percent>%%)
    | (?P<html><!--)
    | <(?P<tag>[a-z][a-z0-9-]*+)\s
      (?=[^<>]*?(?:class\s*=\s*(?:["'][^"'<>]{0,200}?)?\bsecret\b|data-visibility\s*=\s*["']?(?:gm|owner|none)\b))
      [^<>]*+>
    """,
    re.IGNORECASE | re.VERBOSE,
)


class Secret(NamedTuple):
    start: int
    end: int
    text: str
    closed: bool  # one that is left open runs to the end


def split_secret(text: str) -> Wording:
    """A text's public words and its secret ones. Either may be empty."""
    secrets = list(find_secrets(text))
    if not secrets:
        return Wording(text)
    public = replace_secrets(text, lambda secret: "")
    notes = filter(None, (_bare(secret.text) for secret in secrets))
    return Wording(re.sub(" (?=[ .,;:!?])", "", public).strip(), "; ".join(notes))


def replace_secrets(text: str, instead: Callable[[Secret], str]) -> str:
    pieces: list[str] = []
    position = 0
    for secret in find_secrets(text):
        pieces += (text[position : secret.start], instead(secret))
        position = secret.end
    return "".join([*pieces, text[position:]])


def unmarked(text: str) -> str:
    """With its secrets as ordinary words."""
    return replace_secrets(text, lambda secret: f" {secret.text} ")


def as_comment(secret: str) -> str:
    """Text in a form that `split_secret` takes for secret, whatever it holds."""
    return f"<!-- {_bare(secret)} -->"


def find_secrets(text: str) -> Iterator[Secret]:
    position = 0
    while opening := _OPENING.search(text, position):
        position = opening.end()
        if opening["mention"]:
            continue
        closing = _closing(opening)
        if closing is None:
            yield Secret(opening.start(), len(text), text[position:], closed=False)
            return
        yield Secret(opening.start(), closing.end(), text[position : closing.start()], closed=True)
        position = closing.end()


def _closing(opening: re.Match[str]) -> re.Match[str] | None:
    if opening["percent"]:
        return re.compile("%%").search(opening.string, opening.end())
    if opening["html"]:
        return re.compile("--!?>").search(opening.string, opening.end())
    depth = 1
    tags = re.compile(rf"<(/?){opening['tag']}\b[^<>]*+>", re.IGNORECASE)
    for tag in tags.finditer(opening.string, opening.end()):
        depth += -1 if tag[1] else 1
        if depth == 0:
            return tag
    return None


def _bare(secret: str) -> str:
    """A secret without the marks of any comment inside it."""
    return re.sub("%%|<!--|--!?>", " ", secret).strip()
