"""Chromium, driven by Playwright, and a real server for it to talk to."""

import shutil
from contextlib import contextmanager
from threading import Thread

import pytest

from generator.web.app import make_app
from generator.web.server import listen, port_of

NAMES = ("chromium", "chromium-browser", "google-chrome")
NO_CHROMIUM = "The tests of the web page need Chromium on the PATH. On Debian: sudo apt install chromium"


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    path = next(filter(None, map(shutil.which, NAMES)), None) or pytest.skip(NO_CHROMIUM)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])


@contextmanager
def served(file, work):
    """Gives the address."""
    server = listen(make_app(file, work), 0)
    Thread(target=server.run, daemon=True).start()
    try:
        yield f"http://127.0.0.1:{port_of(server)}"
    finally:
        server.trigger.pull_trigger(server.close)  # in its own thread
