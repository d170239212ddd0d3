"""The page. A change is posted to its own address, and is answered with the page as it then is."""

from dataclasses import replace

from flask import Blueprint, abort, current_app, request

from generator.problems import Report
from generator.web.edits.edit import Entered
from generator.web.keys import path_of
from generator.web.settings import change_setting
from generator.web.uploads import UPLOADS
from generator.web.viewpoint import WELCOME, Reader, documents_for, viewpoint_of
from generator.web.views.page import Answer, page_html
from generator.web.work import Stopped
from generator.web.workshop import EDITS, Workshop

READER = "/<any(referee, solo):reader>"
routes = Blueprint("page", __name__)


def workshop() -> Workshop:
    found: Workshop = current_app.extensions["workshop"]
    return found


@routes.get("/")
def welcome() -> str:
    """Whoever it is has not said so yet, so they are shown no more than a solo player is."""
    return page_html(workshop(), replace(viewpoint_of("solo", {}), step=WELCOME), Answer())


@routes.get(READER)
def show(reader: Reader) -> str:
    return page_html(workshop(), viewpoint_of(reader, request.args), Answer())


@routes.post(READER)
def change(reader: Reader) -> str:
    form = request.form
    action = form.get("do", "set")
    entered = Entered(path_of(form.get("name", "")), form.get("kind", ""), form.getlist("value"), form.get("hex", ""))
    report = Report()
    stopped = False
    try:
        with report.gathering():
            _do(action, entered, reader)
    except Stopped:
        stopped = True
    answer = Answer(
        entered.path, report.problems, stopped, printed=action == "print" and not (stopped or report.problems)
    )
    return page_html(workshop(), viewpoint_of(reader, request.args), answer)


def _do(action: str, entered: Entered, reader: Reader) -> None:
    shop = workshop()
    file = request.files.get("value")
    match action, entered.path:
        case "print", _:
            shop.print(_of_one_source(entered.text.split(), reader), reader)
        case "set", ("options", str(name)):
            with shop.store.lock:
                change_setting(shop.folder, name, entered.value)
        case "upload", ("upload", "journey") if file:
            shop.open_journey(file.filename or "", file.stream)
        case "upload", ("upload", str(use)) if file and use in UPLOADS:
            shop.upload(use, file.filename or "", file.stream, reader)
        case _:
            with shop.store.lock:
                _change_file(action, entered, reader)


def _change_file(action: str, entered: Entered, reader: Reader) -> None:
    store = workshop().store
    revision = request.form.get("revision", "")
    if action == "undo":
        store.check_current(revision, ())
        store.undo()
    elif action == "redo":
        store.check_current(revision, ())
        store.redo()
    elif action == "rewrite":
        store.check_current(revision, ())
        store.save(entered.text + "\n")
    elif action in EDITS:
        store.check_current(revision, ("places",) if action == "place" else entered.path or (action,))
        workshop().edit(EDITS[action], entered, reader)
    else:
        abort(400)


def _of_one_source(documents: list[str], reader: Reader) -> list[str]:
    known = documents_for(reader)
    if not set(documents) <= set(known) or len({known[name].made_from[0] for name in documents}) != 1:
        abort(400)
    return list(dict.fromkeys(documents))
