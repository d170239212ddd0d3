"""The commands that write a file for the user to edit: new, tables and map."""

import json
import re
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from generator.cli import terminal
from generator.cli.flags import Seed
from generator.delivery.write import refuse_written_in, write_all
from generator.files import refuse
from generator.problems import Report

LOWEST_SCORE = 3
Out = Annotated[Path, Option(metavar="DIR", help="The folder to write in.")]
Force = Annotated[bool, Option("--force", help="Replace a file that is there already.")]


def new(file: Annotated[Path, Argument(metavar="[FILE]")] = Path("journey.toml"), force: Force = False) -> None:
    """Write a commented starter journey file. In a terminal, it asks a few questions."""
    from generator.api import example_text
    from generator.plan.resolve import memorable_seed
    from generator.rules.built_in import our_table
    from generator.rules.tables import Names

    seed = memorable_seed(our_table("names", Names))  # so that the map, the odds and the roll are of one country
    text = re.sub(r'(?m)^seed = "[^"]*"', f'seed = "{seed}"', example_text())
    if not force:
        refuse_written_in(file.parent, {file.name: text.encode()})  # before the questions
    if sys.stdin.isatty():
        text = _answered(text)
    _write(file.parent, {file.name: text.encode()}, force=True)
    terminal.say(f"Edit it, and then: waybook roll {file}")


def tables(
    names: Annotated[list[str] | None, Argument(metavar="[TABLE]...", help="With none, list them all.")] = None,
    out: Out = Path(),
    force: Force = False,
) -> None:
    """Copy built-in tables out, to edit as house rules."""
    from generator.rules.built_in import copy_of, table_files

    if not names:
        terminal.say("\n".join(table_files()))
        return
    report = Report()
    short = {name.partition("/")[2]: name for name in table_files() if name.startswith(("climates/", "events/"))}
    found = [report.spell("", "table", name, short | {name: name for name in table_files()}) or "" for name in names]
    report.stop_if_any()
    files = {f"{name.replace('/', '-')}.toml": copy_of(name).encode() for name in found}
    _write(out, files, force)
    terminal.say(f"Edit, and then put this under [rules] in the journey file: house = {json.dumps(list(files))}")


def write_map(
    file: Annotated[Path | None, Argument(metavar="[FILE]", help="A journey.toml or a journey.json.")] = None,
    seed: Seed = None,
    out: Out = Path(),
    force: Force = False,
) -> None:
    """Draw a journey's land, and write it as Text Mapper text to edit."""
    from generator import api
    from generator.documents.common.maps import whole_map
    from generator.press.options import Options
    from generator.press.typeset import Typesetter
    from generator.readers.maps.write import text_mapper

    if file and (file.suffix.lower() == ".json" or file.is_dir()):
        if seed:
            raise refuse(file, "is a record, whose land is settled", "Leave out --seed.")
        plan = api.load_journey(file).plan
    else:
        plan = api.load_plan(file, seed=seed, party_needed=not file)  # with no file, the example's land
    origin = f"The land of {plan.land.source or f'seed {plan.land.seed}'}."
    picture = Typesetter(Options()).set("common/map-file.svg", whole_map(plan))
    _write(out, {"land.txt": text_mapper(plan.land).encode(), "land.svg": picture.encode()}, force)
    if plan.land.hidden or plan.land.noted_hexes:
        terminal.say("land.txt holds your notes and hidden sites, so keep it from players. land.svg has neither.")
    terminal.say(f'{origin} To travel it, put this under [route]: map = "land.txt"')


def _write(folder: Path, files: dict[str, bytes], force: bool) -> None:
    write_all(folder, files, force)
    terminal.wrote(folder, files)


def _answered(text: str) -> str:
    def setting(key: str, value: object) -> str:
        return re.sub(
            rf'(?m)^{key} = ("[^"]*"|\d+)',
            lambda _: f"{key} = {json.dumps(value, ensure_ascii=False)}",
            text,
            count=1,
        )

    from generator.plan.plan import MOST_DAYS

    text = setting("title", typer.prompt("Title", default="To the Salt Tower", value_proc=_name) or "A Journey")
    text = setting("days", typer.prompt("Days, at most", default="14", value_proc=_numbers(1, 1, MOST_DAYS))[0])
    if not typer.confirm("Travel to a set place? If not, the party roams", default=True):
        text = text.replace("\nstops = ", "\n# stops = ")
    if party := "\n".join(_characters()):
        text = text[: text.index("\n[[party]]") + 1] + party
    return text


def _characters() -> Iterator[str]:
    from generator.plan.stats import HIGHEST_SCORE
    from generator.rules.book import STATS

    question = "A character's name (Enter keeps the sample party)"
    names = set()
    while name := typer.prompt(question, default="", show_default=False, value_proc=_name):
        if name in names:
            terminal.say(f"{name} is in the party already.")
            continue
        names.add(name)
        ask = f"Six scores, {' '.join(STATS).upper()}"
        scores = typer.prompt(ask, value_proc=_numbers(len(STATS), LOWEST_SCORE, HIGHEST_SCORE))
        lines = (f"{stat} = {score}\n" for stat, score in zip(STATS, scores, strict=True))
        roles = '# roles = ["scout"]           # with none named, Waybook gives out the best\n'
        yield f"[[party]]\nname = {json.dumps(name, ensure_ascii=False)}\n{roles}{''.join(lines)}"
        question = "The next name (Enter to finish)"


def _name(answer: str) -> str:
    from generator.plan.party import LONGEST_NAME

    if len(name := " ".join(answer.split())) > LONGEST_NAME or not name.isprintable():
        raise typer.BadParameter(f"Give up to {LONGEST_NAME} printable letters.")
    return name


def _numbers(count: int, least: int, most: int) -> Callable[[str], list[int]]:
    def read(answer: str) -> list[int]:
        numbers = [
            int(word) if re.fullmatch("[0-9]{1,9}", word) else 0 for word in re.split(r"[\s,/]+", answer.strip())
        ]
        if len(numbers) != count or not all(least <= number <= most for number in numbers):
            raise typer.BadParameter(f"Give {'a number' if count == 1 else f'{count} numbers'} from {least} to {most}.")
        return numbers

    return read
