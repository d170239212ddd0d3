"""Folds each secret of a note or a sheet onto one line, so that nothing inside it is taken for a row or a cell."""

import re
from dataclasses import dataclass, field

from generator.problems import Report
from generator.readers.secrets import as_comment, find_secrets, split_secret


@dataclass
class FoldedLine:
    number: int  # of the line that it began as, from 0
    text: str = ""
    notes: list[str] = field(default_factory=list)  # the secrets that stood on lines of their own below it
    runaway: bool = False  # a secret is never closed, or opens in a cell and closes in another row

    def report_runaway(self, place: str, report: Report) -> None:
        if self.runaway:
            mend = "Close it with %% or --> in the same cell, so that it is clear what is secret."
            report.add(place, "a comment is not closed in its row", mend)


def fold(text: str, cell_mark: str) -> list[FoldedLine]:
    """A text's lines. The first is a blank one, to hold any notes that come before the rest."""
    lines = [FoldedLine(-1)]
    for line in _whole_lines(text, cell_mark):
        public, secret = split_secret(line.text)
        is_all_secret = public != line.text and not public.strip(f"> \t{cell_mark}")
        if is_all_secret and not line.runaway:
            lines[-1].notes.append(secret)
        else:
            lines.append(line)
    return lines


def _whole_lines(text: str, cell_mark: str) -> list[FoldedLine]:
    lines = [FoldedLine(0)]
    pieces: list[str] = []
    number = 0

    def add_public(public: str) -> None:
        nonlocal number
        first, *others = public.split("\n")
        pieces.append(first)
        for other in others:
            number += 1
            lines[-1].text = "".join(pieces)
            lines.append(FoldedLine(number))
            pieces[:] = [other]

    position = 0
    for secret in find_secrets(text):
        add_public(text[position : secret.start])
        position = secret.end
        if not secret.closed:
            lines[-1].runaway = True
        elif "\n" in secret.text and cell_mark in secret.text:
            lines[-1].runaway = _opens_in_a_cell("".join(pieces), secret.text, cell_mark)
        number += secret.text.count("\n")
        cells = re.split(rf"(?<!\\){re.escape(cell_mark)}", secret.text)
        words = ", ".join(filter(None, map(str.strip, cells)))
        pieces.append(as_comment(words.replace("\n", " ")))
    add_public(text[position:])
    lines[-1].text = "".join(pieces)
    return lines


def _opens_in_a_cell(before: str, secret: str, cell_mark: str) -> bool:
    rest_of_line = secret.partition("\n")[0]
    return bool(before.strip(f"> \t{cell_mark}") and rest_of_line.strip())
