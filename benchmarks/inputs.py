"""The journey files that the benchmark rolls: the example, and the example with one thing made large."""

import random
import re
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from generator.api import example_text


def key_rows(chance: random.Random) -> Iterator[str]:
    """A note on each of 40,000 hexes, and a named place in one of twenty."""
    for x, y in product(range(1, 201), repeat=2):
        kind = chance.choice(("village", "ruin", "tower", "cave")) if chance.random() < 0.05 else ""
        name = f"{kind.title()} {x}-{y}" if kind else ""
        yield f"{x:02}.{y:02},{kind},{name},A cairn of {chance.randint(9, 99)} stones stands by the way."


def write_inputs(folder: Path) -> None:
    example = example_text()
    chance = random.Random(1)
    ground = ("grass", "forest", "hill", "mountain", "swamp")
    bands = {(x, y): chance.choice(ground) for x in range(41) for y in range(41)}
    hexes = (f"{x:02}.{y:02} {bands[x // 5, y // 5]}" for x in range(1, 201) for y in range(1, 201))
    recruits = (",".join([f"Recruit {n}", *(str(chance.randint(6, 17)) for _ in range(4))]) for n in range(46))
    rows = (f"| {n} | Traveller {n} and 1d6 mules, bound for the next town. |" for n in range(1, 1001))
    files = {
        "example.toml": example,
        "roaming.toml": re.sub(r"(?m)^stops = .*", "", example),
        "land.txt": "\n".join(hexes),
        "key.csv": "\n".join(["Hex,Type,Name,Notes", *key_rows(random.Random(2))]),
        "large-map.toml": example.replace('# map = "region.txt"', 'map = "land.txt"\nkey = "key.csv"'),
        "recruits.csv": "\n".join(["name,dex,con,int,wis", *recruits]),
        "large-party.toml": example + '\n[[party]]\nfile = "recruits.csv"\n',
        "table.md": "\n".join(["| d1000 | Meeting |", "|---|---|", *rows]),
        "large-table.toml": example + '\n[[tables]]\nfile = "table.md"\nuse = "encounters"\n',
    }
    for name, text in files.items():
        (folder / name).write_text(text, "utf-8")
