"""What there is to choose among. It comes from the tables in force, so a house table's gear is offered too."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import get_args

from generator.documents.common.wording import effect, switch_words
from generator.plan.plan import Plan
from generator.press.formatting import counted
from generator.rules.assemble import TEMPERATE, USUAL_CLIMATE
from generator.rules.book import ROLES, SEASONS, Modifier, Rules, Switches
from generator.rules.built_in import tables_in
from generator.rules.phrasing import PRONOUNS, capital
from generator.rules.rows import Trait
from generator.web.views.form import Choice

_LOWEST_CHECKS = range(4)
_TONES = {
    "mixed": "Some of everything.",
    "wry": "More whimsy, and less danger.",
    "grim": "More peril, and more danger.",
}
_PRESETS = {
    "standard": "The rules as Waybook reads them.",
    "strict": "Wilder weather, harder watches, and longer spent lost.",
    "gentle": "Roads are safe from straying, and no check is hopeless.",
}


@dataclass(frozen=True)
class Switch:
    name: str
    kind: str
    choices: Sequence[Choice]
    in_force: object


@dataclass(frozen=True)
class Choices:
    roles: Sequence[Choice]
    pronouns: Sequence[Choice]
    training: Sequence[Choice]
    traits: Sequence[Choice]
    gear: Sequence[Choice]
    circumstances: Sequence[Choice]
    climates: Sequence[Choice]
    seasons: Sequence[Choice]
    tones: Sequence[Choice]
    paces: Sequence[Choice]
    presets: Sequence[Choice]
    switches: Sequence[Switch]
    places: Sequence[Choice]
    terrains: Sequence[Choice]


def choices_in(plan: Plan) -> Choices:
    rules = plan.rules
    training = rules.course.training.items()
    return Choices(
        roles=[Choice(id, rules.role(id).name, rules.role(id).preparation.replace("°", "")) for id in ROLES],
        pronouns=[Choice(id, "/".join(forms[:2]), spellings=forms[:2]) for id, forms in PRONOUNS.items()],
        training=[Choice(id, f"{capital(id)} (d{die})", spellings=(f"d{die}", str(die))) for id, die in training],
        traits=named(get_args(Trait)),
        gear=_modifiers(rules.gear.gear, rules),
        circumstances=_modifiers(rules.circumstances.circumstances, rules),
        climates=_climates(),
        seasons=[Choice("", "Any"), *named(SEASONS)],
        tones=named(rules.scenes.tones, _TONES),
        paces=[Choice(str(pace), f"{counted(pace, 'hex', 'hexes')} a day") for pace in range(1, 5)],
        presets=named(rules.presets.presets, _PRESETS),
        switches=[_switch(name, rules) for name in Switches.model_fields],
        places=[Choice(id, capital(kind.name)) for id, kind in rules.country.places.items()],
        terrains=[Choice(id, kind.name) for id, kind in rules.country.terrain.items() if kind.passable],
    )


def named(ids: Iterable[str], hints: Mapping[str, str] | None = None) -> list[Choice]:
    return [Choice(id, capital(id.replace("-", " ")), (hints or {}).get(id, "")) for id in ids]


def _modifiers(rows: Mapping[str, Modifier], rules: Rules) -> list[Choice]:
    return [Choice(id, row.name, capital(effect(row, rules).replace("°", "")), row.aliases) for id, row in rows.items()]


def _climates() -> list[Choice]:
    others = [id for id in tables_in("climates") if id not in (USUAL_CLIMATE, *SEASONS)]
    return [
        Choice("", "The usual mix of weather", spellings=(USUAL_CLIMATE,)),
        Choice(TEMPERATE, "Temperate, with turning seasons"),
        *named(others),
        *(Choice(season, f"Lasting {season}") for season in SEASONS),
    ]


def _switch(name: str, rules: Rules) -> Switch:
    """Each setting is offered in the words that the books print for it."""
    in_force = getattr(rules.switches, name)
    kind = "text"
    settings: Sequence[object] = get_args(Switches.model_fields[name].annotation)
    if isinstance(in_force, bool):
        kind = "switch"
        settings = (True, False)
    elif isinstance(in_force, int):
        kind = "number"
        settings = _LOWEST_CHECKS
    choices = []
    for setting in settings:
        with_it = rules.model_copy(update={"switches": rules.switches.model_copy(update={name: setting})})
        choices.append(Choice(str(setting).lower(), switch_words(with_it, name)))
    return Switch(name, kind, choices, in_force)
