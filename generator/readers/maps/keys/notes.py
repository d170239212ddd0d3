"""Hex keys in Markdown: a table, a heading for each hex, or a note for each hex."""

import re
from collections.abc import Iterator
from pathlib import PurePath

from generator.problems import Report
from generator.readers.maps.keys.markdown import NoteHeading, NoteLine, parts_of, properties_of
from generator.readers.maps.keys.rows import KeyCell, KeyRow, spelling, topic_of
from generator.readers.maps.keys.sections import HexSection
from generator.readers.maps.keys.tables import DICE_HEADING, has_header, is_key_table, rows_of_table
from generator.readers.maps.names import plain_text, without_comments
from generator.readers.sheets.rows import Sheet
from generator.readers.text import a_few

# Without the word "hex" a number must have its zeros, and must not run on as a date or a range does.
_NUMBER = (
    r"(?:hex[ #:_-]*+(?P<short>[0-9]{3}|[0-9]{1,3}\.[0-9]{1,3})"
    r"|(?:hex[ #:_-]*+)?(?P<full>[0-9]{4}|[0-9]{2,3}\.[0-9]{2,3}))"
)
_NUMBER_FIRST = re.compile(rf"[*_\[]*+{_NUMBER}(?![-–.]?[0-9]|[a-z])[*_\]]*+(?P<title>.*)", re.IGNORECASE | re.DOTALL)
_NUMBER_LAST = re.compile(rf"(?P<title>[^(\[]*+)[(\[]{_NUMBER}[)\]]", re.IGNORECASE)
_OBSIDIANS_OWN = {"tags", "aliases", "cssclass", "cssclasses", "publish", "created", "updated", "modified"}


def is_key_note(text: str, file: PurePath) -> bool:
    """Numbered headings over roll tables, with no terrain, make a note of roll tables."""
    headings = []
    has_dice = False
    has_terrain = "terrain" in map(topic_of, properties_of(text))
    if _own_hex(text, file):
        headings.append("hex")
    for part in parts_of(text):
        if isinstance(part, Sheet):
            if has_header(part) and is_key_table(part):
                return True
            has_dice |= any(DICE_HEADING.fullmatch(spelling(line.filled[0])) for line in part.lines[:1])
        elif isinstance(part, NoteHeading) and _hex_in(part.text):
            headings.append(part.text)
        elif topic_of(part.text.partition(":")[0]) == "terrain":
            has_terrain = True
        if headings and has_terrain:
            return True
    return not has_dice and (len(headings) > 1 or any(map(_is_surely_a_hex, headings)))


def rows_of_note(text: str, file: PurePath, report: Report, prefix: str = "") -> Iterator[KeyRow]:
    section = _section_of_whole_note(text, file, prefix)
    left_out = []
    for part in parts_of(text, prefix):
        if isinstance(part, Sheet) and has_header(part) and is_key_table(part):
            yield from rows_of_table(part, report)
        elif isinstance(part, NoteHeading) and (opened := _section_under(part, section)):
            if section:
                yield section.row()
            section = opened
        elif section and isinstance(part, NoteHeading) and part.level <= section.level:
            yield section.row()
            section = None
        elif section:
            section.add(part)
        elif isinstance(part, Sheet):
            left_out += [line.place for line in part.lines[:1]]
        elif isinstance(part, NoteLine) and any(map(str.isalnum, part.text)):
            left_out.append(part.place)
    if section:
        yield section.row()
    if left_out and not prefix:
        report.notice(f"Text that is under no hex was left out: {a_few(left_out)}.")


def _section_under(heading: NoteHeading, current: HexSection | None) -> HexSection | None:
    found = _hex_in(heading.text)
    if not found:
        return None
    number, title = found
    if current and heading.level > current.level:
        if number == current.number:  # the note's own title, once more
            return HexSection(heading.place, number, title, current.level)
        if not _is_surely_a_hex(heading.text):  # "1000 gold pieces"
            return None
    return HexSection(heading.place, number, title, heading.level)


def _section_of_whole_note(text: str, file: PurePath, prefix: str) -> HexSection | None:
    found = _own_hex(text, file)
    if not found:
        return None
    number, title = found
    section = HexSection(f"{prefix}line 1", number, title, level=0)
    for name, value in properties_of(text).items():
        if spelling(name) == "tags" and "hidden" in re.findall(r"[\w/-]+", value.lower()):
            section.cells.append(KeyCell("hidden", "", "yes"))
        elif topic_of(name) != "hex" and spelling(name) not in _OBSIDIANS_OWN:
            section.cells.append(KeyCell(topic_of(name), name.capitalize(), value))
    return section


def _own_hex(text: str, file: PurePath) -> tuple[str, str] | None:
    """The number and the title of a note on one hex, from its file name or its `hex` property."""
    if found := _hex_in(file.stem):
        return found
    for name, value in properties_of(text).items():
        if topic_of(name) == "hex":
            return value, file.stem
    return None


def _hex_in(heading: str) -> tuple[str, str] | None:
    """The number and the title of `Hex 0101 - Coast` or `Gullwick (0101)`. Comments stay with the title."""
    shown, comments = without_comments(heading)
    match = _NUMBER_FIRST.match(shown) or _NUMBER_LAST.fullmatch(shown)
    if not match:
        return None
    title = match["title"].strip().lstrip(" .:|_-–—")
    if title.count("**") % 2:  # the bold began before the number
        title = title.replace("**", "")
    return match["short"] or match["full"], " ".join([title, *comments])


def _is_surely_a_hex(heading: str) -> bool:
    return bool(re.search(r"(?i)\bhex|\b0[0-9]", plain_text(heading)))
