"""The name of each table in a file, and the other names by which it can be chosen or called."""

from collections import Counter
from collections.abc import Sequence

from generator.problems import plain
from generator.readers.rolltables.headings import DICE
from generator.readers.rolltables.markup import styled
from generator.readers.rolltables.raw import RawTable
from generator.readers.secrets import split_secret
from generator.rules.emphasis import unstyled

_LONGEST_NAME = 200


def name_tables(tables: Sequence[RawTable], stem: str) -> None:
    """Each table's heading, else its block id, else the file's name; numbered where two would be alike."""
    taken = Counter[str]()
    main = main_tables(tables)
    for table in sorted(tables, key=lambda table: table.is_list):
        title, secret = split_secret(table.name)
        table.secrets.insert(0, secret)
        table.ids = list(filter(None, table.ids))
        names = [name for name in map(_in_plain_text, (title, *table.ids)) if plain(name)]
        table.name = _free_name(names or [stem], taken)
        own_names = [table.name, DICE.sub("", table.name), *table.ids]
        table.aliases = [*own_names, *(f"{stem}#{name}" for name in own_names)]
        if main == [table]:
            table.aliases.append(stem)
        for column in table.columns:
            column.heading = _in_plain_text(column.heading)
            column.name = f"{table.name}: {column.heading}"
            column.aliases = [f"{alias}: {column.heading}" for alias in table.aliases]
            column.secrets += table.secrets


def main_tables(tables: Sequence[RawTable]) -> list[RawTable]:
    """Those that the file's bare name could mean."""
    return [table for table in tables if not table.is_list] or list(tables)


def _in_plain_text(name: str) -> str:
    return unstyled(styled(name[:_LONGEST_NAME])).replace("`", "")


def _free_name(names: Sequence[str], taken: Counter[str]) -> str:
    base = next((name for name in names if not taken[plain(name)]), names[0])
    name = base
    while taken[plain(name)]:
        taken[plain(base)] += 1
        name = f"{base} {taken[plain(base)]}"
    taken[plain(name)] += 1
    return name
