"""The commands that write a file for the user to edit: new, tables and map."""

import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from generator.cli import terminal
from generator.cli.flags import Seed
from generator.problems import Report

Out = Annotated[Path, Option(metavar="DIR", help="The folder to write in.")]
Force = Annotated[bool, Option("--force", help="Replace a file that is there already.")]


def new(file: Annotated[Path, Argument(metavar="[FILE]")] = Path("journey.toml"), force: Force = False) -> None:
    """Write a commented starter journey file. In a terminal, it asks a few questions."""
    from generator.api import example_text

    text = example_text().replace('\nseed = "tower"  ', '\n# seed = "tower"')
    if not force:
        terminal.refuse_to_replace({file: text.encode()})
    if sys.stdin.isatty():
        text = _answered(text)
    terminal.deliver(file.parent, {file.name: text.encode()}, force=True)
    terminal.say(f"Edit it, and then: waybook roll {file}")


def tables(
    names: Annotated[list[str] | None, Argument(metavar="[TABLE]...", help="With none, list them all.")] = None,
    out: Out = Path(),
    force: Force = False,
) -> None:
    """Copy built-in tables out, to edit as house rules."""
    from generator.rules.tables import built_in, copy_of

    if not names:
        terminal.say("\n".join(built_in()))
        return
    report = Report()
    found = [report.spell("", "table", name, list(built_in())) or "" for name in names]
    report.stop_if_any()
    files = {f"{name.replace('/', '-')}.toml": copy_of(name).encode() for name in found}
    terminal.deliver(out, files, force)
    terminal.say(f"Edit, and then put this under [rules] in the journey file: house = {json.dumps(list(files))}")


def write_map(
    file: Annotated[Path | None, Argument(metavar="[FILE]", help="A journey.toml or a journey.json.")] = None,
    seed: Seed = None,
    out: Out = Path(),
    force: Force = False,
) -> None:
    """Write a journey's land as Text Mapper text, to edit and read back."""
    from generator import api
    from generator.plan.readers.maps import text_mapper

    saved = file and file.suffix.lower() == ".json"
    plan = (
        api.load_journey(file).plan if file and saved else api.load_plan(file, seed=seed, party_needed=bool(not file))
    )
    terminal.deliver(out, {"land.txt": text_mapper(plan.land).encode()}, force)
    terminal.say(f'The land of seed {plan.seed}. To travel it, put this under [route]: map = "land.txt"')


def _answered(text: str) -> str:
    def setting(key: str, value: object) -> str:
        return re.sub(
            rf'(?m)^{key} = ("[^"]*"|\d+)',
            lambda _: f"{key} = {json.dumps(value, ensure_ascii=False)}",
            text,
            count=1,
        )

    text = setting("title", typer.prompt("Title", default="To the Salt Tower"))
    text = setting("days", typer.prompt("Days, at most", default=14, type=int))
    if not typer.confirm("Travel to a set place? If not, the party roams", default=True):
        text = text.replace("\nstops = ", "\n# stops = ")
    if party := "\n".join(_characters()):
        text = text[: text.index("[[party]]")] + party
    return text


def _characters() -> Iterator[str]:
    from generator.rules.book import STATS

    question = "A character's name (Enter keeps the sample party)"
    while name := typer.prompt(question, default="", show_default=False).strip():
        scores: list[str] = []
        while len(scores) != len(STATS):
            scores = re.findall(r"[0-9]+", typer.prompt(f"Six scores, {' '.join(STATS).upper()}"))
        lines = (f"{stat} = {int(score)}\n" for stat, score in zip(STATS, scores, strict=True))
        roles = '# roles = ["scout"]           # with none named, Waybook gives out the best\n'
        yield f"[[party]]\nname = {json.dumps(name, ensure_ascii=False)}\n{roles}{''.join(lines)}"
        question = "The next name (Enter to finish)"
