"""Problems, in the words of `check`, but for those whose words could tell a solo player a secret."""

import os
import re
from dataclasses import dataclass, replace
from pathlib import Path

from generator.land.stops import STOPS
from generator.problems import KeyPath, Problem
from generator.rules.phrasing import capital

_STEP_OF: dict[object, str] = {
    "party": "party", "followers": "party",
    "route": "country", "places": "country", "days": "country",
    "outfit": "outfit", "world": "outfit", "orders": "outfit",
    "rules": "rules", "tables": "rules", "seed": "rules", "title": "party",
    "now": "go-on", "after": "go-on",
}  # fmt: skip
_HARMLESS = ("title", "seed", "days", "party", "followers", "outfit", "world", "orders", "options")
_ROUTE = "The party needs another route. Click a new stop on land, or remove one."
_VEILED = "there is a fault whose words might give something away"
_LINE = re.compile(r"line \d+")


@dataclass(frozen=True)
class Fault:
    path: KeyPath
    brief: str  # for beside its field
    full: str
    step: str


def fault_of(problem: Problem, file: Path, is_solo: bool, field: KeyPath = ()) -> Fault:
    """`field` is that of a change which was refused."""
    path = field or problem.path
    problem = replace(problem, file=problem.file.removeprefix(f"{file.parent}{os.sep}"))
    about = problem.path if problem.file == file.name else path  # any change is refused for a line that is not TOML
    step = _STEP_OF.get(path[0], "file") if path else "file"
    if is_solo and (problem.path or problem.place) and not _is_harmless(about):
        line = problem.place if _LINE.fullmatch(problem.place) else ""
        text = str(Problem(problem.file or file.name, line, _VEILED, "The referee’s page shows it."))
        if path[:2] == STOPS:
            text = _ROUTE
        return Fault(path, text, text, step)
    if problem.file:
        return Fault(path, str(problem), str(problem), step)
    return Fault(path, capital(str(replace(problem, place=""))), capital(str(problem)), step)


def _is_harmless(path: KeyPath) -> bool:
    match path:
        case ("rules", "house", *_):
            return False
        case ("rules", *_) | ("route", "pace") | ("upload", "party"):
            return True
    return bool(path) and path[0] in _HARMLESS
