"""Fields, and the lists of entries that they are in."""

from generator.plan.orders import blocks_for
from generator.plan.resolve import memorable_seed
from generator.web.edits.edit import Edit
from generator.web.keys import listed

_LAND_KEYS = (("world", "land"), ("route", "map"), ("route", "key"))


def set_field(edit: Edit) -> None:
    if edit.entered.path:
        edit.draft.set(edit.entered.path, edit.entered.value)


def add_entry(edit: Edit) -> None:
    """An entry of [[tables]] is added as a second use of the same file."""
    match edit.entered.path:
        case ("tables", int(index)):
            edit.draft.append("tables", {"file": edit.draft.get("tables", index, "file") or "", "use": "encounters"})
        case ("orders",):
            edit.draft.append("orders", {"days": [_next_free_day(edit)], "do": "rest"})
        case ("followers",):
            if edit.draft.get("followers") is None:  # a list that is given takes the place of an earlier journey's
                for follower in edit.before.plan.followers:
                    edit.draft.append("followers", {"name": follower.name, "eats": follower.eats})
            edit.draft.append("followers", {"name": "A mule", "eats": 1})


def remove_entry(edit: Edit) -> None:
    """From a list of tables, or from a list that is a key's value."""
    match edit.entered.path:
        case (str(name), int(index)):
            edit.draft.remove(name, index)
        case (*path, int(index)):
            items = listed(edit.draft.get(*path))
            edit.draft.set(tuple(path), items[:index] + items[index + 1 :])


def set_order(edit: Edit) -> None:
    """An order has a name or six blocks, and never both."""
    entry = edit.entered.path[:2]
    name = edit.entered.value
    edit.draft.set((*entry, "do"), name)
    edit.draft.set((*entry, "blocks"), None if name else list(blocks_for("march", edit.before.plan.pace)))


def roll_again(edit: Edit) -> None:
    """New dice, over the same country."""
    land = edit.before.plan.land
    if not edit.draft.after and not any(edit.draft.get(*path) for path in _LAND_KEYS):
        edit.draft.set(("world", "land"), str(edit.draft.get("seed") or land.seed))
    edit.draft.set(("seed",), memorable_seed(edit.before.plan.tables.names))


def _next_free_day(edit: Edit) -> int:
    first = edit.before.outset.state.day if edit.before.outset else 1
    return max([first - 1, *edit.before.plan.orders]) + 1
