"""Every document, by the name of its file."""

from collections.abc import Callable
from dataclasses import replace

from generator.pages import journal, log
from generator.pages.cards import role_cards
from generator.pages.screen import referee_screen
from generator.pages.sheets import day_sheets
from generator.pages.typeset import Document, Typesetter
from generator.plan.plan import Plan
from generator.record.journey import Journey

FROM_A_PLAN: dict[str, Callable[[Plan, Typesetter], Document]] = {
    "role-cards": role_cards,
    "referee-screen": referee_screen,
}


def _journey_cards(journey: Journey, typesetter: Typesetter) -> Document:
    """Part-way through a journey, preparation may have ended in secret, so its boxes are left to the pencil."""
    plan = journey.outset if journey.days[0].dawn.setting_out else replace(journey.outset, prepared=())
    return role_cards(plan, typesetter, journey.seed)


FROM_A_JOURNEY: dict[str, Callable[[Journey, Typesetter], Document]] = {
    "role-cards": _journey_cards,
    "referee-screen": lambda journey, typesetter: referee_screen(journey.outset, typesetter, journey.seed),
    "referee-log": log.referee_log,
    "day-sheets": day_sheets,
    "solo-journal": journal.solo_journal,
    "chronicle": journal.chronicle,
}
AS_MARKDOWN: dict[str, Callable[[Journey, Typesetter], dict[str, str]]] = {
    "referee-log": log.referee_log_markdown,
    "solo-journal": journal.solo_journal_markdown,
    "chronicle": journal.chronicle_markdown,
}
