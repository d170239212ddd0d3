"""A card for each character. With no party, a blank card for each role."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from generator.documents.cards.arranging import card_sheets
from generator.documents.cards.fitting import RoleCard, refit
from generator.documents.cards.items import card_items, card_role
from generator.documents.cards.sizing import size_cards
from generator.documents.cards.view import CardsView
from generator.plan.party import Character
from generator.plan.plan import Plan
from generator.press.document import Document
from generator.press.options import Options
from generator.press.typeset import Typesetter
from generator.record.journey import Journey
from generator.rules.book import ROLES, RoleId

ROLES_A_CARD = 2


def from_journey(journey: Journey, typesetter: Typesetter) -> Document:
    plan = journey.outset
    if not journey.days[0].dawn.setting_out:
        # Part-way through a journey, preparation may have ended in secret, so its boxes are left to the pencil.
        plan = replace(plan, prepared=())
    return replace(from_plan(plan, typesetter), seed=journey.seed)


def from_plan(plan: Plan, typesetter: Typesetter) -> Document:
    options = typesetter.options
    cards = list(_cards(plan, options))
    sizing = size_cards(len(cards), options)

    def whole() -> str:
        sheets = list(card_sheets(cards, sizing, options))
        return typesetter.set("cards/cards.html", CardsView(sizing.width, sizing.height, sheets))

    return Document(
        plan.title,
        "Role cards",
        "cards/style.css",
        sizing.page,
        [whole],
        refit=partial(refit, cards, sizing.height),
        fillable=options.fillable,
    )


def _cards(plan: Plan, options: Options) -> Iterator[RoleCard]:
    holdings: list[tuple[Character | None, list[RoleId]]]
    holdings = [(one, roles) for one in plan.party for roles in _by_card(one)]
    if not holdings:
        holdings = [(None, [role]) for role in ROLES]
    small = options.card_size == "poker"
    for number, (holder, roles) in enumerate(holdings * options.copies):
        yield RoleCard(
            id=f"card-{number}",
            name=holder.name if holder else None,
            roles=[card_role(plan, role, holder) for role in roles],
            faces=[card_items(plan, roles, holder, roles_a_strip=1 if small or not options.page().roomy else 2)],
            tight=small or holder is None or len(roles) > 1,
        )


def _by_card(character: Character) -> list[list[RoleId]]:
    """More roles than fit take a second card, so that each role is whole on one."""
    held = [role for role in ROLES if role in character.roles]
    return [held[first : first + ROLES_A_CARD] for first in range(0, len(held), ROLES_A_CARD)] or [[]]
