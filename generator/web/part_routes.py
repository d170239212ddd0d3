"""What the page fetches apart, since it is slow or large: the preview, the map, the odds and the PDFs."""

from io import BytesIO
from zipfile import ZipFile

from flask import Blueprint, Response, abort, request, send_file

from generator.documents.registry import kinds_made_from
from generator.web.guard import DOCUMENT_POLICY
from generator.web.page_routes import READER, workshop
from generator.web.reading import Reading
from generator.web.viewpoint import Reader, documents_for, viewpoint_of
from generator.web.views.map import map_html, shown_map
from generator.web.views.odds import odds_html
from generator.web.views.printing import ALL_PDFS

routes = Blueprint("parts", __name__)


@routes.get("/sheet")
def sheet() -> Response:
    """An empty page, for the preview to be shown in."""
    return _document('<!doctype html><html lang="en-GB"><title>Preview</title>')


@routes.get(f"{READER}/preview/<document>")
def preview(reader: Reader, document: str) -> Response:
    shop = workshop()
    _check_may_see(reader, document)
    return _document(shop.engine.preview(_last_good(), document, shop.options, opening_only=reader == "solo"))


@routes.get(f"{READER}/whole/<document>")
def whole(reader: Reader, document: str) -> Response:
    """For the browser to print. It is asked for only by a click, and is not put on the screen."""
    shop = workshop()
    _check_may_see(reader, document)
    reading = shop.ready_to_print()
    html = shop.engine.whole_html(reading, document, shop.options)
    if document in kinds_made_from("journey"):
        shop.engine.file_away(reading, [document], {})
    return _document(html)


@routes.get(f"{READER}/map")
def drawn_map(reader: Reader) -> str:
    shop = workshop()
    shown = shown_map(shop.read()[1], shop.engine.last_good, viewpoint_of(reader, request.args))
    return map_html(shown.drawing) if shown else ""


@routes.get(f"{READER}/odds")
def odds(reader: Reader) -> str:
    return odds_html(_last_good(), workshop().engine, is_solo=reader == "solo")


@routes.get(f"{READER}/pdf/<name>")
def download(reader: Reader, name: str) -> Response:
    printed = workshop().printed.get(reader)
    if printed is None or name not in (*printed.files, ALL_PDFS):
        abort(404)
    data = BytesIO(printed.files.get(name, b""))
    if name == ALL_PDFS:
        with ZipFile(data, "w") as archive:
            for file, pdf in printed.files.items():
                archive.writestr(file, pdf)
        data.seek(0)
    return send_file(data, download_name=name)


@routes.get("/journey.toml")
def journey_file() -> Response:
    store = workshop().store
    return send_file(BytesIO(store.read().encode()), "application/toml", True, store.file.name)


def _check_may_see(reader: Reader, document: str) -> None:
    if document not in documents_for(reader):
        abort(404)


def _last_good() -> Reading:
    return workshop().last_good() or abort(404)


def _document(html: str | bytes) -> Response:
    return Response(html, mimetype="text/html", headers={"Content-Security-Policy": DOCUMENT_POLICY})
