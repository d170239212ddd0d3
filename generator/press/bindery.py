"""What is done to pages after layout: joining parts, numbering them, and imposing a booklet."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from pikepdf import Array, Name, Object, OutlineItem, Pdf, Rectangle

from generator.press.document import MeasuredBox
from generator.press.layout import PrintedPart

POINTS = 72 / 25.4  # in a millimetre


def booklet_order(pages: int) -> Iterator[tuple[int, int]]:
    """The left and right page of each side of each sheet, from 0, for a count that four divides."""
    for side in range(pages // 2):
        from_the_back = pages - 1 - side
        if side % 2 == 0:
            yield from_the_back, side
        else:
            yield side, from_the_back


def bind(parts: Sequence[PrintedPart], folios: Sequence[PrintedPart], sheet: tuple[float, float] | None) -> bytes:
    """Join parts, lay `folios` over each but the first, and with a `sheet` in millimetres, set them two to a side."""
    bound = parts[0].file.with_suffix(".bound")
    with Pdf.open(parts[0].file) as book:
        targets = [_targets(book)]
        for part, numbers in zip(parts[1:], folios, strict=True):
            with Pdf.open(part.file) as more, Pdf.open(numbers.file) as stamps:
                _stamp(more, stamps)
                targets.append(_targets(more))  # now, since joining renames an anchor that two parts have
                book.add_pages_from(more, outlines="ignore")
        if not sheet:
            _relink(book, parts, targets)
        _bookmark(book, parts, _impose(book, sheet) if sheet else None)
        book.save(bound, deterministic_id=True)
    return bound.read_bytes()


def _stamp(part: Pdf, numbers: Pdf) -> None:
    for index, (page, number) in enumerate(zip(part.pages, numbers.pages, strict=True)):
        # Pages share one set of resources, so each stamp needs a name of its own.
        stamp = page.add_resource(part.copy_foreign(number.as_form_xobject()), Name.XObject, Name(f"/Folio{index}"))
        page.contents_add(b"q\n", prepend=True)
        page.contents_add(b"\nQ " + stamp.unparse() + b" Do\n")


def _links(pdf: Pdf) -> list[Object]:
    return [link for page in pdf.pages for link in page.obj.get(Name.Annots) or () if Name.Dest in link]


def _targets(part: Pdf) -> list[str]:
    return [str(link.Dest) for link in _links(part)]


def _relink(book: Pdf, parts: Sequence[PrintedPart], targets: Sequence[Sequence[str]]) -> None:
    """A link names its anchor, and names do not outlast binding, so each is given the page, in any part."""
    pages = [page.obj for page in book.pages]
    firsts = accumulate((part.pages for part in parts), initial=0)
    anchors = [
        {name: _destination(pages[first + box.page], box) for name, box in part.boxes.items()}
        for part, first in zip(parts, firsts, strict=False)
    ]
    anywhere = {name: destination for own in anchors for name, destination in own.items()}
    found = [own.get(name, anywhere.get(name)) for own, names in zip(anchors, targets, strict=True) for name in names]
    for link, destination in zip(_links(book), found, strict=True):
        if destination is None:
            del link.Dest
        else:
            link.Dest = destination


def _destination(page: Object, box: MeasuredBox) -> Array:
    return Array([page, Name.XYZ, 0, round(float(page.MediaBox[3]) - box.top * POINTS, 2), 0])


def _impose(book: Pdf, sheet: tuple[float, float]) -> dict[int, int]:
    forms = [page.as_form_xobject() for page in book.pages]
    width = sheet[0] * POINTS
    height = sheet[1] * POINTS
    side_of = {}
    for side, pair in enumerate(booklet_order(len(forms))):
        page = book.add_blank_page(page_size=(width, height))
        drawing = b""
        for half, number in enumerate(pair):
            name = page.add_resource(forms[number], Name.XObject, Name(f"/Page{number}"))
            place = Rectangle(half * width / 2, 0, (half + 1) * width / 2, height)
            drawing += page.calc_form_xobject_placement(forms[number], name, place, allow_expand=False)
            side_of[number] = side
        page.contents_add(drawing)
    for form in forms:
        form.write(form.read_bytes())  # a form reads its page lazily, and the page is about to go
    del book.pages[: len(forms)]
    return side_of


def _bookmark(book: Pdf, parts: Sequence[PrintedPart], side_of: dict[int, int] | None) -> None:
    pages = [page.obj for page in book.pages]
    if Name.Names in book.Root:
        del book.Root.Names  # anchors used for measuring, which may point at pages that have moved
    with book.open_outline() as outline:
        outline.root.clear()
        trail = [(0, outline.root)]
        first = 0
        for part in parts:
            for level, label, number, top in part.bookmarks:
                page = pages[side_of[first + number] if side_of else first + number]
                item = OutlineItem(label, Array([page, Name.XYZ, 0, round(top, 2), 0]))
                while trail[-1][0] >= level:
                    trail.pop()
                trail[-1][1].append(item)
                trail.append((level, item.children))
            first += part.pages
