"""The page of a solo book that says who goes, and where."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil

from generator.documents.common.labelled import LabelledText, with_text
from generator.documents.common.maps import above_legend
from generator.documents.common.wording import role_names
from generator.drawing.data import MapData
from generator.plan.party import Character
from generator.plan.plan import Plan
from generator.press.formatting import listed
from generator.press.page_size import PageSize
from generator.rules.book import ROLES, Rules
from generator.rules.phrasing import capital
from generator.story.prose.choices import skill_needs
from generator.story.tale import Persona

TRAVELLER_HEIGHT = 35  # millimetres, for each row of them


@dataclass(frozen=True)
class TravellerEntry:
    name: str
    roles: str
    nature: Sequence[LabelledText]


def traveller_entries(personas: Sequence[Persona], plan: Plan) -> list[TravellerEntry]:
    roles = {one.name: role_names(plan.rules, one.roles) for one in plan.party}
    skills = {one.name: _skills(one, plan.rules) for one in plan.party}
    return [
        TravellerEntry(
            one.name,
            roles.get(one.name, ""),
            with_text(
                LabelledText("Want", capital(one.want)),
                LabelledText("Flaw", capital(one.flaw)),
                LabelledText("Bond", capital(one.bond)),
                LabelledText("Traits", capital(listed(one.traits))),
                LabelledText("Skills", skills.get(one.name, "")),
            ),
        )
        for one in personas
    ]


def map_below(travellers: Sequence[TravellerEntry], page: PageSize, make: Callable[[float], MapData]) -> MapData:
    """In what the travellers leave of their page, or else on a page of its own. `make` is given the height."""
    rows = ceil(len(travellers) / page.columns)
    room = page.text_height - (20 + rows * TRAVELLER_HEIGHT) * page.scale
    height = room if room > page.text_height * 0.5 else page.text_height - 5
    return above_legend(make, height)


def _skills(one: Character, rules: Rules) -> str:
    """As a solo book's own rolls count them."""
    return ", ".join(f"{rules.role(role).name} {skill_needs(one, role, rules)}" for role in ROLES)
