"""The tables that come with Waybook, by name."""

from functools import cache
from importlib.resources import files
from typing import Any, cast

import rtoml
from pydantic import BaseModel

from generator.files import parse_toml
from generator.problems import Report
from generator.rules.schema import M, validate

TABLES = files("generator.tables")


@cache
def table_files() -> dict[str, str]:
    """Each table's name, such as `gear` or `events/scout-road`, and its file under tables/."""
    paths = (f"{top.name}/{file.name}" for top in TABLES.iterdir() if top.is_dir() for file in top.iterdir())
    return {path.removeprefix("rules/").removesuffix(".toml"): path for path in sorted(paths) if path.endswith(".toml")}


@cache
def tables_in(folder: str) -> tuple[str, ...]:
    return tuple(name.partition("/")[2] for name in table_files() if name.startswith(f"{folder}/"))


def our_text(name: str) -> str:
    return TABLES.joinpath(table_files()[name]).read_text("utf-8")


def our_data(name: str) -> dict[str, Any]:
    """Our tables are large, so they go to the quicker parser. The other says better where a mistake is."""
    text = our_text(name)
    try:
        return rtoml.loads(text)
    except rtoml.TomlParsingError:
        return parse_toml(text, f"tables/{table_files()[name]}")


def our_table(name: str, model: type[M]) -> M:
    return cast(M, _validated(name, model))


def copy_of(name: str) -> str:
    """A table's text, headed so that Waybook knows what the edited copy stands for."""
    return f'replaces = "{name}"  # keep this line, and edit the rest\n\n{our_text(name)}'


@cache
def _validated(name: str, model: type[BaseModel]) -> BaseModel | None:
    report = Report(f"tables/{table_files()[name]}")
    table = validate(model, our_data(name), report)
    report.stop_if_any()
    return table
