"""What is met and found in each terrain, as short numbered lists."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.documents.common.marks import initial_of
from generator.documents.common.wording import conditions
from generator.land.stocking.model import Wilds
from generator.plan.plan import Plan
from generator.press.formatting import listed, signed
from generator.rules.book import SEASONS
from generator.rules.casing import mid_sentence
from generator.rules.dressing import names_for
from generator.rules.facts import Tag, read_need
from generator.rules.meetings import sizes
from generator.rules.phrasing import Cast, capital, fill
from generator.rules.rows import Row, dressed

ANYONE = Cast("a traveller", alone=False)
_OF_THE_HEX = {Tag.RIVER, Tag.SHORE, Tag.SETTLEMENT, Tag.SETTLED, Tag.WILD}


@dataclass(frozen=True, slots=True)
class ListedEncounter:
    number: str
    name: str = ""  # none, for a row that only points at another
    measure: str = ""  # the fewest, a middling number and the most; their danger; and what they fight as
    only: str = ""
    doing: str = ""
    wants: str = ""
    chance: str = ""
    sign: str = ""


@dataclass(frozen=True, slots=True)
class ListedFind:
    number: int
    name: str
    only: str
    text: str
    notes: str


@dataclass(frozen=True)
class WildsList:
    title: str
    initial: str
    encounters: Sequence[ListedEncounter]
    finds: Sequence[ListedFind]


def wilds_list(wilds: Wilds, plan: Plan, terrains: Sequence[str] = ()) -> WildsList:
    """`terrains` names the kinds that share the list."""
    first, *others = terrains or [plan.rules.country.terrain[wilds.terrain].name]
    title = listed([first, *map(mid_sentence, others)])
    if wilds.season in SEASONS:
        title += f" in {wilds.season}"
    return WildsList(
        title=title,
        initial=initial_of(wilds.terrain),
        encounters=[listed_encounter(str(number), row, plan) for number, row in enumerate(wilds.encounters, 1)],
        finds=[listed_find(number, row, plan) for number, row in enumerate(wilds.finds, 1)],
    )


def listed_encounter(number: str, row: Row, plan: Plan) -> ListedEncounter:
    row = with_names(row, plan)
    counts = sizes(row.number)
    how_many = "/".join(map(str, counts)) if len(set(counts)) > 1 else str(counts[0])
    return ListedEncounter(
        number=number,
        name=capital(row.name),
        measure=", ".join(filter(None, (how_many, row.danger, row.like and f"as {row.like}"))),
        only=_only(row),
        doing=fill(row.doing or row.text, ANYONE),
        wants=fill(row.wants, ANYONE),
        chance=" ".join(filter(None, (fill(row.cost, ANYONE), fill(row.chance, ANYONE)))),
        sign=fill(row.sign, ANYONE),
    )


def with_names(row: Row, plan: Plan) -> Row:
    """For a list that serves many regions and any number."""
    return dressed(row, names_for(plan.tables, plan.land.dice, row.id) | {"count": "some"})


def listed_find(number: int, row: Row, plan: Plan) -> ListedFind:
    row = with_names(row, plan)
    food = f"Rations {signed(row.rations)} a head." if row.rations else ""
    notes = (fill(row.cost, ANYONE), fill(row.chance, ANYONE), food)
    return ListedFind(number, capital(row.name), _only(row), fill(row.text, ANYONE), " ".join(filter(None, notes)))


def needs_of_the_hex(row: Row) -> list[str]:
    """A list is dealt for its season and its hours, so only what changes from hex to hex is left to say."""
    return [need for need in row.needs if not read_need(need)[1].isdisjoint(_OF_THE_HEX)]


def _only(row: Row) -> str:
    needs = needs_of_the_hex(row)
    if not needs:
        return ""
    return capital(f"{'' if needs[0].startswith('!') else 'only '}{conditions(needs)}.")
