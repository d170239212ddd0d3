"""A referee's notes on a hex, as paragraphs: whole for the referee, and less their secrets for a solo book."""

from collections.abc import Iterator

from generator.readers.rolltables.headings import heads_secrets
from generator.readers.secrets import split_secret, unmarked

_LONGEST_LABEL = 30  # letters


def for_the_referee(notes: str) -> list[str]:
    return _paragraphs(unmarked(notes))


def for_a_reader(notes: str) -> Iterator[str]:
    """A label such as `GM notes:` withholds its paragraph or, if it stands alone, all as far as the next such label."""
    under_a_secret = False
    for paragraph in _paragraphs(split_secret(notes).text):
        label, colon, rest = paragraph.partition(":")
        is_label = bool(colon) and len(label) <= _LONGEST_LABEL
        is_secret = is_label and heads_secrets(label)
        if is_label and not rest:
            under_a_secret = is_secret
        if not (is_secret or under_a_secret):
            yield paragraph


def _paragraphs(text: str) -> list[str]:
    return [" ".join(line.split()) for line in text.splitlines() if line.strip()]
