"""The foot of the page of rules: what the heads of the columns have no room for, with this party's numbers."""

from collections.abc import Iterator, Sequence

from generator.documents.common.labelled import LabelledText, with_text
from generator.documents.sheets.columns import aids_in_words
from generator.documents.sheets.workings import Workings
from generator.hexes import Hex
from generator.press.formatting import listed, signed
from generator.rules.book import ROLES, Season
from generator.rules.casing import mid_sentence


def foot(workings: Workings, hexes: Sequence[Hex], seasons: Sequence[Season | None]) -> list[LabelledText]:
    has_look_out = workings.plan.held(["look-out"])
    return with_text(
        LabelledText("Forage", "; ".join(_forage(workings, hexes, season, len(seasons) > 1) for season in seasons)),
        LabelledText("Adv.", "; ".join(_advantages(workings))),
        LabelledText("Day watch", aids_in_words(workings, "look-out", "day-watch") if has_look_out else ""),
        LabelledText("Compass", _compass(workings)),
    )


def _compass(workings: Workings) -> str:
    if not workings.roles.scout_reorients:
        return ""
    lead = workings.roles.scouts_lead
    scout = workings.plan.rules.role("scout").name
    aids = [aids_in_words(workings, "scout", "reorient"), f"always {signed(lead)}" if lead else ""]
    numbers = ", ".join(filter(None, aids)) or "as printed"
    return f"at any Reorient, use the {scout}’s bonuses instead, if they are better: {numbers}"


def _advantages(workings: Workings) -> Iterator[str]:
    rules = workings.plan.rules
    helped: dict[str, list[str]] = {}
    for role in workings.plan.held(ROLES):
        for id in workings.roles.advantages(role):
            helped.setdefault(id, []).append(rules.role(role).name)
    for id, names in helped.items():
        modifier = rules.role_modifiers[id]
        words = "while ticked" if id == "all-prepared" else mid_sentence(modifier.name)
        if len(names) < len(ROLES):
            words += f" ({listed(names)}{', not on a day watch' if 'camp-watch' in modifier.when else ''})"
        yield f"{words}, until that roll fails" if modifier.breaks else words


def _forage(workings: Workings, hexes: Sequence[Hex], season: Season | None, name_season: bool) -> str:
    plan = workings.plan
    kinds = plan.rules.country.terrain
    by_face: dict[int, list[str]] = {}
    for terrain in sorted({plan.land.terrain[hex] for hex in hexes}):
        if kinds[terrain].passable:
            by_face.setdefault(plan.rules.forage_needs(terrain, season), []).append(mid_sentence(kinds[terrain].name))
    faces = ", ".join(f"{face}+ in {listed(by_face[face], 'or')}" for face in sorted(by_face))
    return f"in {season}, the Search die {faces}" if name_season else f"a day’s food at Search die {faces}"
