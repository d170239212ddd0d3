"""Where a run of text fits its line but for its last space, WeasyPrint 70 breaks it after the first word."""

import re

_BEFORE_EMPHASIS = re.compile(r'(?<![>\s])(\n*+ [ \n]*+)(<(?:b|i|em|strong|b class="label"|a href="[^"]*+")>)')


def with_no_run_ending_in_a_space(html: str) -> str:
    """The space at a paragraph's end is dropped, and the one before an emphasis goes inside it."""
    trimmed = "</p>".join(piece.rstrip(" \n") for piece in html.split("</p>"))
    return _BEFORE_EMPHASIS.sub(r"\2\1", trimmed)
