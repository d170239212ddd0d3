"""The web page without a browser: a tab that posts what the page's script would."""

import re
import tomllib
from html import unescape
from io import BytesIO

import pytest
import tinyhtml5

from generator.web.app import make_app

ORIGIN = "http://localhost"
SHORT = """\
# My journey.
title = "Short"   # on every page
seed = "test"
days = 3

[route]
stops = ["Alder Cross", "1009"]

[[places]]
name = "Alder Cross"
hex = "0710"
kind = "village"

[[party]]
name = "Ansa"
stats = "scores"
dex = 16  # she is quick
con = 13
int = 10
wis = 9

[[party]]
name = "Pike"
stats = "scores"
dex = 9
con = 13
int = 16
wis = 14

# What they carry.
[outfit]
gear = ["compass"]
"""
SECRETS = """
[[places]]
name = "Zorn's Hoard"
hex = "0809"
kind = "cave"
hidden = true
notes = "Zorn is awake."

[[places]]
hex = "0810"
notes = "Zorn hunts here."
"""


class Tab:
    def __init__(self, app, reader="referee"):
        self.app = app
        self.client = app.test_client()
        self.reader = reader
        self.file = app.extensions["workshop"].store.file
        self.look()

    def look(self, **viewpoint):
        self.viewpoint = viewpoint
        return self._shown(self.client.get(f"/{self.reader}", query_string=viewpoint))

    def post(self, action, name="", value="", **more):
        data = {"do": action, "name": name, "value": value, "revision": self.revision, **more}
        return self.client.post(f"/{self.reader}", query_string=self.viewpoint, data=data, headers={"Origin": ORIGIN})

    def do(self, action, name="", value="", **more):
        return self._shown(self.post(action, name, value, **more))

    def set(self, name, value, kind="text"):
        return self.do("set", name, value, kind=kind)

    def upload(self, use, name, data):
        return self.do("upload", f"upload.{use}", (BytesIO(data), name))

    def part(self, address):
        response = self.client.get(f"/{self.reader}/{address}")
        assert response.status_code == 200, response.text
        return response.text

    def text_of(self, id):
        [element] = tinyhtml5.parse(self.html, namespace_html_elements=False).iterfind(f".//*[@id='{id}']")
        return " ".join("".join(element.itertext()).split())

    def attribute(self, name):
        return unescape(re.search(f'{name}="([^"]*)"', self.html)[1])

    @property
    def saved(self):
        return tomllib.loads(self.file.read_text("utf-8"))

    def _shown(self, response):
        assert response.status_code == 200, response.text
        self.html = response.text
        self.revision = self.attribute("data-revision")
        return self.html


@pytest.fixture(name="open_tab")
def tab_on_a_file(tmp_path, work):
    """Opens a tab on a journey file with this text. With None, the folder is empty."""

    def open_tab(text=SHORT, reader="referee"):
        file = tmp_path / "work" / "journey.toml"
        file.parent.mkdir(exist_ok=True)
        if text is not None:
            file.write_bytes(text.encode())
        app = make_app(file, work)
        app.testing = True
        return Tab(app, reader)

    return open_tab
