"""Reads Text Mapper's text, and that of its Obsidian port."""

import re
from collections.abc import Iterator

from generator.problems import Report, quoted
from generator.readers.maps.names import WIKI_LINK, link_label, without_comments
from generator.readers.maps.survey import Area, Mention, Position, Remark, Stroke, Survey
from generator.readers.maps.vocabulary import Vocabulary
from generator.readers.text import a_few, unescape

FENCE = re.compile(r"^ *+(?:`{3,}+|~{3,}+) *+text-mapper *+$", re.MULTILINE | re.IGNORECASE)
HEX_LINE = re.compile(r'^[ \t]*+-?[0-9]{2,4}\.?-?[0-9]{2,4}[ \t]++[a-zA-Z"“]', re.MULTILINE)
# Column, row and level, dotted or not. The last form has lost its leading zero.
_SPOT = re.compile(
    r"(-?[0-9]{1,4})\.(-?[0-9]{1,4})(?:\.([0-9]{1,4}))?(?![0-9])"
    r"|(-?[0-9]{2}|[0-9])(-?[0-9]{2})([0-9]{2})?(?![0-9])"
)
_LABEL = re.compile(r'(?:\b([a-z]{1,20})=)?["“]([^"“”]*+)["”]\s*+[0-9]*+(?>(?:\s*+[a-z]++\([^()]*+\))*)')
_OURS = re.compile(r'#\s*+(region|notes|seen|hidden)\s++["“]([^"“”]*+)["”](.*)', re.IGNORECASE)
_DRAWING = re.compile(r"(?i)[#<]|(text|glow|label|license|other|url)\s|\S++\s++(attributes|path|lib|xml)\s")
_TILE_SET = re.compile(r"(gnomeyland|default|bright|apocalypse|gazetteer)\.txt")


def read_text_mapper(text: str, vocabulary: Vocabulary, report: Report) -> Survey:
    reader = _LineReader(vocabulary, report)
    for number, line in _lines(text, report):
        reader.read(number, line)
    for why, numbers in reader.left_out.items():
        lines = "line" if len(numbers) == 1 else "lines"
        report.notice(f"{why}: {lines} {a_few(numbers)}.")
    return reader.survey


def _lines(text: str, report: Report) -> Iterator[tuple[int, str]]:
    """The map's lines: in a note, those of its first text-mapper fence."""
    fence = FENCE.search(text)
    start = fence.end() if fence else 0
    if fence and FENCE.search(text, start):
        report.notice("The note holds several maps, and only the first was read.")
    first_number = text.count("\n", 0, start) + 1
    for number, typed in enumerate(text[start:].split("\n"), first_number):
        line = typed.strip()
        if fence and line.startswith(("```", "~~~")):
            return
        if line:
            yield number, line


class _LineReader:
    def __init__(self, vocabulary: Vocabulary, report: Report) -> None:
        self.vocabulary = vocabulary
        self.report = report
        self.survey = Survey()
        self.left_out: dict[str, list[str]] = {}
        self.number = 0

    def read(self, number: int, line: str) -> None:
        self.number = number
        first = line.split()[0]
        rest = line.removeprefix(first).strip()
        if ours := _OURS.match(line):
            self._our_comment(ours[1].lower(), ours[2], ours[3])
        elif _DRAWING.match(line):
            return
        elif re.match("-?[0-9]", first):
            self._hex_or_way(first, rest)
        elif first.lower() == "option":
            self._option(rest.lower())
        elif first.lower() != "include":
            self._leave_out("Text that is neither a hex nor a line was left out")
        elif not _TILE_SET.search(rest):
            self._leave_out("An include is never followed, so paste in any hexes that it holds")

    def _leave_out(self, why: str, label: str = "") -> None:
        self.left_out.setdefault(why, []).append(f"{self.number} {quoted(label)}" if label else str(self.number))

    def _option(self, option: str) -> None:
        if option == "horizontal":
            self.survey.pointy = True
        elif option == "swap-even-odd":
            self.survey.swapped = True
        elif not option.startswith(("global", "coordinates-format")):
            self._leave_out("Unknown options were left out")

    def _our_comment(self, what: str, label: str, rest: str) -> None:
        spots = [_spot(point) for point in _SPOT.finditer(rest)]
        if not spots:
            self._leave_out("Regions, notes and hidden sites that name no hex were left out", label)
        elif what == "hidden":
            kind = self.vocabulary.of_icons(_SPOT.sub("", rest)).kind
            self.survey.mentions.append(Mention(spots[0], kind=kind, name=self._name(label, spots), hidden=True))
        elif not label:
            return
        elif what == "seen":
            shown, comments = without_comments(label)
            self.survey.mentions.append(Mention(spots[0], seen=[unescape(shown)], notes=comments))
        elif what == "notes":
            self.survey.mentions.append(Mention(spots[0], notes=[unescape(label)]))
        else:
            meaning = self.vocabulary.of_icons(_SPOT.sub("", rest))
            self.survey.areas.append(Area(self._name(label, spots), spots, meaning.terrain))
            self.survey.unknown_words += meaning.unknown

    def _hex_or_way(self, numbers: str, rest: str) -> None:
        place = f"line {self.number}"
        points = _points(numbers)
        if not points:
            mend = "Write a hex as 0305 or 03.05, and a line as 0305-0302, and then a space."
            self.report.add(place, f"{quoted(numbers)} is not a hex number", mend)
            return
        if any(int(point[3] or point[6] or 0) for point in points):
            self._leave_out("Levels other than 00 were left out")
            return
        words = _LABEL.sub(" ", rest)
        if re.search('["“”]', words):
            self.report.add(place, f"a quote is left open in {quoted(rest)}", 'Write a label as "Alder Cross".')

        spots = [_spot(point) for point in points]
        labels = _LABEL.findall(rest)
        label = next((text for tag, text in labels if tag in ("", "name")), "")
        name = self._name(label, spots) if label else ""
        if len(spots) > 1:
            first_word = "".join(words.split()[:1])
            self.survey.strokes.append(Stroke(place, spots, first_word, name))
            return
        meaning = self.vocabulary.of_icons(words)
        further_labels = [unescape(text) for _, text in labels if text and text != label]
        self.survey.mentions.append(Mention(spots[0], meaning.terrain, meaning.kind, name, notes=further_labels))
        self.survey.unknown_words += meaning.unknown
        if "." not in numbers:
            self.survey.dotted = False

    def _name(self, label: str, spots: list[Position]) -> str:
        """What a label shows: `Towns/Gullwick|Gullwick` is a link, and a comment is a note on the hex."""
        shown, comments = without_comments(label)
        if comments:
            self.survey.remarks.append(Remark(spots, comments))
        shown = WIKI_LINK.sub(lambda link: link_label(link[1]), shown)
        return unescape(shown.rpartition("|")[2]).strip()


def _points(numbers: str) -> list[re.Match[str]]:
    """The waypoints of `0305-0302`, or none if it holds anything else. A minus may follow the dash."""
    points = []
    at = 0
    while point := _SPOT.match(numbers, at):
        points.append(point)
        at = point.end()
        if at == len(numbers):
            return points
        if numbers[at] in "-–":
            at += 1
    return []


def _spot(match: re.Match[str]) -> Position:
    return int(match[1] or match[4]), int(match[2] or match[5])
