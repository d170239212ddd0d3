"""Writes a small record in today's format. Once a format is released, its file is never made again."""

import gzip
from pathlib import Path

import generator as waybook

here = Path(__file__).parent
journey = waybook.roll(waybook.load_plan(here.parents[1] / "examples/own-files/journey.toml", days=2))
data = waybook.render(journey, format="json").files["journey.json"]
(here / f"format-{journey.format}.json.gz").write_bytes(gzip.compress(data, mtime=0))
