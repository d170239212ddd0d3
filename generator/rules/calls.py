"""Dice and calls to other tables in a referee's own rows, and how they are rolled."""

import re
from collections.abc import Mapping, Sequence
from itertools import chain
from urllib.parse import unquote

from generator.dice import Dice, formula
from generator.problems import plain
from generator.rules.lists import RollTable, Row

MOST_DEPTH, MOST_LETTERS = 20, 10_000
_REROLLS = 20
_ROLL_LETTERS = 15  # the most that a total and its brackets add

_CALL = re.compile(r"\[\[(?P<target>[^\[\]|]++)(?:\|(?P<label>[^\[\]]*+))?\]\]")
PART = re.compile(
    _CALL.pattern
    + r"""
    | (?<=[0-9])\ \([0-9]++d[0-9]++[-+\ 0-9]*+\)  # a stat block's 7 (2d6) has its number already
    | (?<!\w) (?P<dice>(?:[0-9]++[dD]|d)(?:[0-9]++|%))
      (?: (?P<bonus>(?:\ ?\+\ ?|[-−])[0-9]{1,6}) | \ ?[x×*]\ ?(?P<times>[0-9]{1,6}) )? (?!\w|[.,][0-9]{3})
    """,
    re.VERBOSE,
)
_SPELLINGS = [  # how other programs write dice and calls
    (r"`dice(?:[+-]|-mod)?: *+(\[\[[^`\[\]]++\]\]|[^`|]++)(?:\|[^`]*+)?`", r"\1"),
    (r"\bdice: *+(?=\[\[|[0-9]*+d[0-9%])", ""),
    (r"\[\[(?:/[a-z]++ ++)?(\(?[0-9]*+d[0-9%]++(?:[-+*/()0-9 ]|[dk][hl]?)*+)(?:#[^\[\]]*+)?\]\]", r"\1"),
]
_FOUNDRY_LINK = re.compile(r"@(\w++)\[([^\[\]]++)\](?:\{([^{}]++)\})?")
_NOTE_LINK = re.compile(r"\[([^\[\]]++)\]\((?:(?:datasworn:|oracle_rollable:)[^()]++|([^():#]+?\.md(?:#[^()]*+)?))\)")


class AliasedTable(RollTable):
    """A table as read from a file, with the other names by which rows may call it, such as its block id."""

    aliases: tuple[str, ...] = ()


def call(name: str) -> str:
    return "[[" + re.sub(r"[\[\]|]", " ", name) + "]]"


def normal(text: str) -> str:
    """Text with all dice written as `1d4`, and all calls as `[[Name]]`."""

    def foundry(link: re.Match[str]) -> str:
        label = link[3] or link[2].rpartition(".")[2]
        if "table" in f"{link[1]} {link[2]}".lower():
            return call(label)
        return link[3] or link[0]

    for spelling, ours in _SPELLINGS:
        text = re.sub(spelling, ours, text)
    text = _NOTE_LINK.sub(lambda link: f"[[{unquote(link[2])}|{link[1]}]]" if link[2] else call(link[1]), text)
    return _FOUNDRY_LINK.sub(foundry, text)


def expand(text: str, called: Mapping[str, RollTable], dice: Dice, address: str) -> str:
    """A row's text with its dice rolled and its calls answered."""
    room = MOST_LETTERS - size_of(text)

    def rolled(text: str, address: str, within: tuple[RollTable, ...]) -> str:
        def part(match: re.Match[str]) -> str:
            nonlocal room
            here = f"{address} {match.start()}"
            if not match["target"]:
                return _roll(match, dice, here)
            table = called.get(key_of(match, called))
            if table and len(within) < MOST_DEPTH:
                row = _draw(table, within, called, dice, here)
                room -= size_of(row.text)
                if room >= 0:  # tables that roll again on each other may still run long by chance
                    return rolled(row.text, here, (*within, table))
            return label_of(match)

        return PART.sub(part, normal(text))

    return rolled(text, address, ())


def _roll(match: re.Match[str], dice: Dice, address: str) -> str:
    if not match["dice"] or dice_fault(match):
        return match[0]
    total = formula(match["dice"]).roll(dice, f"{address} dice")
    bonus = int((match["bonus"] or "0").replace(" ", "").replace("−", "-"))
    return f"{(total + bonus) * int(match['times'] or 1)} ({match[0]})"


def _draw(
    table: RollTable, within: Sequence[RollTable], called: Mapping[str, RollTable], dice: Dice, address: str
) -> Row:
    """A table that is rolled on again ignores the rows that lead back, as at the gaming table."""
    totals = (table.formula.roll(dice, f"{address} row {n}") for n in range(_REROLLS))
    rows = (table.rows[table.index_of[total]] for total in totals)
    first = next(rows)
    behind = {other.rows[0].id for other in within}
    if table.rows[0].id in behind:
        for row in chain([first], rows, table.rows):
            keys = filter(None, (key_of(link, called) for link in _CALL.finditer(row.text)))
            if behind.isdisjoint(called[key].rows[0].id for key in keys):
                return row
    return first


def key_of(link: re.Match[str], known: Mapping[str, object]) -> str:
    """The known name that a link means: as written, without its folder, or without its note."""
    target = re.sub(r"\.md(?=[#^]|$)", "", link["target"])
    names = target, target.rpartition("/")[2], re.split("[#^]", target)[-1]
    return next((key for key in map(plain, names) if key in known), "")


def label_of(link: re.Match[str]) -> str:
    return (link["label"] or re.split("[#^]", link["target"])[-1]).strip()


def size_of(text: str) -> int:
    return len(text) + _ROLL_LETTERS * sum(bool(part["dice"]) for part in PART.finditer(text))


def dice_fault(match: re.Match[str]) -> str:
    try:
        formula(match["dice"])
    except ValueError as error:
        return str(error)
    return ""
