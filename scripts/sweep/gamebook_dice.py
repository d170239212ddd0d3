"""Works out each printed check again from its dice, and sets each leg's marks beside its days in the record."""

import re
from collections.abc import Iterator

from sweep.gamebook_text import PrintedBook
from sweep.truths import Data

FACES = "⚀⚁⚂⚃⚄⚅"
CHECK = re.compile(
    r"(?:(?P<in_six>\d)-in-6|(?P<or_over>−?\d+)\+)(?: \((?P<reasons>[^)]*)\))? "
    rf"(?P<dice>[{FACES}]+|d\d+: \d+|no roll,) (?P<verdict>passed|failed)(?P<six> on a natural 6)?"
)
NEEDS = 5  # for the course and for Geography, before modifiers


def faults_of_the_dice(book: PrintedBook, record: Data) -> Iterator[str]:
    legs = record["gamebook"]["legs"]
    entries = [entry for leg in legs for day in leg["days"] for block in day["blocks"] for entry in block["entries"]]
    checks = list(CHECK.finditer(book.dice))
    if len(checks) != sum(entry["kind"] == "check" for entry in entries):
        yield "the appendix does not have every check"
    least, most = map(int, re.search(r"never\sunder\s(\d)\sor\sover\s(\d)", book.dice).groups())
    yield from (f"“{check[0]}” does not work out" for check in checks if not _works_out(check, least, most))
    for number, days in re.findall(r"### The leg of section (\d+)\n\n.*\n\n((?:- Day .*\n)+)", book.dice):
        if _marked_days(book, int(number)) != days.count("\n"):
            yield f"the leg of {number} marks other days than it has dice for"


def _works_out(check: re.Match[str], least: int, most: int) -> bool:
    reasons = (check["reasons"] or "").replace("−", "-")
    total = sum(map(int, re.findall(r"[-+]?\d+", reasons)))
    faces = [FACES.index(face) + 1 for face in check["dice"] if face in FACES]
    faces = faces or list(map(int, re.findall(r": (\d+)", check["dice"])))
    passed = check["verdict"] == "passed"
    if check["or_over"]:
        target = int(check["or_over"].replace("−", "-"))
        return target == NEEDS - total and passed == (faces[0] >= target or (faces == [6] and bool(check["six"])))
    target = int(check["in_six"])
    if reasons and target != max(least, min(most, total)):
        return False
    if not faces:
        return target == 0 and not passed
    kept = max(faces) if "Disadvantage:" in reasons else min(faces)
    return len(faces) == 1 + ("dvantage:" in reasons) and passed == (kept <= target)


def _marked_days(book: PrintedBook, number: int) -> int:
    section = book.sections[number]
    marked = re.search(r"Mark (\d+) day", section.marks)
    return int(marked[1]) if marked else _marked_days(book, section.onward[0])
