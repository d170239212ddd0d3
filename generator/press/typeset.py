"""The bridge to templates/: a typesetter sets a view in its template, and a document's body in its page."""

import re
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count

from markupsafe import Markup

from generator.files import read_text, refuse
from generator.press.document import Document
from generator.press.environments import TEMPLATES, check_own_templates, html_environment, markdown_environment
from generator.press.fonts import FontFace, bold_serifs, faces, font_bytes, served
from generator.press.options import Options
from generator.press.page_size import PageSize
from generator.problems import Report

_FIELD_NAME = re.compile(r'<input [^<>]*?\bname="[^"<>]*')


@dataclass(frozen=True)
class FrameView:
    """What common/page.html puts round a body."""

    title: str
    label: str
    seed: str
    title_room: int  # how many of the title's letters the footer can hold
    page: PageSize
    fonts: Sequence[FontFace]
    stylesheet: str
    theme: str
    own_css: Markup
    body: Markup
    numbered: bool
    standalone: bool


def themes() -> list[str]:
    return sorted(file.name.removesuffix(".css") for file in TEMPLATES.joinpath("themes").iterdir())


class Typesetter:
    def __init__(self, options: Options) -> None:
        self.options = options
        report = Report()
        self._theme = report.spell("--theme", "theme", options.theme, themes()) or ""
        with report.gathering():
            own_css = read_text(options.stylesheet, report) if options.stylesheet else ""
            self._own_css = Markup(own_css.replace("</", "<\\/"))  # a stylesheet cannot close its own element
        for number in range(len(options.fonts)):
            with report.gathering():
                font_bytes(f"waybook:own/{number}", options.fonts)
        if options.templates:
            check_own_templates(options.templates, report)
        report.stop_if_any()
        themed = replace(options, theme=self._theme)
        self._html = html_environment(themed)
        self._markdown = markdown_environment(themed)
        self._field_numbers = count(1)

    def set(self, template: str, view: object) -> str:
        """A template is given one frozen dataclass, as `view`."""
        environment = self._markdown if template.endswith(".md") else self._html
        try:
            return environment.get_template(template).render(view=view)
        except Exception as error:  # a template can fail in any way that an expression can
            if not self.options.templates:
                raise
            line = f", line {error.lineno}" if hasattr(error, "lineno") else ""
            fault = f"{getattr(error, 'filename', None) or template}{line} cannot be set: {error}"
            raise refuse(self.options.templates, fault, "Compare your template with ours.") from None

    def html(
        self, document: Document, body: str, numbered: bool = True, standalone: bool = False, fonts_at: str = ""
    ) -> str:
        """A whole page of HTML. One that is `standalone` carries its fonts in it, unless they are served somewhere."""
        fonts = list(faces(self.options.fonts))
        if fonts_at:
            fonts = served(fonts, fonts_at)
        elif standalone:
            fonts = [self._embedded(font) for font in fonts]
        elif self.options.stylesheet or self.options.templates:
            fonts += bold_serifs()
        if self.options.fillable:
            body = self._number_fields(body)
        footer_letters = int(document.page.apparent_width / 1.35)
        frame = FrameView(
            title=document.title,
            label=document.label,
            seed=document.seed,
            title_room=max(12, footer_letters - len(document.label) - len(document.seed) - 22),
            page=document.page,
            fonts=fonts,
            stylesheet=document.stylesheet,
            theme=self._theme,
            own_css=self._own_css,
            body=Markup(body),
            numbered=numbered,
            standalone=standalone,
        )
        return self.set("common/page.html", frame)

    def _embedded(self, font: FontFace) -> FontFace:
        data = b64encode(font_bytes(font.url, self.options.fonts)).decode()
        return replace(font, url=f"data:font/ttf;base64,{data}")

    def _number_fields(self, body: str) -> str:
        """In a PDF form, fields of one name hold one value."""
        return _FIELD_NAME.sub(lambda name: f"{name[0]}-{next(self._field_numbers)}", body)
