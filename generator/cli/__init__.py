"""The command line. Its modules import the rest of Waybook only when a command runs, so that --help is quick."""

import gc
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from generator.cli import checking, printing, serving, starting, terminal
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
    ("web", serving.web, "journey.toml"),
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


def _say_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        terminal.say(f"Waybook {version('waybook')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[bool, typer.Option("--version", callback=_say_version, help="Show the version.")] = False,
) -> None:
    pass


def main() -> None:
    gc.disable()  # a command builds one record and exits; collecting on the way would double its time
    terminal.spell_out_what_streams_lack()
    try:
        with _tidying_up_if_terminated():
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


@contextmanager
def _tidying_up_if_terminated() -> Iterator[None]:
    """Python's own answer to these signals is to die at once, which would leave workers and drafts behind."""

    def leave(number: int, frame: object) -> None:
        signal.signal(number, signal.SIG_IGN)  # a second one must not cut the tidying short
        sys.exit(128 + number)

    endings = [number for number in signal.Signals if number.name in ("SIGTERM", "SIGHUP")]
    fatal = [number for number in endings if signal.getsignal(number) == signal.SIG_DFL]  # nohup ignores one
    for number in fatal:
        signal.signal(number, leave)
    try:
        yield
    finally:
        for number in fatal:
            signal.signal(number, signal.SIG_DFL)
