"""Makes sure, without rolling, that a referee's tables which call each other come to an end within the limits."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from generator.problems import Report, plain, quoted
from generator.rules.calls import (
    MOST_DEPTH,
    MOST_LETTERS,
    PART,
    AliasedTable,
    dice_fault,
    key_of,
    label_of,
    normal,
    size_of,
)
from generator.rules.lists import RollTable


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
    for part in PART.finditer(normal(table.rows[row].text)):
        if part["dice"] and (mend := dice_fault(part)):
            _add(report, table, row, f"{quoted(part['dice'])} cannot be rolled", mend)
        elif part["target"] and (key := key_of(part, named)):
            if len(named[key]) > 1:
                first, second = (tables[number] for number in named[key][:2])
                fault = f"{quoted(part[0])} could be a table in {first.source} or one in {second.source}"
                mend = f"Rename one, or write [[{first.source.rpartition('.')[0]}#{first.name}]]."
                _add(report, table, row, fault, mend)
            yield key
        elif part["target"]:
            unknown[quoted(label_of(part))] = None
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
    sizes = [[size_of(row.text) for row in table.rows] for table in tables]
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
