"""Documents as the chapters of one: as HTML and as Markdown. The press binds them as a PDF."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from markupsafe import Markup

from generator.press.document import Document, joined
from generator.press.typeset import Typesetter

PREVIEW_LETTERS = 400_000  # of HTML, after which no further part is set
_TAG = re.compile(r"<[^<>]*>")
_ANCHOR = re.compile(r'\sid="|href="#|url\(#')
_FRONT_MATTER = re.compile(r"\A---\n.*?\n---\n", re.DOTALL)
_FOOTNOTE = re.compile(r"(?<!\\)\[\^")


@dataclass(frozen=True)
class Chapter:
    """It is made only when its turn comes. A document by itself is one chapter, with no heading."""

    make: Callable[[], Document]
    heading: str = ""


@dataclass(frozen=True)
class ChapterView:
    heading: str
    body: Markup


@dataclass(frozen=True)
class ChaptersView:
    chapters: Sequence[ChapterView]


def as_html(chapters: Sequence[Chapter], typesetter: Typesetter) -> str:
    views = []
    for number, chapter in enumerate(chapters, 1):
        document = chapter.make()
        body = joined(document.parts)
        if chapter.heading:
            views.append(ChapterView(chapter.heading, Markup(_with_own_anchors(body, f"c{number}-"))))
    if views:
        body = typesetter.set("common/chapters.html", ChaptersView(views))
    return typesetter.html(document, body, standalone=True)


def as_preview(document: Document, typesetter: Typesetter, fonts_at: str) -> str:
    body = ""
    for part in document.parts:
        if len(body) > PREVIEW_LETTERS:
            body += typesetter.set("common/cut-short.html", None)
            break
        body += part()
    return typesetter.html(document, body, standalone=True, fonts_at=fonts_at)


def as_markdown(chapters: Iterable[Mapping[str, str]]) -> dict[str, str]:
    """Each chapter's files by name. Notes of one name are joined, and each picture is numbered for its chapter."""
    notes: dict[str, list[str]] = {}
    pictures: dict[str, str] = {}
    for number, files in enumerate(chapters, 1):
        renamed = {name: name.replace(".", f"-{number}.", 1) for name in files if not name.endswith(".md")}
        pictures |= {new: files[old] for old, new in renamed.items()}
        for name, text in files.items():
            if name in renamed:
                continue
            for old, new in renamed.items():
                text = text.replace(f"]({old})", f"]({new})")
            if name in notes:
                text = _FRONT_MATTER.sub("", text)
            notes.setdefault(name, []).append(_FOOTNOTE.sub(f"[^{number}-", text).strip() + "\n")
    return {name: "\n".join(texts) for name, texts in notes.items()} | pictures


def _with_own_anchors(html: str, prefix: str) -> str:
    return _TAG.sub(lambda tag: _ANCHOR.sub(lambda anchor: anchor[0] + prefix, tag[0]), html)
