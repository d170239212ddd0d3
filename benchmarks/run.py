"""Times whole processes in turn with the baseline, and prints ratios and peak memory as a Markdown table.

python benchmarks/run.py [--runs N] [--seed S] [--long]
"""

import argparse
import compileall
import os
import secrets
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil
from inputs import write_inputs

import generator

WAYBOOK = [sys.executable, "-m", "generator"]
BASELINE = [sys.executable, str(Path(__file__).with_name("baseline.py").resolve())]
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or ""
PATIENCE = 40  # seconds; a case that has had this long is not run again
SEED = "SEED"  # in a command, this stands for a seed that is new in each round
DOCUMENTS = ("referee-log", "solo-journal", "day-sheets")
EXAMPLE = "`roll`, the example"
MOST_MEGABYTES = 400


class Case(NamedTuple):
    name: str
    command: list[str]
    against: str
    target: float | None = None


def waybook(line: str) -> list[str]:
    return [*WAYBOOK, *line.split()]


def roll(line: str = "") -> list[str]:
    return waybook(f"roll --seed {SEED} {line}")


def cases(long: bool) -> list[Case]:
    year = "roaming.toml --days 365 --only"
    decade = "roaming.toml --days 3650"
    found = [
        Case("Y14", [*BASELINE, "14", "y.pdf"], "Y14"),
        Case("Y365", [*BASELINE, "365", "y.pdf"], "Y365"),
        Case("`check`", waybook("check example.toml"), "Y14", 0.4),
        Case("`roll --format json`", roll("--format json"), "Y14", 0.4),
        Case("`cards`", waybook("cards"), "Y14", 1.0),
        Case(EXAMPLE, roll(), "Y14", 2.5),
        Case("`roll --only gamebook`", roll("--only gamebook"), "Y14", 3),
        Case("`odds`", waybook(f"odds --seed {SEED}"), "Y14", 2.5),
        Case("365 days, referee-log", roll(f"{year} referee-log"), "Y365", 0.5),
        Case("365 days, solo-journal", roll(f"{year} solo-journal"), "Y365", 0.75),
        Case("3,650 days, JSON", roll(f"{decade} --format json"), "Y365"),
        Case("A 200 x 200 map with a full key", roll("large-map.toml"), EXAMPLE, 2),
        Case("A party of 50", roll("large-party.toml"), EXAMPLE, 2),
        Case("A 1,000-row table", roll("large-table.toml"), EXAMPLE, 2),
    ]
    if long:
        found.append(Case("365 days, day-sheets", roll(f"{year} day-sheets"), "Y365"))
        for name in DOCUMENTS:
            found.append(Case(f"3,650 days, {name}", roll(f"{decade} --only {name}"), f"365 days, {name}", 11))
        found.append(Case("`--whole-map`, 200 x 200", roll("large-map.toml --only gazetteer --whole-map"), "Y365"))
    return found


def chromium_printing(page: Path) -> list[str]:
    quiet = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking"
    flags = [
        *quiet.split(),
        "--disable-component-update",
        "--disable-sync",
        f"--user-data-dir={page.parent / 'profile'}",
    ]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        flags.append("--no-sandbox")
    return [CHROMIUM, *flags, "--print-to-pdf=c.pdf", page.as_uri()]


def browser_cases(folder: Path, seed: str) -> list[Case]:
    """Headless Chromium printing our own HTML, which is how browser tools print. Making the HTML is not counted."""
    if not CHROMIUM:
        return []
    found: list[Case] = []
    for name, line, page in (
        ("`cards`", "cards", "role-cards"),
        *((f"365 days, {it}", f"roll roaming.toml --seed {seed} --days 365 --only {it}", it) for it in DOCUMENTS[:2]),
    ):
        subprocess.run(waybook(f"{line} --format html --out html"), cwd=folder, check=True, capture_output=True)
        command = chromium_printing(folder / "html" / f"{page}.html")
        found.append(Case(f"Chromium: {name}", command, name))
    return found


def measure(command: list[str], folder: Path, memory: bool) -> float:
    """Seconds or, in a run of its own since watching takes time, the peak MB of all processes together."""
    shutil.rmtree(folder / "output", ignore_errors=True)
    start = time.perf_counter()
    peak = 0
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    while memory and process.poll() is None:
        with suppress(psutil.Error):
            parent = psutil.Process(process.pid)
            peak = max(peak, sum(each.memory_info().rss for each in (parent, *parent.children(recursive=True))))
        time.sleep(0.02)
    if process.wait():
        sys.exit(f"failed: {' '.join(command)}")
    return peak / 1e6 if memory else time.perf_counter() - start


def seeded(command: list[str], seed: str) -> list[str]:
    return [seed if word == SEED else word for word in command]


def compile_waybook() -> None:
    """As pip does on installing. A checkout may have no bytecode, and be unable to write any as it runs."""
    compileall.compile_dir(Path(generator.__file__).parent, quiet=1)


def row(case: Case, times: dict[str, list[float]], peak: float) -> str:
    runs = times[case.name]
    seconds = statistics.median(runs)
    ratio = seconds / statistics.median(times[case.against])
    target = ""
    if case.target:
        target = f"{case.target} (missed)" if ratio > case.target else str(case.target)
    memory = f"{peak:.0f} (over)" if peak > MOST_MEGABYTES and case.command[0] != CHROMIUM else f"{peak:.0f}"
    spread = f"{min(runs):.2f} to {max(runs):.2f}"
    return f"| {case.name} | {seconds:.2f} | {spread} | {ratio:.2f} | {case.against} | {target} | {memory} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5, help="rounds, each with a seed of its own")
    parser.add_argument("--seed", default=secrets.token_hex(2), help="what the seeds start with; new unless given")
    parser.add_argument("--long", action="store_true", help="add the 3,650-day PDFs and a whole map, which are slow")
    arguments = parser.parse_args()
    seeds = [f"{arguments.seed}-{number}" for number in range(1, arguments.runs + 1)]
    compile_waybook()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_inputs(folder)
        work = cases(arguments.long) + browser_cases(folder, seeds[0])
        peaks = {case.name: measure(seeded(case.command, seeds[0]), folder, memory=True) for case in work}
        times: dict[str, list[float]] = {case.name: [] for case in work}
        for seed in seeds:
            for case in work:
                if sum(times[case.name]) < PATIENCE:
                    times[case.name].append(measure(seeded(case.command, seed), folder, memory=False))
    print(f"Seeds {seeds[0]} to {seeds[-1]}.\n")
    print("| Work | Seconds | Range | Ratio | To | Target | Peak MB |\n|---|--:|--:|--:|---|--:|--:|")
    for case in work:
        print(row(case, times, peaks[case.name]))


if __name__ == "__main__":
    main()
