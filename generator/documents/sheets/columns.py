"""The grid's columns. Over each verdict stands what can move it, so that a march needs only its row and the map."""

from collections.abc import Iterator

from generator.documents.common.grid import GridColumn
from generator.documents.sheets.workings import Workings
from generator.press.formatting import signed
from generator.rules.book import RoleId

_OF_THE_GROUND = {"cover": "obscured-sightlines", "▵": "landmark-in-sight", "path": "following-path"}


def columns(workings: Workings, stores_read: bool) -> list[GridColumn]:
    stores = "not today" if stores_read else aids_in_words(workings, "quartermaster", "supplies")
    noticing = (_worth(name, workings.wayfinding.amount(id)) for name, id in _OF_THE_GROUND.items())
    reorienter = workings.roles.reorienter
    reorienting = f"{workings.plan.rules.role(reorienter).name}: {aids_in_words(workings, reorienter, 'reorient')}"
    return [
        GridColumn("Block", 8.6),
        GridColumn("Course", 12, note=", ".join(_course(workings)), when="If they march"),
        GridColumn("Else Guide", 11.9, note=aids_in_words(workings, "guide", "course")),
        GridColumn("New region", 9.2, note=aids_in_words(workings, "guide", "new-region")),
        GridColumn("Search", 6.6, when="If they search, or rest"),
        GridColumn("At rest", 9, note=", ".join(noticing)),
        GridColumn("Reorient", 10.8, note=reorienting.removesuffix(": "), when="If they notice"),
        GridColumn("They meet", 14.6, note="in the list for the true hex", when="Then, whatever they do"),
        GridColumn("First gain", 8.2, note=stores),
        GridColumn("Hex", 9.1, pencil=True, note="true and, if lost, believed"),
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
