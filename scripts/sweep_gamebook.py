"""Prints 100 gamebooks as Markdown, walks every way through each, works out its dice again, and plays it.

    python scripts/sweep_gamebook.py [SEEDS]

It fails on any fault, and if a reader who picks at random gets the best ending too seldom or too often.
"""

import json
import re
import sys
import tomllib
from collections import Counter, defaultdict
from pathlib import Path
from random import Random
from statistics import fmean

from sweep.gamebook_dice import faults_of_the_dice
from sweep.gamebook_play import Reader, Wayfinder, mean_days
from sweep.gamebook_text import PrintedBook, read_book
from sweep.gamebook_walk import Walk

from generator import Journey, make_plan, render, roll, with_gamebook

EXAMPLES = Path(__file__).parents[1] / "examples"
FILES = ("lone-wanderer.toml", "road.toml", "wild-crossing.toml", "war-zone.toml", "own-files/journey.toml")
PLAYS = 100
LEAST_ROUTES = 12
LEAST_ENDINGS = 3
BEST_AT_RANDOM = (1 / 10, 1 / 3)


def journey_for(seed: int) -> Journey:
    """Each example in turn. Every second time round, those on generated land lose their stops."""
    file = EXAMPLES / FILES[seed % len(FILES)]
    data = tomllib.loads(file.read_text("utf-8")) | {"seed": f"sweep-{seed}", "days": 1, "orders": []}
    if seed // len(FILES) % 2 and "map" not in data.get("route", {}):
        data["route"] = {}
    return with_gamebook(roll(make_plan(data, folder=file.parent)))


def printed(journey: Journey) -> PrintedBook:
    return read_book(render(journey, ["gamebook"], format="md").files["gamebook.md"].decode())


class Sweep:
    def __init__(self) -> None:
        self.faults: list[str] = []
        self.figures: defaultdict[str, list[float]] = defaultdict(list)

    def visit(self, journey: Journey, plays: int = PLAYS) -> None:
        book = printed(journey)
        record = json.loads(render(journey, format="json").files["journey.json"])
        walk = Walk(book)
        faults = [*walk.faults, *faults_of_the_dice(book, record)]
        if not walk.faults:
            faults += self._measure(book, walk, record)
            self._weigh_hints(book, record)
            self._play(book, plays)
        self.faults += (f"{journey.seed}: {fault}" for fault in faults)

    def _measure(self, book: PrintedBook, walk: Walk, record: dict) -> list[str]:
        words = sum(len(section.text.split()) for section in book.sections.values())
        now = {
            "sections": len(book.sections),
            "words in them": words,
            "places between start and goal": len(book.places) - 2,
            "legs": len(record["gamebook"]["legs"]),
            "short cuts": sum(leg["manner"] == "short-cut" for leg in record["gamebook"]["legs"]),
            "ways that must first be heard of": len(re.findall(r"^- \*If .* hex", book.text, re.MULTILINE)),
            "routes": len(walk.routes),
            "endings": sum(bool(section.ending) for section in book.sections.values()),
            "share of the words in the longest reading": walk.longest_from(1) / words,
            "deadline": book.deadline,
        }
        for name, figure in now.items():
            self.figures[name].append(figure)
        wanted = {
            "has too few routes": now["routes"] >= LEAST_ROUTES,
            "has too few endings": now["endings"] >= LEAST_ENDINGS,
            "shows over half of itself in one reading": walk.longest_from(1) <= words / 2,
        }
        return [fault for fault, holds in wanted.items() if not holds]

    def _weigh_hints(self, book: PrintedBook, record: dict) -> None:
        keys = [section["key"] for section in record["gamebook"]["sections"]]
        for fork in (section for section in book.sections.values() if section.title.startswith("Leaving ")):
            for option in fork.options:
                leg = record["gamebook"]["legs"][int(keys[option.to[0] - 1].removeprefix("leg ")) - 1]
                days = len(leg["days"])
                span = list(map(int, re.findall(r"\d+", option.find(r"turn to \d+\. (.+?)(?:, [\d½]+ on average)?\."))))
                lost = any(block["lost"] for day in leg["days"] for block in day["blocks"])
                if lost and "No getting lost" in option.text:
                    self.faults.append(f"{record['seed']}: {option.to[0]} is lost on a road")
                self.figures["legs that take as long as their hint allows"].append(min(span) <= days <= max(span))
                self.figures[f"days hinted, {leg['manner']}"].append(mean_days(option))
                self.figures[f"days taken, {leg['manner']}"].append(days)
                self.figures[f"lost as hinted, {leg['manner']}"].append(int(option.find(r"Lost (\d)") or 0) / 6)
                self.figures[f"lost as rolled, {leg['manner']}"].append(lost)
                self.figures[f"hexes a day, {leg['manner']}"].append((len(leg["line"]) - 1) / days)

    def _play(self, book: PrintedBook, plays: int) -> None:
        for name, kind in (("at random", Reader), ("heeding the hints", Wayfinder)):
            readers = [kind(book, Random(play)) for play in range(plays)]
            endings = Counter(reader.play() for reader in readers)
            for ending in ("best", "done", "failed", "late"):
                self.figures[f"{name}: {ending}"].append(endings[ending] / plays)
            self.figures[f"{name}: goes hungry"].append(fmean(reader.hungry for reader in readers))


def main() -> int:
    sweep = Sweep()
    for seed in range(int(sys.argv[1]) if sys.argv[1:] else 100):
        sweep.visit(journey_for(seed))
    for name, figures in sorted(sweep.figures.items()):
        print(f"{name:45} {fmean(figures):9.2f}   from {min(figures):.2f} to {max(figures):.2f}, of {len(figures)}")
    if not BEST_AT_RANDOM[0] <= fmean(sweep.figures["at random: best"]) <= BEST_AT_RANDOM[1]:
        sweep.faults.append("the best ending comes too seldom or too often at random")
    print(*sweep.faults or ["No faults."], sep="\n")
    return bool(sweep.faults)


if __name__ == "__main__":
    sys.exit(main())
