"""Times whole processes in turn with the baseline, and prints ratios and peak memory as a Markdown table.

python benchmarks/run.py [--runs N] [--long]
"""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil
from inputs import write_inputs

WAYBOOK = [sys.executable, "-m", "generator"]
BASELINE = [sys.executable, str(Path(__file__).with_name("baseline.py").resolve())]
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or ""
PATIENCE = 40  # seconds; a case that has had this long is not run again
DOCUMENTS = ("referee-log", "solo-journal", "day-sheets")
Case = tuple[str, list[str], str, float | None]  # its name, its command, what it is measured against, and the target


def waybook(line: str) -> list[str]:
    return [*WAYBOOK, *line.split()]


def cases(long: bool) -> list[Case]:
    example, year = "`roll`, the example", "roll roaming.toml --days 365"
    found: list[Case] = [
        ("Y14", [*BASELINE, "14", "y.pdf"], "Y14", None),
        ("Y365", [*BASELINE, "365", "y.pdf"], "Y365", None),
        ("`--help`", waybook("--help"), "Y14", 0.4),
        ("`check`", waybook("check example.toml"), "Y14", 0.4),
        ("`roll --format json`", waybook("roll --format json"), "Y14", 0.4),
        ("`cards`", waybook("cards"), "Y14", 1.0),
        (example, waybook("roll"), "Y14", 2.5),
        ("365 days, referee-log", waybook(f"{year} --only referee-log"), "Y365", 0.5),
        ("365 days, solo-journal", waybook(f"{year} --only solo-journal"), "Y365", 1.0),
        ("3,650 days, JSON", waybook("roll roaming.toml --days 3650 --format json"), "Y14", 2.5),
        ("`odds`", waybook("odds"), "Y14", 5),
        ("A 200 x 200 map", waybook("roll large-map.toml"), example, 2),
        ("A party of 50", waybook("roll large-party.toml"), example, 2),
        ("A 1,000-row table", waybook("roll large-table.toml"), example, 2),
    ]
    if long:
        found.append(("365 days, day-sheets", waybook(f"{year} --only day-sheets"), "Y365", None))
        decade = "roll roaming.toml --days 3650 --only"
        found += [(f"3,650 days, {name}", waybook(f"{decade} {name}"), f"365 days, {name}", 11) for name in DOCUMENTS]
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


def browser_cases(folder: Path) -> list[Case]:
    """Headless Chromium printing our own HTML, which is how browser tools print. Making the HTML is not counted."""
    if not CHROMIUM:
        return []
    found: list[Case] = []
    for name, line, page in (
        ("`cards`", "cards", "role-cards"),
        *((f"365 days, {it}", f"roll roaming.toml --days 365 --only {it}", it) for it in DOCUMENTS[:2]),
    ):
        subprocess.run(waybook(f"{line} --format html --out html"), cwd=folder, check=True, capture_output=True)
        command = chromium_printing(folder / "html" / f"{page}.html")
        found.append((f"Chromium: {name}", command, name, None))
    return found


def measure(command: list[str], folder: Path, memory: bool) -> float:
    """Seconds or, in a run of its own since watching takes time, the peak MB of all processes together."""
    shutil.rmtree(folder / "output", ignore_errors=True)
    start, peak = time.perf_counter(), 0
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    while memory and process.poll() is None:
        with suppress(psutil.Error):
            parent = psutil.Process(process.pid)
            peak = max(peak, sum(each.memory_info().rss for each in (parent, *parent.children(recursive=True))))
        time.sleep(0.02)
    if process.wait():
        sys.exit(f"failed: {' '.join(command)}")
    return peak / 1e6 if memory else time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--long", action="store_true", help="add the 3,650-day PDFs, which take some minutes")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_inputs(folder)
        work = cases(arguments.long) + browser_cases(folder)
        peaks = {name: measure(command, folder, memory=True) for name, command, _, _ in work}
        times: dict[str, list[float]] = {name: [] for name in peaks}
        for _ in range(arguments.runs):
            for name, command, _, _ in work:
                if sum(times[name]) < PATIENCE:
                    times[name].append(measure(command, folder, memory=False))
    seconds = {name: statistics.median(runs) for name, runs in times.items()}
    print("| Work | Seconds | Ratio | To | Target | Peak MB |\n|---|--:|--:|---|--:|--:|")
    for name, _, against, target in work:
        ratio = seconds[name] / seconds[against]
        verdict = f"{target}{' (missed)' if ratio > target else ''}" if target else ""
        print(f"| {name} | {seconds[name]:.2f} | {ratio:.2f} | {against} | {verdict} | {peaks[name]:.0f} |")


if __name__ == "__main__":
    main()
