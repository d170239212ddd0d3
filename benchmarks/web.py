"""Times the web page in Chromium, in turn with the baseline, and prints a Markdown table.

python benchmarks/web.py [--runs N]
"""

import argparse
import os
import re
import statistics
import subprocess
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Page, sync_playwright
from run import BASELINE, CHROMIUM, chromium_printing, compile_waybook, measure, waybook

LOG = "Click to the log's PDF"
BY_CHROMIUM = "Chromium starting, and printing the log"
TARGETS = {
    "Roll again, to the log on screen": 0.3,
    "A change of gear, to the log on screen": 0.3,
    LOG: 0.5,
    "Click to all the PDFs": 1.5,
}
SETTLING = 1500  # milliseconds, for the page to finish what else it does
# From a click until the frame has been painted with another body.
TO_THE_PREVIEW = """async (control) => {
    const page = document.querySelector("#paper iframe").contentDocument;
    const start = performance.now();
    control.click();
    await new Promise((changed) => new MutationObserver(changed).observe(page.documentElement, { childList: true }));
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    return (performance.now() - start) / 1000;
}"""


def one_round(page: Page, address: str, folder: Path) -> Iterator[tuple[str, float]]:
    """Each round has new seeds, so nothing is found ready made."""

    def to_the_preview(control: str) -> float:
        page.wait_for_timeout(SETTLING)
        return page.locator(control).evaluate(TO_THE_PREVIEW)

    def to_the_download(button: str) -> float:
        page.wait_for_timeout(SETTLING)
        with page.expect_download():
            start = time.perf_counter()
            page.locator(button).dispatch_event("click")
        return time.perf_counter() - start

    rolled, changed, log, everything = TARGETS
    page.goto(f"{address}referee?step=outfit")
    yield changed, to_the_preview("[value=dogs]")
    page.goto(f"{address}referee?step=print")
    yield rolled, to_the_preview("[data-do=roll-again]")
    yield log, to_the_download("#desk [data-do=print]")
    (folder / "log.html").write_bytes(page.request.get(f"{address}referee/whole/referee-log").body())
    yield BY_CHROMIUM, measure(chromium_printing(folder / "log.html"), folder, memory=False)
    yield rolled, to_the_preview("[data-do=roll-again]")
    yield everything, to_the_download("#usual-heading button")
    page.wait_for_timeout(SETTLING)
    yield "Y14", measure([*BASELINE, "14", "y.pdf"], folder, memory=False)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    runs = parser.parse_args().runs
    compile_waybook()
    times = defaultdict(list)
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        server = subprocess.Popen(waybook("web --no-browser --port 0"), cwd=name, stdout=subprocess.PIPE, text=True)
        try:
            address = re.search(r"http://\S+", server.stdout.readline())[0]
            browser = playwright.chromium.launch(executable_path=CHROMIUM)
            page = browser.new_page(viewport={"width": 1440, "height": 900})
            for _ in range(runs):
                for work, seconds in one_round(page, address, Path(name)):
                    times[work].append(seconds)
        finally:
            server.terminate()
            server.wait()

    median = {work: statistics.median(seconds) for work, seconds in times.items()}
    rows = [(work, "Y14", TARGETS.get(work)) for work in ("Y14", BY_CHROMIUM, *TARGETS)] + [(LOG, BY_CHROMIUM, 0.5)]
    print("| Work | Seconds | Ratio | To | Target |\n|---|--:|--:|---|--:|")
    for work, against, target in rows:
        ratio = median[work] / median[against]
        verdict = f"{target}{' (missed)' if ratio > target else ''}" if target else ""
        print(f"| {work} | {median[work]:.2f} | {ratio:.2f} | {against} | {verdict} |")
    if hasattr(os, "getloadavg"):
        print(f"\nThe machine's load was {os.getloadavg()[0]:.1f}.")


if __name__ == "__main__":
    main()
