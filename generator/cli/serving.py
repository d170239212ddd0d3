"""The web command."""

from pathlib import Path
from threading import Thread
from typing import Annotated

from typer import Argument, Option

from generator.cli import terminal


def web(
    file: Annotated[Path, Argument(metavar="[FILE]", help="It is made with the first change.")] = Path("journey.toml"),
    port: Annotated[int | None, Option(metavar="N", min=0, max=65535, help="With 0, any that is free.")] = None,
    browser: Annotated[bool, Option(help="Open the page in your browser.")] = True,
) -> None:
    """Make a journey in the browser, with a live preview."""
    import webbrowser

    from generator.web.server import serve

    def announce(address: str) -> None:
        terminal.say(f"Waybook is at {address} and saves your work in {file}. Press Ctrl+C to stop it.")
        if browser:  # some browsers do not return until they are closed
            Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    serve(file, port, announce)
