"""Writes a full record in today's format. Once a format is released, its file is never made again."""

import gzip
from pathlib import Path

import generator as waybook

here = Path(__file__).parent
first = waybook.roll(waybook.load_plan(here.parents[1] / "examples/own-files/journey.toml", days=1))
journey = waybook.with_gamebook(waybook.roll(waybook.load_plan(after=first, days=12), after=first))
data = waybook.render(journey, format="json").files["journey.json"]
(here / f"format-{journey.format}.json.gz").write_bytes(gzip.compress(data, mtime=0))
