"""Any site in the browser can send requests to this machine. Only the page's own are answered."""

from flask import Response, abort, request

LOOPBACK = "127.0.0.1"
_OWN_NAMES = (LOOPBACK, "localhost")
_PAGE_POLICY = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; img-src 'self' data:"
DOCUMENT_POLICY = (
    "default-src 'none'; style-src 'unsafe-inline'; font-src 'self' data:; img-src data:; frame-ancestors 'self'"
)


def refuse_strangers() -> None:
    """Another site may link to the page. A foreign Host is a name of its own that it has pointed at this machine."""
    host = request.headers.get("Host", "")
    name, _, port = host.partition(":")
    if name not in _OWN_NAMES or (port or "80") != request.environ["SERVER_PORT"]:
        abort(403, "Waybook answers only at its own address.")
    origin = request.headers.get("Origin")
    if origin != f"http://{host}" and (origin is not None or request.method not in ("GET", "HEAD")):
        abort(403, "Waybook answers only its own page.")
    is_link = request.headers.get("Sec-Fetch-Dest") == "document" and request.endpoint in ("page.welcome", "page.show")
    if request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site") and not is_link:
        abort(403, "Waybook answers only its own page.")


def with_policy(response: Response) -> Response:
    response.headers.setdefault("Content-Security-Policy", _PAGE_POLICY)
    response.headers.setdefault("Cache-Control", "no-store")
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Cross-Origin-Resource-Policy"] = "same-origin"
    return response
