"""Dice and calls to other tables in a referee's own rows: rolling them, and making sure that they end."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from urllib.parse import unquote

from generator.dice import Dice, formula
from generator.problems import Report, plain, quoted
from generator.rules.lists import RollTable, Row

MOST_DEPTH, MOST_LETTERS = 20, 10_000
_REROLLS = 20
_ROLL_LETTERS = 15  # the most that a total and its brackets add

_CALL = re.compile(r"\[\[(?P<target>[^\[\]|]++)(?:\|(?P<label>[^\[\]]*+))?\]\]")
_PART = re.compile(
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
    room = MOST_LETTERS - _size(text)

    def rolled(text: str, address: str, within: tuple[RollTable, ...]) -> str:
        def part(match: re.Match[str]) -> str:
            nonlocal room
            here = f"{address} {match.start()}"
            if not match["target"]:
                return _roll(match, dice, here)
            table = called.get(_key(match, called))
            if table and len(within) < MOST_DEPTH:
                row = _draw(table, within, called, dice, here)
                room -= _size(row.text)
                if room >= 0:  # tables that roll again on each other may still run long by chance
                    return rolled(row.text, here, (*within, table))
            return _label(match)

        return _PART.sub(part, normal(text))

    return rolled(text, address, ())


def _roll(match: re.Match[str], dice: Dice, address: str) -> str:
    if not match["dice"] or _dice_fault(match):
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
            keys = filter(None, (_key(link, called) for link in _CALL.finditer(row.text)))
            if behind.isdisjoint(called[key].rows[0].id for key in keys):
                return row
    return first


def _key(link: re.Match[str], known: Mapping[str, object]) -> str:
    """The known name that a link means: as written, without its folder, or without its note."""
    target = re.sub(r"\.md(?=[#^]|$)", "", link["target"])
    names = target, target.rpartition("/")[2], re.split("[#^]", target)[-1]
    return next((key for key in map(plain, names) if key in known), "")


def _label(link: re.Match[str]) -> str:
    return (link["label"] or re.split("[#^]", link["target"])[-1]).strip()


def _size(text: str) -> int:
    return len(text) + _ROLL_LETTERS * sum(bool(part["dice"]) for part in _PART.finditer(text))


def _dice_fault(match: re.Match[str]) -> str:
    try:
        formula(match["dice"])
    except ValueError as error:
        return str(error)
    return ""


def check_calls(tables: Sequence[RollTable], report: Report) -> dict[str, RollTable]:
    """The tables by the names that call them. Whatever could not be rolled is reported."""
    # A file is read once for each of its uses, so a table may come several times.
    tables = list({tuple(row.id for row in table.rows): table for table in tables}.values())
    named: dict[str, list[int]] = defaultdict(list)
    for number, table in enumerate(tables):
        named[plain(table.name)].append(number)
    proper = set(named)
    for number, table in enumerate(tables):
        for key in set(map(plain, table.aliases if isinstance(table, AliasedTable) else ())) - proper:
            named[key].append(number)
    named.pop("", None)

    used = set(proper)
    calls: list[list[list[int]]] = []  # the tables called by each row of each table
    for table in tables:
        keys = [list(_check_row(table, n, tables, named, report)) for n in range(len(table.rows))]
        calls.append([[named[key][0] for key in row] for row in keys])
        used.update(*keys)
    for number in _endless(calls):
        onward = ", ".join(quoted(tables[other].name) for other in list(dict.fromkeys(calls[number][0]))[:5])
        fault = f"tables call each other for ever: this row calls {onward}, and no other row leads out"
        _add(report, tables[number], 0, fault, "Add a row that calls no table, or remove a call.")
    _check_limits(tables, calls, report)
    return {key: tables[numbers[0]] for key, numbers in named.items() if key in used}


def _add(report: Report, table: RollTable, row: int, fault: str, mend: str) -> None:
    report.on(table.source).add(f"table {quoted(table.name)}, row {row + 1}", fault, mend)


def _check_row(
    table: RollTable, row: int, tables: Sequence[RollTable], named: Mapping[str, list[int]], report: Report
) -> Iterator[str]:
    """Check a row's dice and links, and give the names that it calls."""
    unknown: dict[str, None] = {}
    for part in _PART.finditer(normal(table.rows[row].text)):
        if part["dice"] and (mend := _dice_fault(part)):
            _add(report, table, row, f"{quoted(part['dice'])} cannot be rolled", mend)
        elif part["target"] and (key := _key(part, named)):
            if len(named[key]) > 1:
                first, second = (tables[number] for number in named[key][:2])
                fault = f"{quoted(part[0])} could be a table in {first.source} or one in {second.source}"
                mend = f"Rename one, or write [[{first.source.rpartition('.')[0]}#{first.name}]]."
                _add(report, table, row, fault, mend)
            yield key
        elif part["target"]:
            unknown[quoted(_label(part))] = None
    if unknown:
        report.on(table.source).notice(
            f"Row {row + 1} of {quoted(table.name)} links to {', '.join(unknown)}. "
            "No table has that name, so it stays as plain text."
        )


def _endless(calls: Sequence[Sequence[Sequence[int]]]) -> list[int]:
    """The tables with no way out. A table can end if it has a row whose calls can all end."""
    waiting: dict[int, list[tuple[int, set[int]]]] = defaultdict(list)
    for number, rows in enumerate(calls):
        for open_calls in map(set, rows):
            for other in open_calls:
                waiting[other].append((number, open_calls))
    ending = [number for number, rows in enumerate(calls) if not all(rows)]
    for other in ending:
        for number, open_calls in waiting.pop(other, ()):
            open_calls.remove(other)
            if not open_calls:
                ending.append(number)
    return sorted(set(range(len(calls))) - set(ending))


def _check_limits(tables: Sequence[RollTable], calls: Sequence[Sequence[Sequence[int]]], report: Report) -> None:
    sizes = [[_size(row.text) for row in table.rows] for table in tables]
    worst: dict[int, tuple[int, int]] = {}  # each table's greatest depth and length

    def measure(number: int, above: int) -> tuple[int, int]:
        if number in worst:
            return worst[number]
        if above >= MOST_DEPTH:
            return 1, 0  # enough to put the first table over the limit
        worst[number] = 0, max(sizes[number])  # what rolling again on this table adds
        found = []
        for row, others in enumerate(calls[number]):
            below = [measure(other, above + 1) for other in others]
            depth = 1 + max((depth for depth, _ in below), default=0)
            length = sizes[number][row] + sum(length for _, length in below)
            if depth > MOST_DEPTH:
                fault = f"its calls nest over the limit of {MOST_DEPTH} tables deep"
                _add(report, tables[number], row, fault, "Merge some of the tables.")
            elif length > MOST_LETTERS:
                fault = f"its text could come to {length:,} letters, over the limit of {MOST_LETTERS:,}"
                _add(report, tables[number], row, fault, "Shorten it, or call fewer tables.")
            else:  # a row that is reported is not held against those that call it
                found.append((depth, length))
        worst[number] = max((depth for depth, _ in found), default=0), max((n for _, n in found), default=0)
        return worst[number]

    for number in range(len(tables)):
        measure(number, 0)
