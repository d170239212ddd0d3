"""The grid's columns. Over each verdict stands what can move it, so that a march needs only its row and the map."""

from collections.abc import Iterator

from generator.documents.common.grid import GridColumn
from generator.documents.sheets.workings import Workings
from generator.press.formatting import signed
from generator.rules.book import RoleId

_OF_THE_GROUND = {"cover": "obscured-sightlines", "▵": "landmark-in-sight", "path": "following-path"}


def columns(workings: Workings, stores_read: bool) -> list[GridColumn]:
    stores = "no more checks today" if stores_read else aids_in_words(workings, "quartermaster", "supplies")
    noticing = (_worth(name, workings.wayfinding.amount(id)) for name, id in _OF_THE_GROUND.items())
    return [
        GridColumn("Block", 8.6),
        GridColumn("Course", 12, note=", ".join(_course(workings))),
        GridColumn("Else Guide", 11.9, note=aids_in_words(workings, "guide", "course")),
        GridColumn("New region", 9.3, note=aids_in_words(workings, "guide", "new-region")),
        GridColumn("They meet", 15.6, note="in the list for where they end, unless spoor is fresh"),
        GridColumn("Search", 6.8),
        GridColumn("On a gain", 7.9, note=stores),
        GridColumn("At rest", 11.3, note=f"to notice: {', '.join(noticing)}"),
        GridColumn("Reorient", 9, note=aids_in_words(workings, "guide", "reorient")),
        GridColumn("Hex", 7.6, pencil=True, note="true and believed"),
    ]


def aids_in_words(workings: Workings, role: RoleId, occasion: str) -> str:
    """Of those that stand in for skill, only one counts."""
    aids = [aid for aid in workings.roles.aids[role] if aid.amounts[occasion]]
    to_skill = " or ".join(_worth(aid.name, aid.amounts[occasion]) for aid in aids if aid.adds_to_skill)
    others = (_worth(aid.name, aid.amounts[occasion]) for aid in aids if not aid.adds_to_skill)
    return ", ".join(filter(None, (to_skill, *others)))


def _course(workings: Workings) -> Iterator[str]:
    wayfinding = workings.wayfinding
    for name, amount in (
        ("cover", wayfinding.amount("obscured-sightlines")),
        ("▵", wayfinding.amount("landmark-in-sight")),
        ("path", wayfinding.amount("following-path")),
        ("lost", wayfinding.amount("already-lost")),
        ("good map", wayfinding.new_map),
    ):
        if amount:
            yield _worth(name, amount)


def _worth(name: str, amount: int) -> str:
    return f"{name}\u00a0{signed(amount)}"
