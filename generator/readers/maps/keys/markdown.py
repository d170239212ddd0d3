"""A Markdown note as headings, tables and paragraphs, read line by line so that a key of any size is quick."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from generator.readers.maps.names import WIKI_LINK
from generator.readers.secrets import replace_secrets
from generator.readers.sheets.rows import Line, Sheet

_FRONT_MATTER = re.compile(r"\A\s*+--- *+\n(?=[\w -]++:)(.*?)\n--- *+$", re.DOTALL | re.MULTILINE)
_HEADING = re.compile(r"(#{1,6})\s++(.*)")
_TABLE_RULE = re.compile(r"(?=.*\|)(?=.*-)[-|:\s]++")
_BAR = re.compile(r"(?<!\\)\|")
_LINE_IN_A_COMMENT = "\v"


class NoteHeading(NamedTuple):
    place: str
    level: int
    text: str


class NoteLine(NamedTuple):
    """A line of prose, or an empty one."""

    place: str
    text: str


def properties_of(text: str) -> dict[str, str]:
    """The front matter's values as they were typed: to YAML, 0101 would be the number 65."""
    properties: dict[str, list[str]] = {}
    values: list[str] = []
    matter = _FRONT_MATTER.match(text)
    for line in matter[1].split("\n") if matter else ():
        if named := re.match(r"([\w][\w -]*+):(.*)", line):
            values = properties.setdefault(named[1], [])
            line = named[2]
        if value := line.strip().removeprefix("- ").strip("\"'|>"):
            values.append(value)
    return {name: ", ".join(values) for name, values in properties.items() if values}


def parts_of(text: str, prefix: str = "") -> Iterator[NoteHeading | NoteLine | Sheet]:
    lines = list(_lines(text, prefix))
    index = 0
    while index < len(lines):
        line = lines[index]
        below = lines[index + 1].text if index + 1 < len(lines) else ""
        index += 1
        if heading := _HEADING.match(line.text):
            yield NoteHeading(line.place, len(heading[1]), heading[2].rstrip("# \t"))
        elif "|" in line.text and _TABLE_RULE.fullmatch(below):
            rows = [line]
            index += 1
            while index < len(lines) and _continues_a_table(lines, index):
                rows.append(lines[index])
                index += 1
            yield Sheet("", [row for row in map(_row, rows) if row.filled])
        else:
            yield line


def _continues_a_table(lines: list[NoteLine], index: int) -> bool:
    """Rows go on past an empty line, unless a new header follows it."""
    ahead = [line.text for line in lines[index : index + 3]]
    if ahead[0]:
        return bool(_BAR.search(ahead[0])) and not _HEADING.match(ahead[0])
    return len(ahead) > 1 and ahead[1].startswith("|") and not _TABLE_RULE.fullmatch(ahead[-1])


def _lines(text: str, prefix: str) -> Iterator[NoteLine]:
    """Those that are neither front matter nor a drawn map. A comment is kept whole, within one line."""
    text = _FRONT_MATTER.sub(lambda matter: "\n" * matter[0].count("\n"), text)
    text = replace_secrets(text, lambda it: _bars_escaped(text[it.start : it.end]).replace("\n", _LINE_IN_A_COMMENT))
    text = WIKI_LINK.sub(lambda link: _bars_escaped(link[0]), text)
    number = 1
    in_a_map = False
    for typed in text.split("\n"):
        line = typed.replace("\xa0", " ").lstrip("> \t").strip()
        if line.startswith(("```", "~~~")):
            in_a_map = "text-mapper" in line.lower()
        elif not in_a_map:
            yield NoteLine(f"{prefix}line {number}", line)
        number += 1 + typed.count(_LINE_IN_A_COMMENT)


def _bars_escaped(text: str) -> str:
    return _BAR.sub(r"\\|", text)


def _row(line: NoteLine) -> Line:
    cells = _BAR.split(line.text.removeprefix("|"))
    return Line(line.place, [cell.strip().replace("\\|", "|") for cell in cells])
