"""The check command."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from generator.cli import terminal
from generator.problems import Report


def check(
    files: Annotated[list[Path], Argument(metavar="FILE...", help="Journeys, parties, maps, tables or records.")],
    after: Annotated[Path | None, Option(metavar="RECORD", help="Read journey files as going on from this.")] = None,
) -> None:
    """Say how files are understood, or all that is wrong with them."""
    from generator.cli.understanding import understand

    report = Report()
    for file in files:
        with report.gathering():
            lines = list(understand(file, after))
            terminal.say("\n  ".join([f"{file}: {lines[0]}", *lines[1:]]))
    report.stop_if_any()
