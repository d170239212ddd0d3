"""Our maps and pictures, handed to WeasyPrint as image files.

Left in a page, each of their paths would be parsed and styled as HTML, which takes longer than drawing it.
"""

import re

_DRAWING = re.compile(r'<svg xmlns="http://www.w3.org/2000/svg" class="artwork"(?>(?:[^<]++|<(?!/svg>))*)</svg>')
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")  # one in a name would lose the whole map


def as_images(html: str) -> tuple[str, dict[str, bytes]]:
    """The page with an image for each drawing, and the SVG at each image's URL."""
    urls: dict[str, str] = {}

    def image(drawing: re.Match[str]) -> str:
        url = urls.setdefault(drawing[0], f"waybook:drawing/{len(urls)}")
        return f'<img class="artwork" src="{url}">'

    return _DRAWING.sub(image, html), {url: _NOT_XML.sub("", svg).encode() for svg, url in urls.items()}
