"""The tables and lists in a Markdown note."""

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from generator.files import refuse
from generator.problems import Report, quoted
from generator.readers.rolltables.folding import fold
from generator.readers.rolltables.headings import DICE, Terrains
from generator.readers.rolltables.markup import LONGEST_TEXT
from generator.readers.rolltables.note_blocks import BLOCK_ID, read_list, read_pipe_table
from generator.readers.rolltables.raw import RawTable
from generator.readers.secrets import split_secret

if TYPE_CHECKING:
    from markdown_it.token import Token

MOST_CELLS = 300_000
RULE = re.compile(r"^(?=[^\n|]*+\|)(?=[^\n-]*+-)[-|:> \t]++$", re.MULTILINE)  # the row under a table's header
_FRONT_MATTER = re.compile(r"\A\s*+--- *+\n(?=[\w-]++:).*?\n--- *+$", re.DOTALL | re.MULTILINE)
_STRAY_ROW = re.compile(r" *+\|.*\|")
_LEADING_COMMENT = re.compile(r"^(\s*+<!--(?>(?:(?!-->).)*)-->)\s*+(\|.*)")
_LISTS = ("bullet_list_open", "ordered_list_open")


def read_note(text: str, report: Report, terrains: Terrains) -> list[RawTable]:
    _check_size(text, report.file)
    text = _FRONT_MATTER.sub(lambda matter: "\n" * matter[0].count("\n"), text)
    return _Note(text, report, terrains).read()


def _check_size(text: str, file: str) -> None:
    # The parser pads every row to its header's width, so a small file can ask for millions of cells.
    widest = max((rule.count("|") for rule in RULE.findall(text)), default=1)
    if max(text.count("\n") * widest, text.count("|")) > MOST_CELLS:
        fault = f"is too long: its lines times its widest table are over the limit of {MOST_CELLS:,} cells"
        raise refuse(file, fault, "Move the tables to a note of their own.")
    if re.search(rf"(?m)^(?=.{{{LONGEST_TEXT + 1}}}).*?\|", text):
        raise refuse(file, f"has a table row of over {LONGEST_TEXT:,} letters", "Shorten it.")


class _Note:
    def __init__(self, text: str, report: Report, terrains: Terrains) -> None:
        self.report = report
        self.terrains = terrains
        self.lines = fold(text, "|")
        for line in self.lines:
            line.text = _LEADING_COMMENT.sub(r"\2\1", line.text)
        self.tables: list[RawTable] = []
        self.heading = ""
        self.lead_in = ""  # the paragraph just above
        self.above: RawTable | None = None  # the table just above, which a block id would name
        self.last_of_section: RawTable | None = None

    def read(self) -> list[RawTable]:
        for token, content in self._blocks():
            assert token.map
            span = range(*token.map)
            if token.type == "heading_open":
                self.heading = content
                self.lead_in = ""
                self.above = None
                self.last_of_section = None
            elif token.type == "table_open":
                self._add(read_pipe_table(self.lines[span.start : span.stop], self.report.file, self.terrains))
            elif token.type in _LISTS:
                self._add_list(span, is_marked=True)
            else:
                self._paragraph(content, span)
        # Among true tables, a list is more likely prose unless it has dice or can be called.
        if any(not table.is_list for table in self.tables):
            return [table for table in self.tables if not table.is_list or table.dice or table.ids]
        return self.tables

    def _blocks(self) -> Iterator[tuple["Token", str]]:
        """Each heading, table, outermost list and paragraph, with its text if it has just one."""
        from markdown_it import MarkdownIt

        parser = MarkdownIt("zero").enable(["table", "heading", "lheading", "fence", "blockquote", "list", "hr"])
        tokens: Sequence[Token] = parser.disable("inline").parse("\n".join(line.text for line in self.lines))
        depth = 0
        for index, token in enumerate(tokens):
            if token.type == "table_open" or (depth == 0 and token.type in _LISTS):
                yield token, ""
            elif depth == 0 and token.type in ("heading_open", "paragraph_open"):
                yield token, tokens[index + 1].content
            if token.tag in ("ul", "ol"):
                depth += token.nesting

    def _paragraph(self, text: str, span: range) -> None:
        if self.above and (block := BLOCK_ID.match(text)):
            self.above.ids.append(block[1])
        self.above = None
        if stray := next((line for line in self.lines[span.start : span.stop] if _STRAY_ROW.match(line.text)), None):
            fault = f"{quoted(split_secret(stray.text).text)} is not part of a table"
            mend = "A table needs a header, then a row like |---|---| as wide as it, and no blank lines."
            self._to_blame().add(f"line {stray.number + 1}", fault, mend)
        elif not self._add_list(span, is_marked=False):
            self.lead_in = text

    def _to_blame(self) -> Report:
        """Stray rows belong to the table above them, or else are a broken table of their own."""
        if self.last_of_section is None or self.last_of_section.is_list:
            self._add(RawTable("", Report(self.report.file)))
        assert self.last_of_section
        return self.last_of_section.report

    def _add_list(self, span: range, is_marked: bool) -> bool:
        table = read_list(self.lines[span.start : span.stop], self.report.file, is_marked)
        if table is None:
            return False
        titles = (table.name, self.lead_in[:100], self.heading)
        if dice := next(filter(None, (DICE.search(split_secret(title).text) for title in titles)), None):
            table.dice = dice[0]
        self._add(table)
        return True

    def _add(self, table: RawTable) -> None:
        table.name = self.heading or table.name
        self.tables.append(table)
        self.above = table
        self.last_of_section = table
        self.lead_in = ""
