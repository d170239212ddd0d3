"""Serves the page on this machine alone, until it is interrupted."""

import errno
import gc
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from flask import Flask
from waitress.server import BaseWSGIServer, create_server

from generator import api
from generator.files import refuse
from generator.press.fonts import SCHEME
from generator.press.options import Options
from generator.press.warm_workers import WarmWorkers
from generator.web.app import MOST_REQUEST_BYTES, make_app
from generator.web.guard import LOOPBACK
from generator.web.work import Work

USUAL_PORT = 8642
THREADS = 12  # a request waits in one for its long work, and Stop must always find another


@contextmanager
def warm_work() -> Iterator[Work]:
    workers = WarmWorkers(api.preview(api.load_plan(), "role-cards", options=Options(), fonts_at=SCHEME))
    try:
        yield Work(workers)
    finally:
        workers.close()


def serve(file: Path, port: int | None, when_ready: Callable[[str], None]) -> None:
    if file.suffix.lower() != ".toml" or file.is_dir():
        raise refuse(file, "is not a journey file", "Name one that ends in .toml, and drop other files on the page.")
    if not file.parent.is_dir():
        raise refuse(file.parent, "is not a folder", "Check the name, or make the folder.")
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    with warm_work() as work:
        server = listen(make_app(file, work), port)
        gc.freeze()
        gc.set_threshold(50_000)  # a roll makes many objects, and collecting on the way would double its time
        gc.enable()
        when_ready(f"http://{LOOPBACK}:{port_of(server)}/")
        server.run()


def port_of(server: BaseWSGIServer) -> int:
    return int(server.getsockname()[1])


def listen(app: Flask, port: int | None) -> BaseWSGIServer:
    """With no port, the usual one or else any that is free."""
    try:
        server = create_server(
            app,
            host=LOOPBACK,
            port=USUAL_PORT if port is None else port,
            threads=THREADS,
            max_request_body_size=MOST_REQUEST_BYTES,
        )
    except OSError as error:
        if port is None and error.errno in (errno.EADDRINUSE, errno.EACCES):
            return listen(app, 0)
        raise refuse(
            "--port", f"{port} cannot be used ({error.strerror})", "Choose another, or leave it out."
        ) from None
    assert isinstance(server, BaseWSGIServer)
    return server
