"""Every document, by the name of its file."""

from collections.abc import Callable

from generator.pages import journal, log
from generator.pages.cards import role_cards
from generator.pages.screen import referee_screen
from generator.pages.sheets import day_sheets
from generator.pages.typeset import Document, Typesetter
from generator.plan.plan import Plan
from generator.record.journey import Journey

FROM_A_PLAN: dict[str, Callable[[Plan, Typesetter, str], Document]] = {
    "role-cards": role_cards,
    "referee-screen": referee_screen,
}
FROM_A_JOURNEY: dict[str, Callable[[Journey, Typesetter], Document]] = {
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
