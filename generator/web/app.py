"""The Flask application, and the few addresses that are the same for every reader."""

from pathlib import Path

from flask import Flask, Response, abort

from generator.files import MEGABYTE, MOST_BYTES
from generator.press.environments import TEMPLATES
from generator.press.fonts import SCHEME, faces, font_bytes, served
from generator.problems import WaybookError
from generator.record.store import MOST_RECORD_BYTES
from generator.web import guard, page_routes, part_routes
from generator.web.engine import FONTS
from generator.web.views.setting import set_page
from generator.web.work import Stopped, Work
from generator.web.workshop import Workshop

MOST_REQUEST_BYTES = MOST_RECORD_BYTES + MEGABYTE


def make_app(file: Path, work: Work) -> Flask:
    app = Flask(__name__, static_folder=str(TEMPLATES / "web" / "static"))
    app.config.update(MAX_CONTENT_LENGTH=MOST_REQUEST_BYTES, MAX_FORM_MEMORY_SIZE=MOST_BYTES)
    app.extensions["workshop"] = Workshop(file.absolute(), work)
    app.before_request(guard.refuse_strangers)
    app.after_request(guard.with_policy)
    app.register_blueprint(page_routes.routes)
    app.register_blueprint(part_routes.routes)

    @app.get(f"{FONTS}<path:url>")
    def font(url: str) -> Response:
        try:
            return Response(font_bytes(SCHEME + url), mimetype="font/ttf", headers={"Cache-Control": "max-age=86400"})
        except ValueError:
            abort(404)

    @app.get("/fonts.css")
    def font_faces() -> Response:
        return Response(set_page("web/fonts.css", served(faces(), FONTS)), mimetype="text/css")

    @app.get("/work")
    def progress() -> dict[str, object]:
        return next(({"label": task.label, "done": round(task.share_done, 2)} for task in list(work.tasks)), {})

    @app.post("/stop")
    def stop() -> Response:
        work.stop()
        return Response(status=204)

    @app.errorhandler(Stopped)
    def stopped(error: Stopped) -> Response:
        return Response(status=204)

    @app.errorhandler(WaybookError)
    def refused(error: WaybookError) -> Response:
        return Response(str(error), status=422, mimetype="text/plain")

    return app
