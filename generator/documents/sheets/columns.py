"""The grid's columns. Over each verdict stands what can move it, so that a march needs only its row and the map."""

from collections.abc import Iterator

from generator.documents.common.grid import GridColumn
from generator.documents.common.roles import short_name
from generator.documents.sheets.workings import Workings
from generator.press.formatting import signed
from generator.rules.book import RoleId

_OF_THE_GROUND = {"cover": "obscured-sightlines", "▵": "landmark-in-sight", "path": "following-path"}


def columns(workings: Workings, stores_read: bool) -> list[GridColumn]:
    stores = "not today" if stores_read else _whose(workings, "quartermaster", "supplies")
    noticing = (_worth(name, workings.wayfinding.amount(id)) for name, id in _OF_THE_GROUND.items())
    return [
        GridColumn("Block", 8.6),
        GridColumn(
            "Course", 12, note=", ".join(_course(workings)), when="Marching (from dusk, in the weather under Course)"
        ),
        GridColumn("Else Guide", 12.4, note=aids_in_words(workings, "guide", "course")),
        GridColumn("New region", 9.2, note=_whose(workings, "guide", "new-region")),
        GridColumn("Search", 7, when="Searching"),
        GridColumn("At rest", 9, note=", ".join(noticing), when="Resting"),
        GridColumn("Reorient", 10.8, note=_whose(workings, workings.roles.reorienter, "reorient"), when="On noticing"),
        GridColumn("They meet", 14.6, note="in the list for the true hex", when="Then, whatever they do"),
        GridColumn("First gain", 8.2, note=stores),
        GridColumn("Hex", 8.2, pencil=True, note="true and, if lost, believed"),
    ]


def aids_in_words(workings: Workings, role: RoleId, occasion: str) -> str:
    """Of those that stand in for skill, only one counts."""
    aids = [aid for aid in workings.roles.aids[role] if aid.amounts[occasion]]
    to_skill = " or ".join(_worth(aid.name, aid.amounts[occasion]) for aid in aids if aid.adds_to_skill)
    others = (_worth(aid.name, aid.amounts[occasion]) for aid in aids if not aid.adds_to_skill)
    return ", ".join(filter(None, (to_skill, *others)))


def _whose(workings: Workings, role: RoleId, occasion: str) -> str:
    """For a column whose name does not give its role."""
    name = short_name(workings.plan.rules, role)
    return f"{name}: {aids_in_words(workings, role, occasion)}".removesuffix(": ")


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
