"""A gamebook as its reader has it: parsed from the printed Markdown, with no help from the code that made it."""

import re
from dataclasses import dataclass
from functools import cached_property

TURN = re.compile(r"turn to (\d+)")


@dataclass(frozen=True)
class Line:
    """An option, or one of the lines of which the reader takes the first that is true."""

    text: str
    to: tuple[int, ...]

    def find(self, pattern: str) -> str:
        found = re.search(pattern, self.text)
        return found[1] if found else ""

    @property
    def keyword(self) -> str:
        return self.find(r"^\*?If ([A-Z]{2,})\b")

    @property
    def unless(self) -> str:
        return self.find(r"^\*Unless ([A-Z]{2,})")

    @property
    def place(self) -> str:
        return self.find(r"^If you are at (.+), turn to")


@dataclass(frozen=True)
class Printed:
    number: int
    title: str
    text: str
    marks: str
    options: tuple[Line, ...]
    turns: tuple[Line, ...]

    @property
    def onward(self) -> list[int]:
        return [int(number) for number in TURN.findall(self.text)]

    @property
    def ticks(self) -> list[str]:
        return re.findall(r"Tick ([A-Z]+)\.", self.marks)

    @property
    def ending(self) -> str:
        return self.text.partition("**The end.** ")[2].strip()


@dataclass(frozen=True)
class PrintedBook:
    text: str
    sections: dict[int, Printed]
    deadline: int
    rations: int
    goal: str
    dice: str

    @cached_property
    def places(self) -> set[str]:
        """In lower case, since a name may begin a title."""
        forks = (it.title.removeprefix("Leaving ") for it in self.sections.values() if it.title.startswith("Leaving "))
        return {name.lower() for name in (*forks, self.goal)}


def read_book(markdown: str) -> PrintedBook:
    text = re.sub(r"\\(.)", r"\1", markdown)
    game, _, dice = text.partition("\n## The dice\n")
    _, *parts = re.split(r"\n## (\d+)\n", game)
    sections = {int(number): _section(int(number), body) for number, body in zip(parts[::2], parts[1::2], strict=True)}
    assert len(sections) == len(parts) // 2, "a number is used twice"
    days = re.search(r"\*\*Days\*\*, of (\d+) to reach (.+):", text)
    rations = re.search(r"\*\*Rations\*\*, up to (\d+)", text)
    return PrintedBook(text, sections, int(days[1]), int(rations[1]), days[2], dice)


def _section(number: int, body: str) -> Printed:
    lines = [line for line in body.split("\n") if line]
    title = lines[0].strip("*") if re.fullmatch(r"\*[^*]+\*", lines[0]) else ""
    marks = " ".join(line.strip("*") for line in lines if re.fullmatch(r"\*\*[^*]+\*\*", line))
    options = [line[2:] for line in lines if line.startswith("- ")]
    orders = [line for line in lines if TURN.search(line) and not line.startswith("- ")]
    turns = [turn.strip() for line in orders for turn in re.findall(r".+?turn to \d+\.", line)]
    return Printed(number, title, body, marks, tuple(map(_line, options)), tuple(map(_line, turns)))


def _line(text: str) -> Line:
    return Line(text, tuple(map(int, TURN.findall(text))))
