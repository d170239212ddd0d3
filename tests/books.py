"""Reads a solo journal from its Markdown alone, as a player would, and plays it."""

import re
from dataclasses import dataclass, field

import generator

NOTE = r"\[note (\d+)\]\(#([\w-]+)\)"
THINGS = ["rope", "lantern", "salve", "brandy", "silver", "charm", "horn", "axe", "cloak", "salt"]
NUMBERS = {"a": 1, "two": 2}


def markdown(journey, document="solo-journal", **options):
    files = generator.render(journey, [document], format="md", options=generator.Options(**options)).files
    return files[f"{document}.md"].decode().replace("\\", "")


def sentences(text):
    return re.split(r"(?<=[.?!])”? ", text)


@dataclass
class Way:
    line: str
    condition: str
    notes: list[int]
    needs: int  # on the die, for the first of two notes


@dataclass
class Leaf:
    heading: str
    text: str
    recalls: list[tuple[str, int]]
    ways: list[Way]

    @property
    def is_fork(self):
        return "ake the first line that is true" in self.text


class Book:
    def __init__(self, journey):
        self.text = markdown(journey)
        story, _, back = self.text.partition("\n## The last page\n")
        self.notes = {int(n): text for n, text in re.findall(r"(?m)^### Note (\d+).*\n\n(.+)", back)}
        self.endings = {int(n) for n in re.findall(r"(?m)^### Note (\d+)", back.partition("\n## Endings\n")[2])}
        self.boxes = set(re.findall(r"(?m)^- \[ \] ([A-Z]+)\*?$", story))
        self.starred = set(re.findall(r"(?m)^- \[ \] ([A-Z]+)\*$", story.partition("\n## Chapter")[0]))
        self.left_over = set(re.findall(r"[A-Z]{2,}", "".join(re.findall(r"The next book asks about (.*)", back))))
        self.leaves = [
            _leaf(*found) for found in re.findall(r"(?ms)^## ((?:Day|Chapter) .*?)\n(.*?)(?=^## |\Z)", story)
        ]

    def ticks(self, leaf):
        numbers = [n for way in leaf.ways for n in way.notes] + [n for _, n in leaf.recalls]
        return {word for n in numbers for word in re.findall(r"Tick ([A-Z]+)", self.notes[n])}

    def asks(self, leaf):
        return set(re.findall(r"\b(?:If|Unless) ([A-Z]{2,})\b", leaf.text))


def _leaf(heading, text):
    recalls = [(word, int(n)) for word, n, _ in re.findall(rf"If ([A-Z]+), read {NOTE} before", text)]
    ways = []
    for line in re.findall(r"(?m)^- \[ \] (.*\[note .*)$", text):
        condition = re.match(r"\*(.*?):\*|(If [A-Z]+(?=:)|With no headway|With headway under \d)|", line)
        die = re.search(r"(\d) or under, |on a (1), ", line)
        notes = [int(n) for n, _ in re.findall(NOTE, line)]
        ways.append(Way(line, condition[1] or condition[2] or "", notes, int(die[1] or die[2]) if die else 6))
    return Leaf(heading, text, recalls, ways)


@dataclass
class Player:
    """Keeps a sheet by the rules under “How to play”."""

    random: object
    things: list = field(default_factory=list)
    hurts: int = 0
    favours: int = 1
    headway: int = 0
    keywords: set = field(default_factory=set)
    read: list = field(default_factory=list)
    laid_low: int = 0

    def play(self, book):
        self.things = self.things or self.random.sample(THINGS, 2)
        for leaf in book.leaves:
            self.mark(" ".join(re.findall(r"(?m)^> .* a hurt\.$", leaf.text)))
            for word, number in leaf.recalls:
                if word in self.keywords:
                    self.turn_to(book, number)
            if leaf.ways:
                self.choose(book, leaf)
            if "reckoning" in leaf.heading.partition(":")[0]:
                self.headway = 0
        return self

    def choose(self, book, leaf):
        if "you may spend two favours" in leaf.text and self.favours >= 2 and self.random.random() < 0.5:
            self.favours -= 2
            self.headway += 1
        ways = [way for way in leaf.ways if self.may(way.condition)]
        assert len(ways) >= (1 if leaf.is_fork else 2), leaf.heading
        way = ways[0] if leaf.is_fork else self.random.choice(ways)
        if way.condition.startswith("Give up"):
            self.things.remove(way.condition.split()[-1])
        self.favours -= way.condition == "Spend a favour"
        self.turn_to(book, way.notes[0] if self.random.randint(1, 6) <= way.needs else way.notes[1])

    def may(self, condition):
        match condition.split():
            case [] | ["Being", _]:
                return True
            case ["If", word]:
                return word in self.keywords
            case ["Unless", word]:
                return word not in self.keywords
            case ["With", "no", "headway"]:
                return self.headway == 0
            case ["With", "headway", "under", number]:
                return self.headway < int(number)
            case ["Spend", "a", "favour"]:
                return self.favours > 0
            case ["With", *_, thing] | ["Give", "up", *_, thing] if thing in THINGS:
                return thing in self.things
        raise AssertionError(f"no rule for {condition}")

    def turn_to(self, book, number):
        self.read.append(number)
        self.mark("".join(re.findall(r"\*\*([^*]+)\*\*$", book.notes[number])))

    def mark(self, marks):
        self.headway += "Mark headway" in marks
        self.keywords.update(re.findall(r"Tick ([A-Z]+)", marks))
        if "Lose a thing" in marks and not self.drop():
            self.hurts += 1
        self.things = [*self.things, *re.findall(rf"Gain (?:an? )?({'|'.join(THINGS)})", marks)][-4:]
        for verb, count in re.findall(r"(Gain|Lose) (\w+) favour", marks):
            self.favours = max(0, self.favours + NUMBERS[count] * (1 if verb == "Gain" else -1))
        for verb, count in re.findall(r"(Mark|Rub out) (\w+) hurt", marks):
            self.hurts = max(0, self.hurts + NUMBERS[count] * (1 if verb == "Mark" else -1))
        if self.hurts >= 5:
            self.hurts = 2
            self.headway = max(0, self.headway - 1)
            self.laid_low += 1
            self.drop()

    def drop(self):
        return bool(self.things) and self.things.pop(self.random.randrange(len(self.things)))


def main_scenes(journey):
    """The central row of each day that has one. A second meeting counts as the same row."""
    return [page.scene.removesuffix(" again") for page in journey.story.pages if page.scene]


def months_in_a_row(plan, count):
    months = [generator.roll(plan)]
    while len(months) < count:
        months.append(generator.roll(generator.load_plan(after=months[-1], days=30), after=months[-1]))
    return months


def share_repeated(months):
    """Of the last month's main scenes, those that any earlier month had."""
    earlier = {scene for month in months[:-1] for scene in main_scenes(month)}
    last = main_scenes(months[-1])
    return sum(scene in earlier for scene in last) / len(last)


def said_twice(journey):
    """Sentences of the story that come twice. One of three words or fewer is a turn of speech."""
    pages = list(journey.story.leaves)
    texts = [text for page in pages for text in (*page.earlier, *page.paragraphs)]
    said = [sentence for text in texts for sentence in sentences(text) if len(sentence.split()) > 3]
    return sorted({sentence for sentence in said if said.count(sentence) > 1})
