"""Remakes the README's pictures from the example: python docs/gallery.py"""

import shutil
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

import pypdfium2
from PIL import Image, ImageOps
from playwright.sync_api import sync_playwright

import generator
from generator import Options
from generator.web.app import make_app
from generator.web.server import listen, port_of, warm_work

GAP, DESK = 24, "#d9d5cc"


def page(source: object, document: str, number: int, height: int, **options: object) -> Image.Image:
    (pdf,) = generator.render(source, [document], options=Options(**options)).files.values()
    sheet = pypdfium2.PdfDocument(pdf)[number - 1]
    return ImageOps.expand(sheet.render(scale=height / sheet.get_height()).to_pil(), 1, "#999")


def lay_out(name: str, *pages: Image.Image) -> None:
    desk = Image.new("RGB", (sum(it.width + GAP for it in pages) + GAP, max(it.height for it in pages) + 2 * GAP), DESK)
    left = GAP
    for picture in pages:
        desk.paste(picture, (left, GAP))
        left += picture.width + GAP
    save(name, desk)


def save(name: str, picture: Image.Image) -> None:
    picture.quantize(256, Image.Quantize.MAXCOVERAGE).save(Path(__file__).with_name("pictures") / name, optimize=True)


def web_page() -> Image.Image:
    with TemporaryDirectory() as folder, warm_work() as work, sync_playwright() as playwright:
        server = listen(make_app(Path(folder, "journey.toml"), work), 0)
        Thread(target=server.run, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        tab = browser.new_page(viewport={"width": 1400, "height": 840}, device_scale_factor=1.5)
        tab.goto(f"http://127.0.0.1:{port_of(server)}/referee?step=country")
        tab.wait_for_selector("#odds dl")
        tab.wait_for_timeout(500)
        return ImageOps.expand(Image.open(BytesIO(tab.screenshot())).convert("RGB"), 2, "#999")


if __name__ == "__main__":
    save("web.png", web_page())
    plan = generator.load_plan()
    journey = generator.roll(plan)
    lay_out("log.png", page(journey, "referee-log", 1, 1700))
    lay_out(
        "referee.png",
        page(journey, "gazetteer", 1, 800),
        page(journey, "day-sheets", 2, 800),
        page(journey, "gazetteer", 4, 800),
    )
    lay_out(
        "more.png",
        page(journey, "referee-screen", 2, 700),
        page(journey, "role-cards", 1, 700),
        page(generator.odds(plan), "odds", 1, 700),
    )
    lay_out(
        "solo.png", page(journey, "solo-journal", 8, 1100, paper="a5"), page(journey, "gamebook", 9, 1100, paper="a5")
    )
