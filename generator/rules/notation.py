"""How dice and calls are written in a referee's row, once its reader has put other programs' spellings into ours."""

import re
from collections.abc import Container, Mapping

from generator.problems import plain
from generator.rules.lists import RollTable

DIE = r"(?:[0-9]++[dD]|d)(?:[0-9]++|%)"  # a bare D4 is more often a room
SUM = rf"{DIE}(?>(?:\ ?\+\ ?{DIE})*)"
_BONUS = r"(?:\ ?\+\ ?|[-−])[0-9]{1,6}"
_TIMES = r"\ ?[x×*]\ ?[0-9]{1,6}"
ROLL = rf"{SUM}(?:{_BONUS}|{_TIMES})?"
DRAWS = rf"[0-9]{{1,6}}|{SUM}(?:{_BONUS})?"

PART = re.compile(
    rf"""
      `(?P<kept>{ROLL})`
    | \[\[(?P<forced>{ROLL})\]\]
    | \[\[ (?:(?P<draws>{DRAWS})\ ×\ )? (?P<target>[^\[\]|]++) (?:\|(?P<label>[^\[\]]*+))? \]\]
    | (?<=[0-9])\ \([0-9]++d[0-9]++[-+\ 0-9]*+\)  # a stat block's 7 (2d6) has its number already
    | (?<!\w) (?P<dice>{ROLL}) (?!\w|[.,][0-9]{{3}})
    """,
    re.VERBOSE,
)


def call(name: str, draws: str = "") -> str:
    """The notation for a roll on a table, or for several."""
    target = re.sub(r"[\[\]|]", " ", name)
    return f"[[{draws} × {target}]]" if draws else f"[[{target}]]"


def calls_in(text: str) -> list[re.Match[str]]:
    return [part for part in PART.finditer(text) if part["target"]]


def key_of(link: re.Match[str], known: Container[str]) -> str:
    """The known name that a link means: as written, without its folder, or without its note."""
    target = re.sub(r"\.md(?=[#^]|$)", "", link["target"])
    names = (target, target.rpartition("/")[2], _without_note(target))
    return next((key for key in map(plain, names) if key in known), "")


def label_of(link: re.Match[str]) -> str:
    return (link["label"] or _without_note(link["target"])).strip()


def as_written(text: str, called: Mapping[str, RollTable]) -> str:
    """A row for a referee to roll by hand: its dice unrolled, and its calls in words."""

    def in_words(part: re.Match[str]) -> str:
        if not part["target"]:
            return part["kept"] or part["forced"] or part[0]
        table = called.get(key_of(part, called))
        if table is None:
            return label_of(part)
        if part["draws"]:
            return f"[roll {part['draws']} times on {table.name}]"
        return f"[roll on {table.name}]"

    return PART.sub(in_words, text)


def _without_note(target: str) -> str:
    return re.split("[#^]", target)[-1]
