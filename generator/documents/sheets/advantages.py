"""When this party reads a verdict's "Adv." line."""

from generator.documents.sheets.workings import Workings
from generator.press.formatting import listed
from generator.rules.book import ROLES
from generator.rules.casing import mid_sentence


def advantages(workings: Workings) -> list[str]:
    rules = workings.plan.rules
    helped: dict[str, list[str]] = {}
    for role in workings.plan.held(ROLES):
        for id in workings.roles.advantages(role):
            helped.setdefault(id, []).append(rules.role(role).name)
    told = []
    for id, names in helped.items():
        modifier = rules.role_modifiers[id]
        words = "while Advantage is ticked" if id == "all-prepared" else f"with {mid_sentence(modifier.name)}"
        if len(names) < len(ROLES):
            words += f" ({listed(names)}{', not on a day watch' if 'camp-watch' in modifier.when else ''})"
        told.append(words)
    return told
