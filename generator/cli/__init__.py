"""The command line. Its modules import the rest of Waybook only when a command runs, so that --help is quick."""

import gc
import sys
from io import TextIOWrapper

import typer

from generator.cli import checking, printing, starting, terminal
from generator.problems import WaybookError

MOST_PROBLEMS = 100

app = typer.Typer(
    help="Roll whole wilderness journeys for tabletop role-playing games, and print them.",
    epilog="Example: waybook roll",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
for name, command, example in (
    ("new", starting.new, "journey.toml"),
    ("roll", printing.roll, "journey.toml --seed heron --paper letter"),
    ("print", printing.print_again, "journey.json --only solo-journal --booklet"),
    ("cards", printing.cards, "party.csv --card-layout duplex"),
    ("screen", printing.screen, "--panel summary --orientation portrait"),
    ("blank", printing.blank, "day-log hex-map --copies 3 --hexes 20x15"),
    ("odds", printing.odds, "journey.toml --trials 5000"),
    ("check", checking.check, "journey.toml party.csv region.txt"),
    ("tables", starting.tables, "gear"),
    ("map", starting.write_map, "journey.toml"),
):
    app.command(name, epilog=f"Example: waybook {name} {example}")(command)


def main() -> None:
    gc.disable()  # a command builds one record and exits; collecting on the way would double its time
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="waybook")
    except WaybookError as error:
        for problem in error.problems[:MOST_PROBLEMS]:
            terminal.say(str(problem), err=True)
        if (more := len(error.problems) - MOST_PROBLEMS) > 0:
            terminal.say(f"…and {more} more.", err=True)
        sys.exit(1)
    except OSError as error:
        sys.exit(f"{error.filename or 'waybook'}: {error.strerror or error}. Check the name, the folder and the disk.")
    finally:
        gc.freeze()  # nor is it worth a collection on the way out
