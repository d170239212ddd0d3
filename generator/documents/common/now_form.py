"""The form that ends the day sheets: a blank for each key of `[now]`."""

from dataclasses import dataclass

from generator.plan.file import Now
from generator.press.page_size import PageSize

WITH_NEXT_FILE = "waybook roll next.toml --after journey.json"
_COLUMNS = {"visited": 4, "found": 2}  # any other key takes one
_WIDE_ROW = 6
_NARROW_ROW = 3


@dataclass(frozen=True)
class NowBlank:
    key: str
    hint: str
    columns: int


@dataclass(frozen=True)
class NowForm:
    rows: list[list[NowBlank]]
    columns: int
    command: str = WITH_NEXT_FILE


def now_form(page: PageSize) -> NowForm:
    columns = _WIDE_ROW if page.roomy else _NARROW_ROW
    rows: list[list[NowBlank]] = [[]]
    for key, field in Now.model_fields.items():
        blank = NowBlank(key, field.description or "", min(_COLUMNS.get(key, 1), columns))
        if sum(other.columns for other in rows[-1]) + blank.columns > columns:
            rows.append([])
        rows[-1].append(blank)
    return NowForm(rows, columns)
