"""The page's templates are set as the books' are, so that users' text is escaped in the same way."""

from functools import cache

from generator.press.options import Options
from generator.press.typeset import Typesetter


def set_page(template: str, view: object) -> str:
    return _typesetter().set(template, view)


@cache
def _typesetter() -> Typesetter:
    return Typesetter(Options())
