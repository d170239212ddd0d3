"""Adding characters, rolling them up, and giving out the roles."""

import random
from collections.abc import Callable, Iterator

from generator.plan.party import Character, best_roles, with_roles
from generator.readers.parties.recruit import Recruit
from generator.rules.book import ROLES, STATS
from generator.rules.built_in import our_table
from generator.rules.tables import People
from generator.web.edits.edit import Edit
from generator.web.keys import listed
from generator.web.muster import mustered

AVERAGE_SCORE = 10


def add_character(edit: Edit) -> None:
    average: dict[str, object] = dict.fromkeys(STATS, AVERAGE_SCORE)
    if edit.draft.get("party", 0, "stats") == "modifiers":
        average = dict.fromkeys(STATS, 0)
        average["stats"] = "modifiers"
    edit.draft.append("party", _rolled(edit) | average | {"pronouns": "they"})


def start_afresh(edit: Edit) -> None:
    _replace_party(add_character, 1, edit)


def set_reading(edit: Edit) -> None:
    """What the numbers are, for all who are typed in."""
    for index in range(len(listed(edit.draft.get("party")))):
        if edit.entered.value and not edit.draft.get("party", index, "file"):
            edit.draft.set(("party", index, "stats"), edit.entered.value)


def roll_character(edit: Edit) -> None:
    edit.draft.append("party", _rolled(edit))


def roll_party(edit: Edit) -> None:
    size = len(mustered(edit.draft.data, edit.engine.folder, edit.before.plan.rules)) or len(ROLES)
    _replace_party(roll_character, size, edit)
    give_best_roles(edit)


def _replace_party(add: Callable[[Edit], None], size: int, edit: Edit) -> None:
    """The new ones come before the old ones go, so that the party keeps its place in the file."""
    old = len(listed(edit.draft.get("party")))
    for _ in range(size):
        add(edit)
    for index in reversed(range(old)):
        edit.draft.remove("party", index)


def give_best_roles(edit: Edit) -> None:
    """Characters in a file are typed in first, since the file is the user's and is never changed."""
    type_in_party(edit)
    rules = edit.before.plan.rules
    found = mustered(edit.draft.data, edit.engine.folder, rules)
    party = [one.character for one in found]
    for one, best in zip(found, with_roles(party, best_roles(party, rules)) if party else (), strict=True):
        edit.draft.set(("party", one.entry, "roles"), list(best.roles))


def type_in_party(edit: Edit) -> None:
    """Copy in the characters that come from files or from an earlier journey, so that they can be changed."""
    plan = edit.before.plan
    if edit.before.earlier and edit.draft.get("party") is None:
        for character in edit.before.earlier.plan.party:
            levels = {die: level for level, die in plan.rules.course.training.items()}
            edit.draft.append("party", _entry_of(character) | {"geography": levels.get(character.geography, "d6")})
    from_files = [one for one in mustered(edit.draft.data, edit.engine.folder, plan.rules) if one.recruit.from_file]
    for one in from_files:
        edit.draft.append("party", dict(_keys_of(one.recruit)))
    for index in sorted({one.entry for one in from_files}, reverse=True):
        edit.draft.remove("party", index)


def _rolled(edit: Edit) -> dict[str, object]:
    """3d6, down the line."""
    people = our_table("people", People)
    pronouns, names = random.choice((("she", people.women), ("he", people.men)))
    taken = repr(edit.draft.get("party"))
    name = random.choice([name for name in names if name not in taken] or names)
    reading = "5e" if edit.draft.get("party", 0, "stats") == "5e" else "scores"
    scores: dict[str, int] = {stat: sum(random.randint(1, 6) for _ in range(3)) for stat in STATS}
    return {"name": f"{name} {random.choice(people.surnames)}", "pronouns": pronouns, "stats": reading, **scores}


def _entry_of(character: Character) -> dict[str, object]:
    entry: dict[str, object] = dict(_nature_of(character))
    return entry | {"stats": "modifiers"} | dict(character.modifiers.items())


def _keys_of(recruit: Recruit) -> Iterator[tuple[str, object]]:
    yield from _nature_of(recruit)
    yield from ((key, text) for key, text in (("geography", recruit.geography), ("stats", recruit.reading)) if text)
    yield from ((stat, int(cell) if cell.isdecimal() else cell) for stat, cell in recruit.stats.items() if cell)


def _nature_of(one: Character | Recruit) -> Iterator[tuple[str, object]]:
    for key in ("name", "roles", "pronouns", "want", "flaw", "bond", "traits"):
        if value := getattr(one, key):
            yield key, list(value) if isinstance(value, tuple) else value
